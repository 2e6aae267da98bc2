"""A record in words: the list of moves, and how a game ended."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.coach.wording import counted
from games.backgammon.match import SIZE_NAMES, Call, Ending, Match, Play, Resign
from games.backgammon.notation import move_text, roll_text
from games.tictactoe import Board
from play.record import Event, Record, actor

_CALLS = {Call.TAKE: "Takes", Call.PASS: "Passes", Call.ACCEPT: "Accepts", Call.REFUSE: "Plays on"}


class Entry(NamedTuple):
    """One row of the move list. A row with no seat is a heading."""

    seat: int | None
    roll: str
    text: str


def entries(record: Record) -> list[Entry]:
    return [entry for event in record.events() for entry in _entries(event)]


def _entries(event: Event) -> Iterator[Entry]:
    before, action, after = event
    seat = actor(before)
    if isinstance(before, Board) or isinstance(after, Board):
        assert isinstance(before, Board) and isinstance(action, int)
        yield Entry(seat, f"{before.size**2 - before.empty_count + 1}.", before.cell_name(action))
    elif isinstance(action, Play) and before.dice:
        yield Entry(seat, roll_text(before.dice), move_text(action.steps))
    elif isinstance(action, Resign):
        yield Entry(action.seat, "", f"Resigns a {SIZE_NAMES[action.size]}")
    elif action is Call.DOUBLE:
        yield Entry(seat, "", f"Doubles to {2 * before.cube}")
    elif action is Call.NEXT_GAME:
        yield Entry(None, "", f"Game {after.game}  ·  {score_text(after)}")
    elif isinstance(action, Call) and action in _CALLS:
        yield Entry(seat, "", _CALLS[action])


def says(name: str, verb: str) -> str:
    """`You win`, but `Casual wins`."""
    if name == "You":
        return f"You {verb}"
    return f"{name} {verb}{'es' if verb.endswith('s') else 's'}"


def score_text(match: Match) -> str:
    return f"{match.score[0]}–{match.score[1]}"


def verdict(record: Record) -> tuple[str, str]:
    """A headline and a sentence for the game or the match that has just ended."""
    state, names = record.state, record.setup.names
    if isinstance(state, Board):
        if record.winner is None:
            return "A draw", "The board is full, and nobody has a line."
        run = "Three" if state.size == 3 else "Four"
        return says(names[record.winner], "win"), f"{run} in a row for {state.winner()}."
    assert state.result
    if record.finished and state.rules.unlimited:
        leader = record.winner
        headline = "All square" if leader is None else f"{says(names[leader], 'win')} the session"
        return headline, f"{_standing(state)} after {counted(state.game, 'game')}."
    wins, how = says(names[state.result.winner], "win"), _how(state, names)
    if state.rules.single_game:
        return (
            wins if state.result.size == 1 else f"{wins} a {SIZE_NAMES[state.result.size]}"
        ), how
    if record.finished:
        return f"{wins} the match", f"{how} The final score is {_standing(state)}."
    return f"{wins} {counted(state.result.points, 'point')}", how


def _standing(match: Match) -> str:
    return f"{max(match.score)}–{min(match.score)}"


def _how(match: Match, names: tuple[str, str]) -> str:
    assert match.result
    winner, loser = names[match.result.winner], names[1 - match.result.winner]
    size = match.result.size
    if match.result.ending is Ending.PASSED:
        return f"{loser} passed the double."
    if match.result.ending is Ending.RESIGNED:
        return f"{loser} resigned{'' if size == 1 else f' a {SIZE_NAMES[size]}'}."
    if size == 1:
        return f"{winner} bore off all fifteen checkers first."
    why = "had not borne off a checker" if size == 2 else "had none off and one still far behind"
    if match.result.points == match.cube:
        return f"{loser} {why}, but by the Jacoby rule that only counts once the cube is turned."
    return f"{loser} {why}, so the game counts {'double' if size == 2 else 'triple'}."
