"""From a course site's download, back to its gradebook."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from classroom.marks.gradebook import Gradebook
from classroom.marks.results import Result
from tests.classroom.downloads import CANVAS, CANVAS_BOOK, NO_CUTS, RIGHT, STARTER, zipped
from tests.cli.test_homework import hand_in

GRADE = ("grade", "class.zip", "--algorithm", "alphabeta", "--time", 30)
FILL = ("--gradebook", "book.csv", "--column", "search", "--csv", "out.csv")
MOODLE_BOOK = (
    "\ufeffID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar\n"
    'Teilnehmer/in7;Ada King;ak@example.org;"Zur Bewertung;\nabgegeben";;12,50;Ja\n'
    "Teilnehmer/in8;Bob Ng;bob@example.org;Abgegeben;3,00;12,50;Ja\n"
    "Teilnehmer/in9;Cy Öz;cy@example.org;Keine Abgabe;;12,50;Ja"
)


@pytest.fixture(autouse=True)
def _desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.zip").write_bytes(zipped(CANVAS | {"new_105_9006_a.py": RIGHT}))
    Path("book.csv").write_bytes(CANVAS_BOOK.encode())


def test_canvas_gets_its_own_export_back(plyboard):
    outcome = plyboard(*GRADE, *FILL, "--feedback", "pages", "--json")
    rows = {row["id"]: row for row in json.loads(outcome.out)["students"]}
    assert [(row["student"], row["late"]) for row in rows.values()] == [
        ("Lovelace, Ada", False),
        ("new", False),
        ("Ng, Zoë", True),
        ("Turing, Alan", False),
    ]
    assert 0 < rows["102"]["mark"] < rows["101"]["mark"] == 100 and rows["103"]["mark"] is None
    filled = CANVAS_BOOK.replace("9.50,", "9.50,20.00")
    filled = filled.replace("EX,", f"EX,{rows['102']['mark'] / 5:.2f}")
    assert Path("out.csv").read_bytes() == filled.encode()
    assert "new (105) matches no" in outcome.err and "Alan (103) has no mark" in outcome.err
    page = Path("pages/Ng-Zoë-102-feedback.html").read_text("utf-8")
    assert "<svg" in page and "never cuts" in page and len(list(Path("pages").iterdir())) == 4


def test_homework_from_moodle_has_one_row_each_and_keeps_the_teachers_changes(plyboard):
    plyboard("assign", task := Path("a.plytask"))
    hand_in(task, "king, ada", Path("in/Ada King_7_assignsubmission_file/full.plywork"))
    hand_in(task, "king, ada", Path("in/Ada King_7_assignsubmission_file/old.plywork"), trees=1)
    hand_in(task, "<b>Eve", Path("in/Bob Ng_8_assignsubmission_file/a.plywork"), trees=2)
    hand_in(task, "Ada King", Path("in/Cy Öz_9_assignsubmission_file/copied.plywork"))
    Path("book.csv").write_bytes(MOODLE_BOOK.encode())
    words = ("mark", task, "in", *FILL[:3], "Bewertung", *FILL[4:], "--feedback", "pages")
    for _ in range(2):
        outcome = plyboard(*words, "--json")
    ada, bob, cy = json.loads(outcome.out)["hand_ins"]
    assert cy["mark"] is None and "(9) has no mark: the name in the file is Ada" in outcome.err
    assert (ada["id"], ada["mark"], bob["student"], bob["mark"]) == ("7", 100, "Bob Ng", 66.7)
    assert "old.plywork" in ada["problem"] and "the name in the file is <b>Eve" in bob["problem"]
    filled = MOODLE_BOOK.replace('";;', '";12,50;').replace("3,00", "8,34").encode()
    assert Path("out.csv").read_bytes() == filled and "Bob Ng had 3,00" in outcome.err
    for change in (filled.replace(b"Abgabe;;", b"Abgabe;1;"), filled.replace(b"8,34", b"9")):
        Path("out.csv").write_bytes(change)
        assert "--force" in plyboard(*words).refusal
    Path("out.csv").unlink()
    (page := Path("pages/Bob-Ng-8-feedback.html")).write_bytes(page.read_bytes() + b"Well done")
    assert "--force" in plyboard(*words).refusal and not Path("out.csv").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_files_with_no_id_are_matched_by_name_or_login(encoding):
    text = MOODLE_BOOK[1:].replace("12,50", '"12,50"').replace("3,00", "").replace(";", ",")
    Path("book.csv").write_bytes(text.encode(encoding))
    book = Gradebook(Path("book.csv"))
    results = [Result(name, mark=50) for name in ("AK", "öz_cy", "Bob Ng", "bob", "Ada")]
    filled, warnings = book.filled(book.column("bewertung"), results)
    expected = text.replace('",,', '","6,25",').replace("Abgabe,,", 'Abgabe,"6,25",')
    assert filled == expected.encode(encoding)
    assert [warning.split()[0] for warning in warnings] == ["Ada", "Bob"]


def test_names_stay_text_in_a_page(plyboard):
    name = "<img src=x>_7_assignsubmission_file/<i>.py"
    Path("class.zip").write_bytes(zipped({name: "raise ValueError('<script>')"}))
    plyboard(*GRADE, "--feedback", "pages")
    page = Path("pages/img-src-x-7-feedback.html").read_text("utf-8")
    assert "&lt;script&gt;" in page and not re.search("<(img|i>|script)", page)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (FILL[:4], "give all of"),
        ((*FILL[:3], "Current Score", *FILL[4:]), "choose from “Quiz (7)”, “Search (8)”"),
        ((*FILL[:5], "book.csv", "--force"), "is an input"),
        (("--csv", "class.zip", "--force"), "is an input"),
        (("--gradebook", "class.zip", *FILL[2:]), "class.zip"),
        (("--feedback", "book.csv"), "needs a folder"),
        (("--feedback", "no/such"), "no folder"),
        (("--gradescope", "a.zip"), "takes no hand-ins"),
    ],
)
def test_a_refusal_names_its_cause(plyboard, words, cause):
    assert cause in plyboard(*GRADE, *words).refusal


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
def test_the_autograder_runs_on_its_own_copy_of_plyboard(plyboard):
    make = ("grade", "--algorithm", "minimax", "--time", 30, "--trust", "--gradescope")
    assert [plyboard(*make, name).status for name in ("a.zip", "a.zip", "class.zip")] == [0, 0, 2]
    zipfile.ZipFile("a.zip").extractall("source")
    # setup.sh needs the network, so the test's own Python stands in for the one that it installs.
    Path("source/python").symlink_to(sys.prefix)
    Path("run_autograder").write_bytes(Path("source/run_autograder").read_bytes())
    Path("submission").mkdir()
    Path("submission/search_starter.py").write_text(STARTER, "utf-8")
    Path("submission/mine.py").write_text(NO_CUTS, "utf-8")
    subprocess.run(["bash", "run_autograder"], check=True, env=os.environ | {"PYTHONPATH": ""})
    (test,) = json.loads(Path("results/results.json").read_text())["tests"]
    assert (test["score"], test["max_score"]) == (100, 100) and "mine.py" in test["output"]
