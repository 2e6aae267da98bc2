import io
import json
import threading

import pytest

from ai.tictactoe.player import Player
from cli.main import run

FIELD = "-b----E-C---eE---c-e----B-"
OPENING = f"XGID={FIELD}:0:0:1:31:0:0:0:0:10"
FOUR_MOVES = "XGID=----DDE--------a---eBccc--:0:0:1:65:0:0:0:0:10"


def test_a_backgammon_move_has_the_promised_keys(plyboard):
    answer = plyboard("hint", OPENING, "--json", "--cubeless", "--top", "all").json
    best = answer["moves"][0]
    assert (answer["xgid"], answer["depth"], len(answer["moves"])) == (OPENING, 3, 16)
    assert answer["gnubgid"].startswith("4HPwATDgc/ABMA:")
    assert answer["nodes"] > 16 and answer["seconds"] > 0
    assert (best["move"], best["after"]) == ("8/5 6/5", "-b---BD-B---eE---c-e----B-")
    assert (best["pv"][0], len(best["pv"])) == ("31: 8/5 6/5", 3)
    p = best["probabilities"]
    extra = p["win_gammon"] + p["win_backgammon"] - p["lose_gammon"] - p["lose_backgammon"]
    assert best["value"] == pytest.approx(2 * p["win"] - 1 + extra, abs=1e-4)


def test_after_keeps_the_inputs_orientation(plyboard):
    answer = plyboard("hint", f"XGID={FIELD}:0:0:-1:31:0:0:0:0:10", "--json").json
    assert answer["moves"][0]["after"] == "-b----E-C---eE---b-db---B-"


def test_with_no_dice_it_is_a_cube_decision(plyboard):
    position = "XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10"
    cube = plyboard("hint", position, "--json").json["cube"]
    equities = cube["no_double"], cube["double_take"], cube["double_pass"]
    assert equities == pytest.approx((16 / 36, 32 / 36, 1), abs=1e-3)
    assert cube["action"] == "double, take"
    assert "Double, take. The side on roll wins 72.2%" in plyboard("hint", position).out


def test_tictactoe_takes_the_win(plyboard):
    best = plyboard("hint", " xx. / oo. / ... ", "--json").json["moves"][0]
    assert (best["after"], best["pv"]) == ("XXX/OO./...", [best["move"]])


def test_a_time_limit_does_not_throw_a_proved_result_away(plyboard):
    lines = plyboard("hint", "XO.../X..../...../O..../...X.", "--time", 20).out.splitlines()
    assert lines[1].startswith("c2") and "Win in 7 (1007)" in lines[1]
    assert "Draw (0)" in lines[2]


def test_a_proof_that_runs_out_of_time_gives_way_to_a_search(plyboard, monkeypatch):
    def endless_proof(board, stop):
        assert stop.wait(20)

    monkeypatch.setattr("cli.games.tictactoe.analyse", endless_proof)
    out = plyboard("hint", "...../...../...../...../.....", "--time", 0.01).out
    assert out.splitlines()[1].startswith("c3") and "Draw" not in out


def test_the_value_is_the_movers(plyboard):
    assert plyboard("hint", "XX./OO./X..", "--json").json["moves"][0]["value"] > 0


def test_a_named_algorithm_is_one_plain_pass(plyboard):
    answer = plyboard("hint", ".../.../...", "--algorithm", "alphabeta", "--json").json
    assert answer["nodes"] == 20_866


@pytest.mark.parametrize("algorithm", ["star1", "star2"])
def test_pruning_at_chance_nodes_keeps_the_best_move(plyboard, algorithm):
    plain, pruned = (
        plyboard("hint", FOUR_MOVES, "--algorithm", name, "--depth", 2, "--json").json["moves"][0]
        for name in ("expectiminimax", algorithm)
    )
    assert (pruned["move"], pruned["value"]) == (plain["move"], plain["value"])


def test_a_level_puts_its_own_move_first(plyboard):
    lines = "\n".join(f"XGID={FIELD}:0:0:1:{a}{b}:0:0:0:0:10" for a in "456" for b in "123")
    answers = plyboard("hint", "-", "--level", "beginner", stdin=lines).out.splitlines()
    values = [[move["value"] for move in json.loads(line)["moves"]] for line in answers]
    assert any(own[0] < max(own) for own in values)


@pytest.mark.parametrize("position", [OPENING.replace(":31:", ":43:"), "XX./O../..."])
def test_a_level_chooses_while_the_other_options_give_the_values(plyboard, position):
    def moves(*options):
        return plyboard("hint", position, "--top", "all", "--json", *options).json["moves"]

    level, options = ("--level", "Beginner"), ("--depth", "2")
    first, *rest = moves(*level, *options)
    assert first["move"] == moves(*level)[0]["move"]
    assert rest == [move for move in moves(*options) if move != first]


def test_an_xgid_without_its_prefix_is_not_taken_for_an_option(plyboard):
    for position in (OPENING, FOUR_MOVES):
        bare = position.removeprefix("XGID=")
        assert plyboard("hint", "--depth", 1, bare, "--json").json["xgid"] == position


def test_cubeless_before_the_roll_gives_the_cubeless_equity(plyboard):
    position = "XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10"
    cube = plyboard("hint", position, "--json", "--cubeless").json["cube"]
    assert (cube["action"], cube["available"]) == ("no double", False)
    assert cube["no_double"] == pytest.approx(16 / 36, abs=1e-3)


@pytest.mark.parametrize(("field", "reply"), [("--B", "Take."), ("-B-", "Pass.")])
def test_a_pending_double_is_answered(plyboard, field, reply):
    position = f"XGID={field}---------------------a-:0:0:1:D:0:0:0:0:10"
    assert plyboard("hint", position).out.startswith(reply)


def test_the_table_puts_a_forced_win_in_words(plyboard):
    assert "Win in 1 (1004)" in plyboard("hint", "XX./OO./...").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_saved_on_windows(capsys, monkeypatch, encoding):
    data = io.BufferedReader(io.BytesIO(("XX./OO./...\r\n" * 2).encode(encoding)))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(data, "cp1252"))
    assert run(["hint", "-"], {}) == 0
    assert capsys.readouterr().out.count('"after": "XXX/OO./..."') == 2


def test_a_bound_is_legible_on_an_old_console(monkeypatch):
    monkeypatch.setattr("sys.stdout", console := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    monkeypatch.setattr(console, "isatty", lambda: True)
    assert run(["hint", "X../.../...", "--algorithm", "alphabeta"], {}) == 0
    assert b"<=-100" in console.buffer.getvalue()


def test_a_long_search_tells_a_person_that_it_is_still_going(plyboard, monkeypatch):
    told, think = threading.Event(), Player.think
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("sys.stderr.write", lambda text: "Still searching" in text and told.set())
    monkeypatch.setattr("cli.hint._PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Player, "think", lambda *both: told.wait(10) and think(*both))
    assert plyboard("hint", "XX./OO./...").status == 0
    assert told.is_set()


def test_a_bad_line_costs_no_other_answer(plyboard):
    outcome = plyboard("hint", "-", stdin=f"\ufeff{OPENING}\r\n\r\nnonsense\r\nX.O/.X./...\r\n")
    answers = [json.loads(line) for line in outcome.out.splitlines()]
    assert ["moves" in answer for answer in answers] == [True, False, True]
    assert f"line 3: {answers[1]['error']}" in outcome.refusal


def test_the_table_shows_chances_first(plyboard):
    heading, best, *_ = plyboard("hint", OPENING).out.splitlines()
    assert heading.split() == ["Move", "Win", "Gammon", "Equity", "Then"]
    assert best.startswith("8/5 6/5")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["X.O/.Q./..."], "row 2 has 'Q'"),
        (["XXX/OO./..."], "over"),
        ([OPENING.replace("E-C", "E-D")], "16"),
        ([OPENING, "--algorithm", "minimax"], "expectiminimax"),
        (["X../.../...", "--algorithm", "star1"], "alphabeta"),
        ([OPENING, "--evaluator", "oracle"], "no evaluator 'oracle'"),
        ([OPENING, "--depth", "0"], "--depth"),
        ([OPENING, "--depth", "5"], "1 to 4"),
        ([OPENING.replace(":31:", ":00:"), "--depth", "5"], "1 to 4"),
        ([OPENING, "--time", "nan"], "--time"),
        (["---/-X-/---"], "row 1 has '-'"),
        (["XOX/XOO/OXX"], "over"),
        (["XOX/XOO/OXX", "--algorithm", "minimax", "--time", "1"], "over"),
        ([], "position"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(plyboard, arguments, cause):
    assert cause in plyboard("hint", *arguments).refusal


def test_a_position_comes_from_a_file_but_a_match_does_not(plyboard, tmp_path):
    from tests.games.backgammon.matchfile.test_sgf import POSITION, SAME_AS_CLEAN

    (tmp_path / "position").write_text(text := f"{POSITION};PL[B]DI[52])")
    (tmp_path / "match.sgf").write_text(SAME_AS_CLEAN, encoding="utf-8")
    for given in (tmp_path / "position", text):
        found = plyboard("hint", given, "--json", "--depth", "1").json
        assert found["gnubgid"] == "wefgAyCY5+ADQA:UYnqADAAEAAE"
    assert "review it instead" in plyboard("hint", tmp_path / "match.sgf").refusal
    assert "no such file" in plyboard("hint", tmp_path / "gone.xgp").refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f"{OPENING}\r\rX:Zoë   O:Max\rX to play 31\r" + "  1. 4-ply  8/5 6/5  eq:+0.2\r" * 500,
        "Zoë on roll\r\n GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n Match ID : cIkFAAAAAAAA",
    ],
    ids=["XGID", "GNU Backgammon"],
)
def test_any_text_file_that_holds_an_id(plyboard, tmp_path, text, encoding):
    (path := tmp_path / "export.txt").write_bytes(text.encode(encoding))
    assert plyboard("hint", path, "--depth", "1").out.splitlines()[1].startswith("8/5 6/5")


def test_a_file_must_hold_one_position(plyboard, tmp_path):
    from tests.games.backgammon.matchfile.test_reader import CLEAN

    def hint(text):
        (path := tmp_path / "position.txt").write_text(text, encoding="utf-8")
        return plyboard("hint", path, "--depth", "1", "--json")

    assert hint("XX./OO./...\n").json["moves"][0]["after"] == "XXX/OO./..."
    assert "several positions" in hint(f"{OPENING}\n{OPENING.replace(':31:', ':42:')}").refusal
    assert "review it instead" in hint(f"; {OPENING}\n{CLEAN}").refusal
    assert "not text" in hint("\0\1\2").refusal


@pytest.mark.parametrize("end", ["\r", "\r\r\n"])
def test_lines_may_end_in_any_way(capsys, monkeypatch, end):
    data = io.BufferedReader(io.BytesIO(f"XX./OO./...{end}".encode() * 2))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(data, "cp1252", newline="\n"))
    assert run(["hint", "-"], {}) == 0
    assert capsys.readouterr().out.count('"after": "XXX/OO./..."') == 2


def test_a_large_board_is_solved_and_only_a_proved_draw_is_named(plyboard):
    rows = "...../X.X../..O../...X./.O.O."
    listing = plyboard("hint", rows).out
    assert listing.count("Draw (0)") == 3 and "Loss in 4 (-1011)" in listing
    assert "Draw" not in plyboard("hint", rows, "--depth", "1").out
