"""What the graded decisions add up to: a rating for each side, and luck against skill."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ai.backgammon.cube import payoff
from ai.backgammon.engine import Engine
from ai.coach.grades import Grade
from ai.review.decision import Decision
from games.backgammon.match import Call, Match
from games.backgammon.transcript import GameLog

# The error rate that each word starts at. The steps are those that GNU Backgammon uses.
_RATINGS = {
    35: "Still learning",
    26: "Uneven",
    18: "Fair",
    12: "Good",
    8: "Strong",
    5: "Very strong",
    2: "Excellent",
    0: "Superb",
}
_UNRATED = "Not rated"
_FEWEST_DECISIONS = 3
_NOTABLE_LUCK = 0.3


class Rating(NamedTuple):
    """`error_rate` is the loss per decision that had a choice, in thousandths."""

    error_rate: float
    grade: str
    decisions: int
    counts: Counter[Grade]


def rating(decisions: Iterable[Decision], seat: int) -> Rating:
    choices = [decision for decision in decisions if decision.seat == seat and decision.had_choice]
    if not choices:
        return Rating(0.0, _UNRATED, 0, Counter())
    rate = 1000 * sum(decision.loss for decision in choices) / len(choices)
    word = next(word for least, word in _RATINGS.items() if round(rate, 1) >= least)
    if len(choices) < _FEWEST_DECISIONS:
        word = _UNRATED
    return Rating(rate, word, len(choices), Counter(decision.grade for decision in choices))


def worst_first(decisions: Iterable[Decision]) -> list[Decision]:
    errors = (decision for decision in decisions if decision.is_error)
    return sorted(errors, key=lambda decision: -decision.loss)


def luck_word(decision: Decision) -> str:
    """`lucky`, `unlucky`, or nothing for an ordinary roll."""
    if abs(decision.luck) < _NOTABLE_LUCK:
        return ""
    return "lucky" if decision.luck > 0 else "unlucky"


def luck_text(decisions: Iterable[Decision], players: Sequence[str], word: str) -> str:
    """For example `Lucky rolls: You 2, Casual 0`."""
    rolls = Counter(decision.seat for decision in decisions if luck_word(decision) == word)
    return f"{word.capitalize()} rolls: {players[0]} {rolls[0]}, {players[1]} {rolls[1]}"


class Split(NamedTuple):
    """Seat 0's lead in points over the finished games: `result` is `luck` plus `skill`."""

    result: int
    luck: float
    skill: float


def luck_and_skill(games: Sequence[GameLog], decisions: Iterable[Decision]) -> Split | None:
    """Skill is the difference between the two sides' errors. The dice did the rest."""
    if all(game.winner is None for game in games):
        return None
    result = sum(_points_that_counted(game) for game in games)
    skill = sum(
        decision.loss * decision.before.cube * (1 if decision.seat else -1)
        for decision in decisions
        if isinstance(decision.before, Match) and games[decision.game].winner is not None
    )
    engine = Engine()
    skill += sum(_conceded(game, engine) for game in games)
    return Split(result, result - skill, skill)


def _conceded(game: GameLog, engine: Engine) -> float:
    """What seat 0 gained by a resignation, over playing the game out. No dice caused that."""
    last = game.entries[-1] if game.entries else None
    if game.winner is None or game.end.position.result() or (last and last.action is Call.PASS):
        return 0
    state = last.before if last and last.action is Call.ACCEPT else game.end
    position, stakes = state.position, state.stakes
    if state.dice:
        worth = engine.plays(position, state.dice, stakes, 1).moves[0].equity
    else:
        worth = engine.evaluate(position, stakes).equity
    got = payoff(stakes, game.points if game.winner == state.turn else -game.points)
    return (got - worth) * state.cube * (-1 if state.turn else 1)


def _points_that_counted(game: GameLog) -> int:
    if game.winner is None:
        return 0
    length = game.start.rules.length
    points = min(game.points, length - game.start.score[game.winner]) if length else game.points
    return -points if game.winner else points


def split_text(split: Split, players: Sequence[str]) -> str:
    def share(cause: str, points: float) -> str:
        if abs(points) < 0.05:
            return f"{cause} favoured neither side"
        name = players[points < 0]
        return f"{cause} gave {abs(points):.1f} points to {'you' if name == 'You' else name}"

    return f"{share('The dice', split.luck)}; {share('skill', split.skill)}."
