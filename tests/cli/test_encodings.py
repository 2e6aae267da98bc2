"""Every command reads Unicode exactly, and tells when it has guessed."""

import json
from pathlib import Path

import pytest

import plyboard as notebook
from tests.games.backgammon.matchfile.test_reader import CLEAN, edited
from tests.games.backgammon.matchfile.test_sgf import SAME_AS_CLEAN

SAMPLES = Path(__file__).parents[1] / "samples"
TREE = '["s₂": [3, 12], B: [2, 4]]'
ADVICE = "save the file as UTF-8"


def saved_again(sample, folder, encoding, **changes):
    document = json.loads((SAMPLES / sample).read_bytes()) | changes
    text = json.dumps(document, ensure_ascii=False, indent=1).replace("\n", "\r")
    (path := folder / sample).write_bytes(text.encode(encoding, "backslashreplace"))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_name_in_a_file_gives_the_same_paper_as_a_typed_one(plyboard, tmp_path, encoding):
    (path := tmp_path / "question.txt").write_bytes(f"# Q1\r{TREE}\r".encode(encoding))
    for given, paper in ((path, "read.pdf"), (TREE, "typed.pdf")):
        answer = plyboard("solve", given, "--json", "--solution", tmp_path / paper).json
        assert answer["move_name"] == "s₂"
    assert (tmp_path / "read.pdf").read_bytes() == (tmp_path / "typed.pdf").read_bytes()


def test_a_tree_in_an_old_code_page_warns_in_a_command_and_in_a_notebook(plyboard, tmp_path):
    path = saved_again("tree-1.plytree", tmp_path, "cp1251", tree="[Налево: [3, 12], [2, 4]]")
    status, out, err = plyboard("solve", path)
    assert (status, "Налево" in out) == (0, True)
    assert err.startswith("plyboard: warning: tree-1.plytree: ") and "Windows-1251" in err
    with pytest.warns(UnicodeWarning, match=f"Windows-1251.*{ADVICE}"):
        notebook.load_game(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_in_that_an_editor_has_saved(plyboard, tmp_path, encoding):
    saved_again("hand-in-v1.plywork", tmp_path, encoding)
    [row] = plyboard("mark", SAMPLES / "assignment-v1.plytask", tmp_path, "--json").json["hand_ins"]
    assert (row["student"], row["mark"]) == ("Zoë Ng", 68.8)
    assert (ADVICE in row["problem"]) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_saved_game_that_an_editor_has_saved(plyboard, tmp_path, encoding):
    path = saved_again("game-v1.plyboard", tmp_path, encoding, name="Финал клуба")
    status, _, err = plyboard("review", path.rename(tmp_path / "game.txt"), "--depth", "1")
    assert (status, ADVICE in err) == (0, encoding == "cp1251")


def test_a_guess_is_among_a_reviews_warnings(plyboard, tmp_path):
    (path := tmp_path / "match.mat").write_bytes(edited("Zoë", "Ayşe").encode("cp1254"))
    status, out, err = plyboard("review", path, "--depth", "1", "--json")
    [warning] = json.loads(out)["warnings"]
    assert (status, err, ADVICE in warning) == (0, f"plyboard: warning: {warning}\n", True)


@pytest.mark.parametrize("text", [CLEAN, SAME_AS_CLEAN], ids=["text", "sgf"])
def test_every_match_of_a_file_is_reviewed(plyboard, tmp_path, text):
    (path := tmp_path / "two.txt").write_text(text + text.replace("Max", "Ada"), encoding="utf-8")
    status, out, err = plyboard("review", path, "--depth", "1")
    assert (status, err) == (0, "")
    assert f"== {path}, match 1\nZoë vs Max" in out and f"== {path}, match 2\nZoë vs Ada" in out
    lines = plyboard("review", path, "--depth", "1", "--json").out.splitlines()
    assert [json.loads(line)["match_number"] for line in lines] == [1, 2]
    assert plyboard("review", path, "--depth", "1", "--csv").out.count("two.txt") == 4
    assert "holds 2" in plyboard("review", path, "--export", tmp_path / "out.mat").refusal
    assert not (tmp_path / "out.mat").exists()
