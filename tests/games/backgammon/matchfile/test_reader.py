"""Each quirk of real files is one small change to a clean file of our own."""

import re
import unicodedata
from dataclasses import replace

import pytest

from games.backgammon.match import Call, Place, Play
from games.backgammon.matchfile.reader import looks_like_match, parse_match
from games.backgammon.matchfile.text import MAX_FILE_BYTES
from games.backgammon.notation import move_text
from games.backgammon.position import BAR
from games.backgammon.variants import NACKGAMMON
from games.errors import InputError
from games.reading import decode_text
from play.review.opening import read_subjects

CLEAN = """\
 5 point match

 Game 1
 Zoë : 0                         Max : 0
  1)                             31: 8/5 6/5
  2) 62: 24/18 13/11             61: 13/7* 8/7
  3) 66:                          Doubles => 2
  4)  Takes                      33: 24/21 24/21 13/10 13/10
  5) 43: 25/21 24/21             21: 13/11 6/5
  6)  Doubles => 4                Drops
      Wins 2 points

 Game 2
 Zoë : 2                         Max : 0
  1) 65: 24/18 18/13             42: 8/4 6/4
  2) 53: 8/3 6/3
                                  Wins 2 points
"""
THIRD_GAME = " Game 3\n Zoë : 2      Max : 2\n  1) 31: 8/5 6/5\n      Wins 1 point\n"
OPENING = "-b----E-C---eE---c-e----B-"
SUMMARY = [(0, 2, 7), (1, 2, 3)]


def read(text):
    return parse_match(text.encode())


def edited(*changes):
    text = CLEAN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def summary(transcript):
    return [(game.winner, game.points, game.moves) for game in transcript.games]


def story(transcript):
    states = [[entry.before for entry in game.entries] for game in transcript.games]
    return transcript.players, summary(transcript), states, transcript.warnings, transcript.problem


def one_game(rows, head=" 0 point match", score=(0, 0)):
    return f"{head}\n Game 1\n A : {score[0]}          B : {score[1]}\n{rows}\n"


def board_text(their_points, my_bar=0):
    counts = [-my_bar, *(their_points.get(point, 0) for point in range(1, 25)), 0]
    return f"Illegal play (5;0;1;0;1;Takes;Wins 2;0;0;0;1;0;{';'.join(map(str, counts))};4;2;)"


def test_the_clean_file():
    transcript = read(CLEAN)
    assert (transcript.players, transcript.rules.length) == (("Zoë", "Max"), 5)
    assert (summary(transcript), transcript.score) == (SUMMARY, (2, 2))
    plays = [e.action for e in transcript.games[0].entries if isinstance(e.action, Play)]
    assert [move_text(play.steps) for play in plays[2:4]] == ["13/7* 8/7", "no move"]
    assert (transcript.warnings, transcript.problem) == ((), "")


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "  \r\n", "\r"])
def test_bytes(encoding, line_end):
    data = CLEAN.rstrip().replace("\n", line_end).encode(encoding)
    guessed = decode_text(data).warnings
    assert len(guessed) == (encoding == "latin-1")
    assert story(parse_match(data)) == story(replace(read(CLEAN), warnings=guessed))


HEADERS = (
    '; [Player 1 "Max"]\n; [Cubelimit ""]\n; [Elo "1,5/3"]\n; [Jacoby "On"]\n;[matchtitle x]\n'
)
SAME_MATCH = {
    "headers": HEADERS + "; 3-point match\nClub night, round 2\n" + CLEAN + "; XGID=-b---:0:0\n",
    "a title like a heading": "Game 3 of the league final\n" + CLEAN,
    "a bare heading as a title": "Game 3\nZoë : 3  Max : 1\n" + CLEAN,
    "a title under the length": edited("match\n", "match\nMoney game night\nGame 9 of 9\n"),
    "a remark like a heading": edited("  2) 53", "Game 2 turned here\n  2) 53"),
    "a footer like a length": CLEAN + "7 point match to follow\n",
    "words after a result": CLEAN.rstrip() + ", well played Max\n",
    "words after a heading": edited("Game 2", "Game 2 (the decider)"),
    "decomposed accent": unicodedata.normalize("NFD", CLEAN),
    "rating": edited("Max :", "Max,1695 :"),
    "tight score": edited(" : ", ": "),
    "tabs": re.sub(" {2,}", "\t", CLEAN).replace("\n\tWins 2 points\n", "\n\t\t\tWins 2 points\n"),
    "no-break spaces": edited("  ", "\u00a0 "),
    "indented": CLEAN.replace("\n", "\n        "),
    "one space between cells": re.sub(r"(?<=\d) {2,}(?=\d\d:)", " ", CLEAN),
    "shifted columns": edited("           6", "                           6"),
    "empty rows": edited("  3) 66", "  3)\n\n  3) 66"),
    "low die first, steps reversed": edited("65: 24/18 18/13", "56: 18/13 24/18"),
    "named bar": edited("25/21", "Bar/21"),
    "one step for two dice": edited("24/18 18/13", "24/13"),
    "chained steps": edited("24/18 18/13", "24/18/13"),
    "repeats": edited("24/21 24/21 13/10 13/10", "24/21(2) 13/10 (2)"),
    "dashes and commas": edited("53: 8/3 6/3", "5-3: 8-3, 6-3"),
    "no hit marks": edited("*", ""),
    "cannot move": edited("66:            ", "66: Cannot Move"),
    "a blocked roll called a pass": edited("66:     ", "66: pass"),
    "named winner on a numbered row": edited(" " * 34 + "Wins 2", "  3) Max wins 2"),
    "length before each game": edited(" Game 2", '; [Site "Club"]\n 5 point match\n Game 2'),
    "long arrow": edited("=>", "==>"),
    "other verbs": edited("Takes", "Accepts", "Drops", "Passes", "Doubles => 4", "Redoubles"),
    "remarks": edited("8/4 6/4", "8/4 6/4! ; Wins 3 by force", "8/3 6/3", "8/3 6/3 [0.123]"),
    "singular point": edited("points", "point"),
    "result beside the last cell": edited("6/3\n                    ", "6/3"),
    "result on a numbered row": edited("6/3\n    ", "6/3\n  3)"),
    "glued losses": edited("6/3\n    ", "6/3    2)  Losses 2 point"),
    "resigns": edited("6/3\n    ", "6/3\n  3)  Resigns"),
    "forfeits": edited("6/3\n    ", "6/3\n  3)  Forfeits"),
    "on time": edited("6/3\n    ", "6/3\n  3)  Lost on time", "2 points", "2 points on time"),
    "resigned match": edited("6/3\n", "6/3\n  3)" + " " * 30 + "Resigned Match\n"),
    "quoted in a mail": re.sub("(?m)^", "> ", CLEAN),
    "colour codes": edited("  2) 53: 8/3 6/3", "\x1b[31m  2) 53: 8/3 6/3\x1b[0m"),
    "length in a remark": edited(" 5 point match", "; 5-point match"),
    "length in a tag": edited(" 5 point match", '; [Match Length "5"]'),
    "match to": edited("5 point match", "Match to 5"),
    "no first heading": edited(" Game 1\n", ""),
    "winner by name": edited(" " * 34 + "Wins 2", " Max wins 2"),
    "prose that begins like cells": CLEAN
    + "Wins and losses are online\nDouble elimination\n12:30\n",
    "unknown but blocked": edited("66:    ", "66: ???"),
    "a roll that was never made": edited("6/3\n", "6/3                  00:\n"),
    "half a last roll": edited("6/3\n", "6/3                  4:\n"),
    "the opening position is set": edited("  1) 65", f"; Set Pos={OPENING}/0\n  1) 65"),
    "an empty last game": CLEAN + " Game 3\n Zoë : 2      Max : 2\n",
}


@pytest.mark.parametrize("quirk", SAME_MATCH)
def test_a_quirk_changes_nothing(quirk):
    assert story(read(SAME_MATCH[quirk])) == story(read(CLEAN))


@pytest.mark.parametrize("name", ["", "XG Roller+", "A 1: 2 b", "Game 3", "; Wins", "x" * 27])
def test_names_stay_text(name):
    transcript = read(edited("Zoë", name))
    assert (transcript.players, summary(transcript)) == ((name, "Max"), SUMMARY)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë Åsa Ève Jørgen João Määttä Þór Šimon É.Dupont"),
        ("cp1251", "Оля Борис Анна иван77"),
        ("cp1250", "Łukasz Wałęsa"),
        ("cp1253", "Νίκος Μαρία"),
        ("cp1254", "Yılmaz Gökçe"),
        ("shift_jis", "たろう モチ 景山充人"),
        ("utf-8", "é Ян 林 Νίκος 김민수 😀"),
        ("utf-16-le", "Zoë Ян 林"),
    ],
)
def test_short_names_come_out_right(encoding, names):
    for name in names.split():
        assert parse_match(edited("Zoë", name).encode(encoding)).players == (name, "Max")


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1254", "Ayşe"), ("cp1250", "Dvořák"), ("cp1251", "Ян"), ("cp932", "林"), ("cp1252", "É")],
)
def test_an_old_code_page_opens_with_a_warning_that_names_the_guess(encoding, name):
    transcript = parse_match(edited("Zoë", name).encode(encoding))
    [warning] = transcript.warnings
    guess = re.search(r"Windows-\d+|Shift-JIS", warning)[0]
    assert (summary(transcript), "save the file as UTF-8" in warning) == (SUMMARY, True)
    assert transcript.players[0] == name.encode(encoding).decode(guess)


def test_a_pasted_match_is_told_from_a_pasted_position():
    assert all(map(looks_like_match, SAME_MATCH.values()))
    analysis = f"XGID={OPENING}:0:0:1:52:0:0:0:0:10\nX to play 52\n  1. 4-ply 24/22 13/8 eq:+0.01"
    assert not any(map(looks_like_match, (analysis, "4HPwATDgc/ABMA:cIkKAAAAAAAE", "X.O/.X./...")))


def test_tags_name_the_players_where_no_score_line_does():
    text = '; [Player 1 "Zoë"]\n; [Player 2 "Max"]\n' + re.sub(r" Zoë : .*\n", "", CLEAN)
    assert (read(text).players, summary(read(text))) == (("Zoë", "Max"), SUMMARY)


def test_points_that_the_next_score_line_confirms_are_believed():
    transcript = read(edited("Drops\n      Wins 2", "Drops\n      Wins 4", "Zoë : 2", "Zoë : 4"))
    assert summary(transcript)[0] == (0, 4, 7)
    assert "scores 4, where the board and the cube give 2" in transcript.warnings[0]


def test_a_roll_that_is_not_played_costs_no_search_of_its_moves(monkeypatch):
    monkeypatch.delattr("games.backgammon.matchfile.plays.legal_moves")
    game = one_game("; Set Pos=---AAAAAAAAAAAAAAA------a-/0\n  1) 11:\n      Wins 1 point")
    assert summary(read(game)) == [(0, 1, 0)]


@pytest.mark.parametrize("limit", ["MAX_GAMES", "MAX_MOVES"])
def test_too_many_games_or_moves_are_refused(monkeypatch, limit):
    monkeypatch.setattr(f"games.backgammon.matchfile.recorder.{limit}", 1)
    with pytest.raises(InputError, match="passes the limit"):
        read(CLEAN)


def test_control_characters_leave_a_name():
    assert read(edited("Zoë", "Z\x1b[2Jo")).players[0] == "Z [2Jo"


@pytest.mark.parametrize("play", ["", "???", "????", "Illegal play"])
def test_a_last_roll_that_was_not_played_is_not_a_move(play):
    transcript = read(edited("6/3\n", f"6/3                  64: {play}\n"))
    assert (summary(transcript), transcript.warnings) == (SUMMARY, ())


def test_a_resignation_in_place_of_a_play_stays_in_the_rollers_column():
    rows = f"  1){' ' * 30}31: Resigns"
    assert summary(read(one_game(rows))) == [(0, 1, 0)]


def test_an_impossible_leftover_play_does_not_lose_the_game():
    transcript = read(edited("6/3\n", "6/3                  64: 2/0 1/0\n"))
    assert summary(transcript) == [SUMMARY[0], (1, 2, 4)]
    assert "game 2, line 16" in transcript.warnings[0]


@pytest.mark.parametrize(("written", "points"), [(1, 2), (3, 4), (5, 6), (4016, 6)])
def test_the_last_games_points_are_a_multiple_of_the_cube(written, points):
    rows = (
        f"  1) 31: 8/5 6/5    Doubles => 2\n  2) Takes     42: 8/4 6/4\n      Wins {written} point"
    )
    assert summary(read(one_game(rows, " 3 point match"))) == [(0, points, 2)]


def test_squeezed_spaces_never_give_a_game_to_the_wrong_player():
    transcript = read(re.sub(" +", " ", CLEAN))
    assert summary(transcript) == [SUMMARY[0], (None, 0, 3)]
    assert "does not show who won" in transcript.warnings[0]


@pytest.mark.parametrize("result", ["2) Wins 1 point", "   Wins 1 point"])
def test_the_left_player_can_win_where_rows_have_no_indent(result):
    assert summary(read(one_game(f"1) 31: 8/5 6/5      42: 8/4 6/4\n{result}"))) == [(0, 1, 2)]


def test_and_the_match_shows_who_resigned_if_only_one_player_was_near_enough():
    def winner(score):
        text = one_game("1) 31: 8/5 6/5\nWins 1 point and the match", "3 point match", score)
        return read(re.sub(" +", " ", text)).games[0].winner

    assert [winner(score) for score in ((2, 0), (1, 2), (2, 2))] == [0, 1, None]


def test_the_next_score_line_shows_who_resigned():
    text = re.sub(" +", " ", CLEAN + " Game 3\n Zoë : 2  Max : 2\n")
    assert summary(read(text)) == SUMMARY


def test_players_who_change_columns_keep_their_seats():
    transcript = read(edited("Zoë : 2                         Max : 0", "Max : 0       Zoë : 2"))
    assert (summary(transcript), transcript.score) == ([(0, 2, 7), (0, 2, 3)], (4, 0))


@pytest.mark.parametrize(("tag", "points"), [("On", 1), ("Off", 2)])
def test_an_undoubled_gammon_under_jacoby(tag, points):
    last = board_text({2: 1, 19: -15})
    rows = f"  1) 31: {last}    21: 2/Off\n{' ' * 30}Wins {points} point"
    transcript = read(one_game(rows, f'; [Jacoby "{tag}"]\n 0 point match'))
    assert summary(transcript) == [(1, points, 2)]


def test_an_unmarked_point_on_the_way_is_hit_only_if_there_is_no_other_way():
    def hits(points):
        game = read(one_game(f"  1) 31: {board_text(points)}    65: 24/13")).games[0]
        return game.entries[-1].flag, game.end.position.mine[BAR]

    assert hits({24: 1, 18: -1, 2: -2}) == ("", 0)
    assert hits({24: 1, 18: -1, 19: -2}) == ("", 1)


def test_a_closed_out_turn_may_be_left_out():
    closed = {**dict.fromkeys(range(1, 7), 2), 13: 3, 20: -14}
    rows = f"  1) 31: {board_text(closed, 1)}    21: 13/10\n  2){' ' * 30}21: 13/10"
    game = read(one_game(rows)).games[0]
    assert (game.moves, game.end.position.theirs[10]) == (3, 2)


def test_an_illegal_play_is_flagged_and_followed():
    transcript = read(edited("42: 8/4 6/4", "42: 8/4 6/3"))
    [entry] = [entry for entry in transcript.games[1].entries if entry.flag]
    assert isinstance(entry.action, Place)
    assert entry.action.after.mine[3:5] == (1, 1)
    assert summary(transcript) == SUMMARY
    assert transcript.warnings == ("game 2, line 15: illegal play of 42 (8/4 6/3)",)


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ("42: 9/5 6/4", "not on point 9"),
        ("52: 6/1 6/4 24/19", "which the opponent holds"),
        ("42: ???", "not recorded"),
        ("42: 8/four", "cannot understand"),
        ("72: 8/1 6/4", "two dice"),
        ("42: 8/4 6/4\n  2) eight to three", "cannot understand"),
        ("Takes", "answers no double"),
        ("Doubles => 2", "has no answer"),
        ("", "a turn is missing"),
    ],
)
def test_a_lost_position_costs_only_the_rest_of_its_game(play, cause):
    text = edited("42: 8/4 6/4", play, "6/3\n", "6/3     21: 13/10\n") + THIRD_GAME
    if not play:
        text = text.replace("  1) 65", "  1) 21: 13/10    21: 13/10\n  1) 65")
    transcript = read(text)
    assert [game[:2] for game in summary(transcript)] == [(0, 2), (1, 2), (0, 1)]
    assert [game.cut_short for game in transcript.games] == [False, True, False]
    [warning] = transcript.warnings
    assert re.fullmatch(f"game 2, line 1[567]: .*{cause}.*rest of this game is left out", warning)


@pytest.mark.parametrize("play", ["62: 24/19 13/11", "62: ???", "what now"])
def test_the_only_game_keeps_its_moves_its_cube_and_its_result(play):
    text = edited("62: 24/18 13/11", play.ljust(15), "Wins 2", "Wins 1")
    assert summary(read(text[: text.index(" Game 2")])) == [(0, 2, 1)]


def test_a_game_may_start_from_a_set_position_with_a_turned_cube():
    rows = f"; Set Pos=--B-----------------a--a--/1\n  1){' ' * 30}21: 5/2\n  2) 22: 2/0 2/0"
    [game] = read(one_game(rows)).games
    assert (game.start.turn, game.start.position.mine[5], game.start.owner) == (1, 1, 1)
    assert (game.winner, game.points, game.moves) == (0, 2, 2)


def test_a_set_position_carries_a_game_past_a_play_that_is_lost():
    board = "-b----E-C---eF---b-db---A-"
    transcript = read(edited("42: 8/4 6/4", f"31: ???\n; Set Pos={board}/0"))
    assert (summary(transcript), transcript.problem) == (SUMMARY, "")
    assert transcript.games[1].end.position_for(1).mine[5] == 2
    assert "not recorded" in transcript.warnings[0]


def test_a_beaver_doubles_again_and_keeps_the_cube():
    rows = "  1) 31: 8/5 6/5    Doubles => 2\n  2) Beavers => 4    Takes\n  3)" + " " * 20
    game = read(one_game(rows + "42: 8/4 6/4\n      Wins 4 points")).games[0]
    assert (game.end.cube, game.end.owner, game.winner, game.points) == (4, 0, 0, 4)
    assert [entry.action for entry in game.entries].count(Call.TAKE) == 1


def test_nackgammon_by_tag_or_by_setting_the_board():
    points = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4, 1: -2, 2: -2, 12: -4, 17: -3, 19: -4}
    for text in (
        one_game(f"  1) 11: {board_text(points)}    43: 23/16"),
        one_game(f"  1){' ' * 30}43: 23/16", '; [Variation "NackGammon"]\n 0 point match'),
    ):
        [game] = read(text).games
        assert (game.start.position, game.moves, game.end.turn) == (NACKGAMMON.start, 1, 0)


def test_only_the_first_game_at_match_point_is_the_crawford_game():
    game = " Game {}\n A : 2     B : {}\n  1) 31: 8/5 6/5      Wins 1 point\n"
    text = " 3 point match\n" + game.format(1, 0) + game.format(2, 1)
    assert [game.start.crawford for game in read(text).games] == [True, False]
    assert not read('; [Crawford "Off"]\n' + text).games[0].start.crawford


@pytest.mark.parametrize("second", [CLEAN, edited("5 point", "7 point"), edited(" Game 1\n", "")])
def test_a_second_match_in_the_file_is_not_mixed_in(second):
    transcript = read(CLEAN + second)
    assert summary(transcript) == SUMMARY
    assert "another match" in transcript.problem


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\0\0\1\2", "not text"),
        (b"(;FF[4]GM[1];B[qd])", "SGF file, but holds no backgammon"),
        (b"Dear Max,\nsee you on Friday.", "no backgammon games"),
        (b" " * (MAX_FILE_BYTES + 1), "larger than 2 MB"),
        (('; [Variation "HyperGammon (3)"]\n' + CLEAN).encode(), "HyperGammon"),
        (one_game("  1) 31: 9/5 6/5    42: 8/4 6/4").encode(), "game 1, line 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    (path := tmp_path / "match.mat").write_bytes(data)
    with pytest.raises(InputError, match=f"cannot open match.mat: .*{cause}"):
        read_subjects(path)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path, cause in {tmp_path / "gone.mat": "no such file", tmp_path: "not a file"}.items():
        with pytest.raises(InputError, match=cause):
            read_subjects(path)


def test_a_file_of_illegal_plays_is_given_up_early():
    rows = "".join(f"  {n}) 31:          42:\n" for n in range(1, 500))
    with pytest.raises(InputError, match="more than 100 irregularities"):
        read(one_game(rows))


def test_a_jacoby_rule_with_no_tag_shows_in_the_score():
    """GNU Backgammon writes an undoubled gammon's full points, and then adds one to the score."""
    game = "; Set Pos=-A----------o-------------/0\n  1) 21: 1/0\n      Wins 2 points"
    transcript = read(one_game(f"{game}\n Game 2\n A : 1          B : 0\n{game}"))
    assert (summary(transcript), transcript.score) == ([(0, 1, 1)] * 2, (2, 0))
    assert (transcript.rules.jacoby, transcript.warnings) == (True, ())
