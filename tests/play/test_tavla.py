"""Tavla, and matches with no cube: the rules, the engine's view of them, and what is stored."""

import random
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from threading import Event

import pytest

from ai.backgammon.cube import payoff
from ai.backgammon.engine import Engine
from ai.backgammon.match_equity import cubeless_winning_chance
from ai.backgammon.review import review_match
from ai.search.context import Limits
from classroom.lab.experiment import for_position
from games.backgammon.ids import Situation, gnubg_id, parse_id, xgid
from games.backgammon.match import TAVLA_MATCH, Call, Match, Play, Resign, Roll, Rules
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.backgammon.matchfile.writer import match_text
from games.backgammon.moves import legal_moves
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import Stakes
from games.backgammon.transcript import transcript_of
from games.backgammon.variants import STANDARD, TAVLA
from games.errors import InputError
from languages import speaking
from play.improve.exercise import key_of, state_of
from play.kits.backgammon import study
from play.kits.backgammon.dice_script import dice_script
from play.kits.backgammon.dice_statistics import statistics
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.record_file import GAME_FORMAT
from play.settings import SettingsStore
from play.setup import Setup
from play.storage import Storage
from tests.gui.game.table import backgammon

STUCK = Position(side_with({1: 1}), side_with({23: 15}))


@cache
def played(rules=TAVLA_MATCH, swapped=False, seed=1):
    record = replace(
        Record.new(Setup(BACKGAMMON, (None, None), rules), f"{seed:032}"), swapped=swapped
    )
    chance = random.Random(seed)
    while not record.finished:
        state = record.state
        if state.dice:
            action = Play(chance.choice(legal_moves(state.position, state.dice)).steps)
        else:
            action = Call.NEXT_GAME if state.result else record.next_roll()
        record = record.then(action)
    return record


def transcript(record):
    return transcript_of(("Ada", "Can"), record.states, record.actions)


def rolls(record, game, seat):
    return [
        a.dice
        for b, a, _ in record.events()
        if (b.game, b.turn) == (game, seat) and type(a) is Roll
    ]


def test_a_backgammon_is_a_gammon_and_is_called_mars():
    match = Match.from_position(STUCK, Match.new(TAVLA_MATCH).stakes, (2, 1))
    won = match.after(Play(legal_moves(STUCK, (2, 1))[0].steps))
    assert (won.score, won.result.size) == ((2, 0), 2)
    assert match.after(Resign(0, 3)).offer.size == 2
    with speaking("tr"):
        assert BACKGAMMON.verdict(won, Setup(BACKGAMMON).names)[1].startswith("Mars")


@pytest.mark.parametrize("cube", [False, True])
def test_only_a_match_with_the_cube_has_a_crawford_game(cube):
    actions = [Roll((3, 1)), Resign(0, 2), Call.ACCEPT, Call.NEXT_GAME]
    assert reduce(Match.after, actions, Match.new(Rules(3, cube))).crawford is cube


def test_chances_in_a_match_with_no_cube():
    assert cubeless_winning_chance(1, 1, STANDARD) == pytest.approx(0.5)
    assert cubeless_winning_chance(1, 1, TAVLA) == pytest.approx(0.525, abs=0.005)
    # The trailer needs a gammon, or two wins in a row.
    assert cubeless_winning_chance(2, 1, STANDARD) == pytest.approx(
        0.5 * 0.28 + 0.25 * 0.72, abs=0.005
    )
    longer = [cubeless_winning_chance(need, 45, TAVLA) for need in (1, 30, 44, 46, 60, 30_000)]
    assert longer == sorted(longer, reverse=True) and longer[2] > 0.5 > longer[4]


def test_the_engine_values_a_gammon_by_the_score_with_no_cube():
    """Two away from one away with the cube, a single win leads to double match point."""
    stakes = Stakes(match_length=5, my_score=1, their_score=4, cubeless=True)
    two, three = (cubeless_winning_chance(need, 1, STANDARD) for need in (2, 3))
    assert payoff(stakes, 2) == pytest.approx(2 * two / three - 1)
    assert payoff(stakes, 2) > 1.5 * payoff(replace(stakes, cubeless=False), 1)
    tavla = stakes.under(TAVLA)
    assert Engine().plays(STUCK, (2, 1), tavla, 2).moves[0].equity == pytest.approx(
        payoff(tavla, 2)
    )


@pytest.mark.parametrize("write", [match_text, sgf_text])
@pytest.mark.parametrize("rules", [TAVLA_MATCH, Rules(5)])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_an_export_reads_back_with_its_rules(write, rules, seed):
    def moves(match):
        entries = (entry for game in match.games for entry in game.entries)
        return [(b.turn, b.position, b.stakes) for b, action, _ in entries if type(action) is Play]

    original = transcript(played(rules, seed=seed))
    text = write(original)
    read = parse_match(text.encode())
    assert (read.rules, read.score, read.warnings) == (rules, original.score, ())
    assert moves(read) == moves(original) and "Set Pos" not in text and "AE[" not in text


@pytest.mark.parametrize("write", [xgid, gnubg_id])
@pytest.mark.parametrize("rules", [TAVLA_MATCH, Rules(7)])
def test_an_id_and_a_card_keep_the_rules(write, rules):
    match = Match.from_position(START, Match.new(rules, (3, 1)).stakes, (3, 1))
    text = write(Situation.of(match))
    assert parse_id(f"Look: {text}.").stakes == match.stakes
    assert state_of(text) == match
    with_cube = replace(match, rules=Rules(rules.length, cube=True))
    assert (key_of(match) == key_of(with_cube)) is (rules.variant == STANDARD)


def test_tavla_with_a_cube_is_refused():
    with pytest.raises(InputError, match="tavla has no doubling cube"):
        parse_id("XGID=-b----E-C---eE---c-e----B-:1:1:1:31:0:0:0:5:10 [tavla]")


def test_a_saved_match_opens_and_skims_at_every_step(tmp_path):
    record = played()
    GAME_FORMAT.write(tmp_path / "a.plyboard", record)
    assert GAME_FORMAT.read(tmp_path / "a.plyboard").state == record.state
    stored = list(map(BACKGAMMON.action_to_json, record.actions))
    for count in (1, 2, 3, record.actions.index(Call.NEXT_GAME) + 2, len(stored)):
        skimmed, state = BACKGAMMON.skim(record.states[0], stored[:count]), record.states[count]
        assert replace(skimmed, rolls=0) == replace(state, rolls=0)


@pytest.mark.parametrize("swapped", [False, True])
def test_the_script_proves_the_dice(swapped, capsys):
    record = played(swapped=swapped)
    exec(dice_script(record), {})
    assert capsys.readouterr().out.count("These are the rolls") == record.state.game > 2


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_swapped_dice_go_to_the_other_side_whoever_starts(seed):
    first, again = played(seed=seed), played(swapped=True, seed=seed)
    for game in (2, 3):
        assert rolls(first, game, 0)[:9] == rolls(again, game, 1)[:9]


def test_the_throw_for_the_start_is_no_roll_and_the_coach_knows_the_rules():
    match = transcript(played())
    assert sum(statistics(match, seat).rolls for seat in (0, 1)) == sum(
        g.moves for g in match.games
    )
    decisions = list(review_match(replace(match, games=match.games[:2]), depth=1))
    said = " ".join(f"{one.comment} {one.nudge}" for one in decisions).lower()
    assert decisions and "cube" not in said and "backgammon" not in said


def test_tavla_is_suggested_in_turkish_until_something_else_is_chosen(tmp_path):
    SettingsStore(Storage(tmp_path)).remember(Setup(TICTACTOE))
    store = SettingsStore(Storage(tmp_path))
    assert store.last_setup(BACKGAMMON).rules == Rules()
    with speaking("tr"):
        assert store.last_setup(BACKGAMMON).rules == TAVLA_MATCH
        store.remember(Setup(BACKGAMMON))
        assert store.last_setup(BACKGAMMON).rules == Rules()


def test_the_stored_sample_opens():
    record = GAME_FORMAT.read(Path(__file__).parents[1] / "samples/game-v3-tavla.plyboard")
    assert (record.state.rules, record.state.game, record.earlier) == (TAVLA_MATCH, 2, (2, 1))


def stuck(variant):
    return backgammon(STUCK, (2, 1), Stakes().under(variant)).state


@pytest.mark.parametrize(("variant", "points"), [(STANDARD, 3), (TAVLA, 2)])
def test_the_search_tree_scores_a_backgammon_by_the_rules(variant, points):
    root = BACKGAMMON.root(stuck(variant))
    experiment = for_position(root)
    search = experiment.search(Limits())
    won = search.game.play(root, search.game.moves(root)[0])
    assert search.game.utility(won) == search.evaluate(won) == points
    assert experiment.game.root_of(parse_id(experiment.game.text(root))) == root


@pytest.mark.parametrize(("variant", "columns"), [(STANDARD, 3), (TAVLA, 2)])
def test_the_report_gives_chances_only_for_wins_that_count(variant, columns):
    match = stuck(variant)
    text = study.report(match, list(study.search(match, None, 1, Event()))[-1])
    assert f"best  {' '.join(['100.0'] * columns)} / " in text
    assert ("backgammon" in text) == (variant == STANDARD)
