"""Each kind of sentence, over seeded games, against arithmetic of the test's own."""

import re
from functools import cache
from itertools import groupby, product
from random import Random
from threading import Event

import pytest

from ai.backgammon.engine import Engine
from ai.opponent import Level
from games.backgammon.match import SINGLE_GAME, TAVLA_MATCH, Call, Match, Play, Roll, Rules
from games.backgammon.moves import legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import Position, side_with
from games.backgammon.stakes import Stakes
from games.tictactoe import parse_board
from play.commentary import Remark
from play.events import Event as Happening
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.scoreline import Scoreline, is_beyond_luck
from play.setup import Setup
from tests.play.commented import NAMES, commented, summary

WHO = ("Ann", "Bo")
ALL_ROLLS = list(product(range(1, 7), repeat=2))


@cache
def backgammon_games():
    kinds = (SINGLE_GAME, TAVLA_MATCH, Rules(0, cube=True), Rules(5, cube=True))
    seats = (Level.BEGINNER, Level.EXPERT)
    games = [commented(Setup(BACKGAMMON, seats, kinds[seed % 4]), seed) for seed in range(16)]
    # Unequal players seldom reach a close race.
    return [*games, commented(Setup(BACKGAMMON, (Level.EXPERT, Level.EXPERT), SINGLE_GAME), 16)]


def spoken(pattern):
    """Each such sentence's event, and its numbers. There must be some."""
    found = [
        (record.event(index), str(remark.words))
        for record, remarks in backgammon_games()
        for index, remark in remarks.items()
        if remark.interest and re.search(pattern, str(remark.words))
    ]
    assert found
    for event, text in found:
        assert re.search("Ann|Bo", text)[0] == WHO[event.before.actor]
        groups = re.search(pattern, text).groups()
        yield event, [int(one) if one.isdigit() else one for one in groups]


def sides(event):
    return event.after.position_for(event.before.turn)


def test_a_roll_is_lucky_against_the_mean_of_all_36():
    pattern = r"(lucky|unlucky|turns).* from \D*(\d+)% to \D*(\d+)%"
    for (match, roll, _), (kind, before, after) in spoken(pattern):
        wins = {
            dice: Engine().plays(match.position, dice, match.stakes, 2).moves[0].probabilities.win
            for dice in ALL_ROLLS
            if dice[0] >= dice[1]
        }
        mean = sum(wins[max(dice), min(dice)] for dice in ALL_ROLLS) / 36
        assert before == pytest.approx(100 * mean, abs=2)
        assert after == pytest.approx(100 * wins[max(roll.dice), min(roll.dice)], abs=1)
        assert {
            "lucky": after > before + 10,
            "unlucky": after < before - 10,
            "turns": min(before, after) <= 40 and max(before, after) >= 60,
        }[kind]


def test_a_slip_names_a_legal_move_that_is_clearly_better():
    pattern = r"slip by \w+: (.*) was better \(\D*(\d+)% to win, not \D*(\d+)%"
    for event, (better, *chances) in list(spoken(pattern))[:12]:
        match = event.before
        moves = {move_text(m.steps): m.after for m in legal_moves(match.position, match.dice)}
        best, played = (
            Engine().evaluate(after.swapped(), match.stakes.swapped(), 3)
            for after in (moves[better], sides(event))
        )
        assert played.equity - best.equity > 0.07
        wins = [100 * (1 - one.probabilities.win) for one in (best, played)]
        assert chances == pytest.approx(wins, abs=1)


def test_hits_are_counted():
    for event, (count,) in spoken(r"hits (\d) checkers"):
        assert count == sum(step.hit for step in event.action.steps)
    for event, (pips,) in spoken(r"back by (\d+) pips"):
        assert [pips] == [step.target for step in event.action.steps if step.hit]
    for event, (count,) in spoken(r"cannot enter with (\d+) of 36"):
        board = sides(event).swapped()
        assert any(step.hit for step in event.action.steps)
        assert count == sum(not legal_moves(board, dice)[0].steps for dice in ALL_ROLLS)


def test_primes_and_races_are_on_the_board():
    def rearmost_enemy(theirs):
        return min(25 - point for point in range(1, 26) if theirs[point])

    for event, (length,) in spoken(r"prime of (\d) points"):
        mine, theirs = sides(event)
        held = [mine[point] > 1 for point in range(rearmost_enemy(theirs) + 1, 25)]
        assert length == max(len(list(row)) for is_held, row in groupby(held) if is_held) >= 4
    for event, (win,) in spoken(r"pure race.* (\d+)%"):
        mine, theirs = sides(event)
        assert not any(mine[rearmost_enemy(theirs) :])
        judged = Engine().evaluate(event.after.position, event.after.stakes, 2)
        assert win == pytest.approx(100 * (1 - judged.probabilities.win), abs=2)


def words_on(match, action):
    event = Happening(match, action, match.after(action))
    return str(BACKGAMMON.analyst.commentator.remark(event, NAMES, Event()).words)


def test_a_closed_board():
    board = Position(side_with({13: 2, **dict.fromkeys(range(2, 7), 2)}), side_with({25: 1, 6: 9}))
    match = Match.from_position(board, Stakes(cubeless=True), (6, 6))
    (move,) = legal_moves(board, (6, 6))
    assert words_on(match, Play(move.steps)) == "Ann has a closed board: Bo is shut out."


@pytest.mark.parametrize(
    ("checkers", "double", "take", "refusal"),
    [
        # The last roll of the game: 19, 34 and 10 of the 36 rolls bear both checkers off.
        ({5: 1, 2: 1}, "doubles, with 53% to win", "takes, with 47% to win", "taking was better"),
        ({3: 1, 1: 1}, "doubles, with 94% to win", "passing was better", "passes, with 6% to win"),
        ({5: 1, 4: 1}, "playing on was better", "takes, with 72% to win", "taking was better"),
    ],
)
def test_doubles_and_their_answers(checkers, double, take, refusal):
    match = Match.from_position(Position(side_with(checkers), side_with({1: 1})), Stakes())
    assert double in words_on(match, Call.DOUBLE)
    assert take in words_on(match.after(Call.DOUBLE), Call.TAKE)
    assert refusal in words_on(match.after(Call.DOUBLE), Call.PASS)


def test_luck_and_slips_add_up_to_the_win_and_the_larger_decides():
    causes = set()
    for record, remarks in backgammon_games():
        winner, (words, moment) = record.state.result.winner, summary(record, remarks)
        luck = sum(r.luck if r.seat == winner else -r.luck for r in remarks.values())
        play = sum(-r.loss if r.seat == winner else r.loss for r in remarks.values())
        if not record.state.rules.cube:
            assert luck + play == pytest.approx(0.5, abs=0.25)
        if moment is not None:
            causes.add(by_dice := str(words).startswith("The dice"))
            assert by_dice == (luck > play) == isinstance(record.actions[moment], Roll)
            is_the_losers = record.states[moment].actor != winner
            assert is_the_losers == bool(re.search("unlucky|slip", str(words)))
    assert causes == {True, False}


def test_a_game_that_was_won_from_the_start_has_no_moment():
    remarks = {0: Remark(0, "", luck=0.01)}
    assert BACKGAMMON.analyst.commentator.summary(remarks, 0, NAMES).moment is None


def test_most_turns_are_silent():
    said = turns = 0
    for record, remarks in backgammon_games():
        said += sum(bool(remark.interest) for remark in remarks.values())
        turns += sum(isinstance(action, Play) for action in record.actions)
    assert 0.1 < said / turns < 0.45


@cache
def worth(board):
    """1, 0 or -1 for the mover."""
    if board.is_over():
        return -bool(board.winner())
    return max(-worth(board.play(cell)) for cell in board.empty_cells())


def test_tictactoe_against_plain_minimax():
    kinds = set()
    for seed in range(60):
        record, remarks = commented(Setup(TICTACTOE, (Level.BEGINNER,) * 2), seed)
        slips = []
        for index, (board, _, after) in enumerate(record.events()):
            text = str(remarks[index].words) if index in remarks else ""
            cells = {board.cell_name(cell): cell for cell in board.empty_cells()}
            named = [cells[name] for name in re.findall(r"\b[abc][123]\b", text)]
            kinds.add(kind := "".join(re.findall("can now|forced|fork", text)))
            if -worth(after) < worth(board):
                slips.append(index)
                assert kind in ("can now", "forced")
            if kind == "can now":
                assert worth(after) == 1 > worth(board.play(*named))
            elif kind == "forced":
                assert worth(board.play(*named)) == -1 < worth(after)
            elif kind == "fork":
                assert [after.marked(at, board.mover).winner() for at in named] == [board.mover] * 2
                assert worth(after) == -1
        words, moment = summary(record, remarks)
        assert moment == max(slips, default=None)
        start = "A draw. The last slip" if record.winner is None else "Play decided"
        assert str(words).startswith(start)
    assert kinds == {"", "can now", "forced", "fork"}


def test_a_win_that_was_there_for_the_taking():
    board = parse_board("XX./OO./...")
    event = Happening(board, 5, board.play(5))
    words = TICTACTOE.analyst.commentator.remark(event, NAMES, Event()).words
    assert str(words) == f"Ann could have won at once with {board.cell_name(2)}."


def chance_of_an_alarm(win, games):
    """Exactly, for someone who looks after every game."""
    quiet = {0: 1.0}
    for played in range(1, games + 1):
        reached = {
            wins: quiet.get(wins - 1, 0) * win + quiet.get(wins, 0) * (1 - win)
            for wins in range(played + 1)
        }
        quiet = {w: p for w, p in reached.items() if p and not is_beyond_luck(w, played - w)}
    return 1 - sum(quiet.values())


def test_looking_after_every_game_raises_few_false_alarms_and_finds_a_real_lead():
    assert chance_of_an_alarm(0.5, 1000) < 0.01
    assert chance_of_an_alarm(0.75, 100) > 0.9


@pytest.mark.parametrize(
    ("different", "has_even_sides", "verdict"),
    [
        (1, True, "same game each time"),
        (3, True, "same few games"),
        (10**9, True, "Bo wins too often"),
        (10**9, False, "sides never swap"),
    ],
)
def test_repeated_games_and_fixed_sides_are_no_proof(different, has_even_sides, verdict):
    line, random = Scoreline(has_even_sides), Random(1)
    for games in range(50):
        assert games > 10 or "Bo" not in line.verdict(WHO)
        line.add(1, str(random.randrange(different)))
    assert verdict in line.verdict(WHO)
