import re
import subprocess
from dataclasses import replace
from datetime import date

import pytest

from games.backgammon.ids import Situation, gnubg_id
from games.backgammon.match import Match, Phase, Rules
from games.backgammon.matchfile.collection import fingerprint
from games.backgammon.matchfile.reader import looks_like_match, parse_match
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.backgammon.transcript import FileVerdict, Note
from games.errors import InputError
from tests.games.backgammon.matchfile.test_reader import (
    CLEAN,
    SUMMARY,
    edited,
    read,
    story,
    summary,
)
from tests.games.backgammon.matchfile.test_writer import GNUBG, OWNED_CUBE, RACE, WILD, facts
from tests.games.backgammon.playouts import random_match

HEAD = "(;FF[4]GM[6]CA[UTF-8]"
SECOND_GAME = f"""{HEAD}MI[length:5][game:1][ws:2][bs:0]PW[Zoë]PB[Max]RU[Crawford]RE[B+2R]
;W[65xrrm];B[42qusu];W[53hcfc])
"""
SAME_AS_CLEAN = f"""{HEAD}MI[length:5][game:0][ws:0][bs:0]PW[Zoë]PB[Max]
DT[2024-05-06]RU[Crawford]RE[W+2]
;B[31qtst];W[62xrmk];B[61lrqr];W[66];B[double];W[take];B[33adadlolo];W[43yuxu];B[21lnst]
;W[double];B[drop])
{SECOND_GAME}"""
POSITION = f"""{HEAD}MI[length:7][game:0][ws:3][bs:2]PW[A]PB[B]RU[Crawford]
;PL[B]AE[a:y]AW[a][f][f][f][f][f][h][h][h][m][m][m][m][m][x]
AB[u][u][s][s][s][s][q][q][q][l][l][l][l][l][y];CV[2];CP[b]"""
CHANCES = "0.5 0.1 0.0 0.1 0.0"
CUBE = f"DA[E ver 3 2C 1 0.000000 1 {CHANCES} 0.0 0.125 {CHANCES} 0.0 -0.25]"
ANALYSED = f"""{HEAD}RE[W+1]GC[Final]
;B[31adde]A[1][qtst E ver 3 {CHANCES} 0.25 2C 0 1 0.0 1][adde E ver 3 {CHANCES} -0.25 0C 0 1 0.0 1]
C[Two\\] lines\\
 and a \\\\
here];W[double]{CUBE}BM[2];B[drop]{CUBE}BM[2])"""
SAMPLES = [SAME_AS_CLEAN, f"{POSITION};PL[B]DI[52])", ANALYSED]


def changed(old, new):
    assert old in SAME_AS_CLEAN
    return SAME_AS_CLEAN.replace(old, new)


QUIRKS = {
    "as it is": SAME_AS_CLEAN.encode(),
    "a mail above it": f"Here it is (as promised):\n\n{SAME_AS_CLEAN}\nSee you".encode(),
    "byte order mark": SAME_AS_CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": SAME_AS_CLEAN.encode("utf-16"),
    "UTF-8, mislabelled": changed("UTF-8", "ISO-8859-1").encode(),
    "spaces": changed(";", " ;\t").replace("][", "]\n[").encode(),
    "a variation": changed(";W[53hcfc])", "(;W[53hcfc])(;W[53mhmj](;B[11])))").encode(),
    "no scores": re.sub(r"\[[wb]s:\d\]", "", SAME_AS_CLEAN).encode(),
    "dice before a move": changed(";W[62", ";PL[W]DI[62];W[62").encode(),
    "a game of Go between": changed(SECOND_GAME, f"(;GM[1];B[qd]){SECOND_GAME}").encode(),
    "colours exchanged": changed(
        SECOND_GAME,
        f"{HEAD}MI[length:5][game:1][ws:0][bs:2]PW[Max]PB[Zoë]RE[W+2R];B[65aggl];W[42hdfd];B[53qvsv])",
    ).encode(),
}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_it_is_the_same_match_as_the_text(quirk):
    transcript = parse_match(QUIRKS[quirk])
    assert (story(transcript), transcript.played_on) == (story(read(CLEAN)), date(2024, 5, 6))


def test_a_character_set_that_is_named_is_used():
    data = changed("UTF-8", "ISO-8859-2").replace("Zoë", "Dvořák").encode("iso-8859-2")
    assert parse_match(data).players == ("Dvořák", "Max")


def test_it_can_be_pasted():
    assert looks_like_match(SAME_AS_CLEAN)


@pytest.mark.parametrize(
    ("ending", "match_id"),
    [
        (";PL[B]DI[52])", "UYnqADAAEAAE"),
        (";B[52])", "UYnqADAAEAAE"),
        (")", "UQngADAAEAAE"),
        (";B[double])", "UQngADAAEAAE"),
        (";B[double];B[take])", "URHgADAAEAAE"),
    ],
)
def test_a_position_has_the_id_that_gnu_backgammon_gives_it(ending, match_id):
    transcript = read(POSITION + ending)
    assert gnubg_id(Situation.of(transcript.position)) == f"wefgAyCY5+ADQA:{match_id}"
    assert transcript.warnings == ()


def suggested(move):
    return f"[{move}]A[0][{move[2:]} E ver 3 0.4 0.1 0 0.1 0 -0.2 2C 0 1 0.000000 1]MR[]"


def test_the_move_that_a_hint_suggests_was_not_played():
    transcript = read(f"{HEAD};AE[a:y]AW[f][f]AB[a][l][s];CP[c];B{suggested('43aelo')})")
    [game] = transcript.games
    assert (transcript.position.dice, game.moves) == ((4, 3), 0)
    assert game.notes[game.end].verdict == FileVerdict("24/20 13/10", None, "2-ply")


@pytest.mark.parametrize(
    ("before", "after", "moves"),
    [(";PL[B]DI[62]", "", 1), (";PL[B]DI[62]", "LU[0.1]", 2), ("", "", 2)],
    ids=["a hint", "analysed", "played after a hint"],
)
def test_the_last_move_of_an_unfinished_game(before, after, moves):
    transcript = read(f"{HEAD};W[31hefe]{before};B{suggested('62agln')}{after})")
    assert (transcript.games[0].moves, transcript.position) == (moves, None)


def test_the_analysis_and_the_comments_are_kept():
    transcript = read(ANALYSED)
    assert (transcript.analyst, transcript.comment) == ("GNU Backgammon", "Final")
    assert list(transcript.games[0].notes.values()) == [
        Note("Two] lines and a \\\nhere", FileVerdict("8/5 6/5", 0.5, "2-ply")),
        Note("", FileVerdict("no double", 0.375, "2-ply")),
        Note("", FileVerdict("take", 1.25, "2-ply")),
    ]


def test_in_a_match_a_cube_verdict_follows_the_programs_marks():
    text = ANALYSED.replace("RE[", "MI[length:5]RE[").replace("BM[2])", ")")
    verdicts = [note.verdict[:2] for note in read(text).games[0].notes.values()]
    assert verdicts[1:] == [("no double", None), ("pass", None)]


def test_in_a_match_a_double_that_loses_chances_is_wrong_even_with_no_mark():
    text = ANALYSED.replace("RE[", "MI[length:5]RE[").replace("BM[2]", "")
    assert list(read(text).games[0].notes.values())[1].verdict.best == "no double"


def test_a_score_that_does_not_follow_from_the_games_is_pointed_out():
    (warning,) = read(changed("[ws:2]", "[ws:1]")).warnings
    assert warning == "game 2: the score is 1–0, but the games before it give 2–0"


@pytest.mark.parametrize(("move", "cause"), [("W[62xsmk]", "opponent holds"), ("W[what]", "what")])
def test_a_lost_position_costs_only_the_rest_of_its_game(move, cause):
    transcript = read(changed("W[62xrmk]", move))
    assert summary(transcript) == [(0, 2, 1), SUMMARY[1]]
    assert re.match(f"game 1, move 2: .*{cause}", transcript.warnings[0])


@pytest.mark.parametrize(
    ("label", "name"),
    [("windows-1254", "Ayşe"), ("ISO-8859-2", "Dvořák"), ("latin1", "É"), ("Shift_JIS", "林")],
)
def test_a_declared_character_set_is_no_guess(label, name):
    text = SAME_AS_CLEAN.replace("UTF-8", label).replace("Zoë", name)
    for encoding in (label, "utf-8", "utf-16"):
        transcript = parse_match(text.encode(encoding))
        assert (transcript.players, transcript.warnings) == ((name, "Max"), ())


@pytest.mark.parametrize("label", ["UTF-8", "rot13", "unknown"])
def test_a_false_label_leaves_a_guess(label):
    transcript = parse_match(SAME_AS_CLEAN.replace("UTF-8", label).encode("latin-1"))
    assert (transcript.players, summary(transcript)) == (("Zoë", "Max"), SUMMARY)
    assert "was guessed" in transcript.warnings[0]


def test_a_file_that_is_cut_short_or_goes_on_to_another_match_says_so():
    cut, twice = read(SAME_AS_CLEAN[:-8]), read(SAME_AS_CLEAN * 2)
    assert (summary(cut), cut.games[1].cut_short) == ([SUMMARY[0], (1, 2, 2)], True)
    assert "cut short" in cut.problem
    assert (summary(twice), twice.problem[:21]) == (SUMMARY, "game 3: another match")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HEAD}RU[Hypergammon3])", "Hypergammon"),
        (f"{HEAD};W[31ifhe])", "not on point 9"),
        (f"{POSITION};AB[a])", "16 checkers"),
        (f"{HEAD}PW[unfinish", "cut short"),
        (f"{HEAD};W[double];B[ta", "cut short"),
        (HEAD + "(" * 1_000_001, "passes the limit"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def set_up(turn, dice=None, phase=Phase.ROLL):
    start = replace(Match.from_position(RACE, OWNED_CUBE, dice, turn), phase=phase)
    return random_match(start.rules, games=2, start=start)


@pytest.fixture(scope="module")
def matches():
    rules = [Rules(), Rules(3, cube=True), Rules(cube=True, jacoby=True), WILD]
    return [
        *(random_match(one, seed, games=4) for one in rules for seed in (0, 8)),
        *(set_up(0), set_up(1, (3, 3), Phase.MOVE), set_up(1, phase=Phase.DOUBLED)),
        read(edited("42: 8/4 6/4", "42: 8/4 6/3")),
        replace(read(CLEAN), players=("a]b\\", "名(;GM[6]")),
    ]


def test_a_written_match_reads_back_the_same(matches):
    for original in matches:
        copy = read(sgf_text(original))
        assert (copy.players, facts(copy)) == (original.players, facts(original))
        assert (len(copy.warnings), copy.score) == (len(original.warnings), original.score)


def test_our_comments_follow_the_files_own():
    original = read(ANALYSED)
    entries = original.games[0].entries
    copy = read(sgf_text(original, {entries[1].before: "Ours]", entries[3].before: "Take it"}))
    comments = [note.comment for note in copy.games[0].notes.values()]
    assert comments == ["Two] lines and a \\\nhere\nOurs]", "Take it"]


def test_a_fingerprint_tells_matches_apart(matches):
    assert len({fingerprint(match) for match in matches}) == len(matches)


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
def test_gnu_backgammon_loads_the_same_moves_score_and_comments(tmp_path, matches):
    commands = "set confirm new off\n"
    for n, ours in enumerate(matches):
        comments = {entry.before: "Zoë [sic]" for entry in ours.games[0].entries}
        (tmp_path / f"ours{n}.sgf").write_text(sgf_text(ours, comments), encoding="utf-8")
        commands += f"load match ours{n}.sgf\nshow score\nsave match theirs{n}.sgf\n"
    output = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input=commands.encode(),
        cwd=tmp_path,
        env={"HOME": str(tmp_path), "LANG": "C.UTF-8"},
        capture_output=True,
        check=True,
        timeout=120,
    ).stdout.decode(errors="replace")
    scores = re.findall(r"The score \(after .* (\d+), .* (\d+)(?: \(m|\.\n)", output)
    assert [(int(left), int(right)) for left, right in scores] == [one.score for one in matches]
    for n, ours in enumerate(matches):
        theirs = parse_match((tmp_path / f"theirs{n}.sgf").read_bytes())
        assert facts(theirs) == facts(ours)
        assert any("Zoë [sic]" in note.comment for note in theirs.games[0].notes.values())
