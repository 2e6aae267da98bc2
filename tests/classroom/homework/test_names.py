"""One student, however the name is spelled, and what `mark` does with several hand-ins."""

import json
import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

from classroom.homework.assignment import ASSIGNMENT_FORMAT, HAND_IN_FORMAT, Work
from classroom.homework.marking import mark_folder
from classroom.homework.names import identity, old_identity
from tests.classroom.homework.students import work

SAMPLES = Path(__file__).parents[2] / "samples"
RELEASED = ASSIGNMENT_FORMAT.read(SAMPLES / "assignment-v1.plytask")
NEW = replace(RELEASED, allows_old_trees=False)
SPELLINGS = [
    ("Ayşe Yılmaz", "AYŞE YILMAZ", "ayşe yilmaz", "AYŞE YİLMAZ", "Ayșe Yılmaz"),
    ("İpek Işık", "ipek ışık", "İPEK IŞIK", "IPEK IŞIK", "İpek Işık".lower()),
    ("O'Neil", "O’Neil", "O‘NEIL", "OʼNeil", "O´Neil", "O`Neil", "O＇Neil", "O′Neil"),
    ("Jörg Weiß", "JÖRG WEISS", "JÖRG WEIẞ"),
    ("Ada Ng", " ada\tng", "Ada\xa0Ng", "Ada\u3000Ng", "Ada \u200b Ng", "\ufeffA\xadda Ng\u200e"),
    ("Anne-Marie", "Anne‐Marie", "Anne‑Marie", "Anne–Marie", "Anne—Marie", "Anne−Marie"),
    ("Li 12", "Ｌｉ　１２"),
    ("Νίκος", "ΝΙΚΟΣ", "ΝΊΚΟΣ"),
    ("علي كريم", "علی کریم"),
]


def trees(name):
    return [str(exercise.tree) for exercise in Work(RELEASED, name).exercises]


def hand_in(path, name, done, assignment=NEW, has_old_trees=False):
    homework = Work(assignment, name, has_old_trees)
    for tree in done:
        work(homework.exercises[tree])
    HAND_IN_FORMAT.write(path, homework)


@pytest.mark.parametrize("spellings", SPELLINGS)
def test_every_spelling_of_a_name_gets_the_same_trees(spellings):
    decomposed = [unicodedata.normalize("NFD", name) for name in spellings]
    first = trees(spellings[0])
    assert [name for name in (*spellings, *decomposed) if trees(name) != first] == []


def test_different_names_stay_different():
    names = ["Zoë", "Zoe", "Ayşe", "Ayse", "Anne-Marie", "Anne Marie", "Ли", "Лй", "か", "が"]
    assert len({identity(name) for name in names}) == len(names)


@pytest.mark.parametrize("name", ["Ada NG", "O'Neil-Li Jr. (3B)", "Zoë Ng", "Анна", "김민준"])
def test_a_plain_name_keeps_its_trees_and_the_first_format(name):
    assert identity(name) == old_identity(name)
    assert json.loads(HAND_IN_FORMAT.encode(Work(NEW, name)))["version"] == 1


def test_released_hand_ins_keep_their_marks():
    rows = mark_folder(RELEASED, SAMPLES / "homework-v1" / "hand-ins")
    assert [(row.student, row.mark, "more than one" in row.problem) for row in rows] == [
        ("AYŞE YILMAZ", 25, True),
        ("Ayşe Yılmaz", 50, True),
        ("Sam O’Neil", 75, False),
    ]


def test_a_released_hand_in_is_saved_again_as_it_was():
    for path in (SAMPLES / "homework-v1" / "hand-ins").iterdir():
        assert HAND_IN_FORMAT.encode(HAND_IN_FORMAT.read(path)) == path.read_bytes()


def test_the_second_version_of_both_files_gives_the_same_trees_and_marks():
    assignment = ASSIGNMENT_FORMAT.read(SAMPLES / "homework-v2" / "assignment.plytask")
    (row,) = mark_folder(assignment, SAMPLES / "homework-v2")
    assert not assignment.allows_old_trees
    assert (row.student, row.trees, row.problem) == ("Işıl O’Neil", (100, 0, 100, 0), "")


def test_an_edited_file_cannot_choose_its_trees(tmp_path):
    # By the old rule, each invisible character would draw other trees for the same student.
    hand_in(tmp_path / "a.plywork", "Ada\u200b", [0], has_old_trees=True)
    hand_in(tmp_path / "b.plywork", "O’Neil", [0])
    edited = json.loads((tmp_path / "b.plywork").read_text()) | {"version": 1}
    (tmp_path / "b.plywork").write_text(json.dumps(edited))
    rows = mark_folder(NEW, tmp_path)
    assert [(row.mark, "not the ones" in row.problem) for row in rows] == [(None, True)] * 2


def test_the_fuller_hand_in_wins_only_if_it_holds_all_of_the_other(tmp_path):
    def marked():
        return [(row.mark, row.problem) for row in mark_folder(NEW, tmp_path)]

    hand_in(tmp_path / "a.plywork", "Ayşe Yılmaz", [0])
    hand_in(tmp_path / "b.plywork", "AYŞE YILMAZ", [0, 1])
    spare = "a spare copy: all its answers are in b.plywork"
    assert marked() == [(25, spare), (50, "")]
    hand_in(tmp_path / "c.plywork", "ayşe yılmaz", [1, 2, 3])
    both = "this name is on more than one hand-in, with other answers"
    assert marked() == [(25, spare), (50, both), (75, both)]
