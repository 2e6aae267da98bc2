"""A record in words: the list of moves, and how a game ended."""

from itertools import islice
from typing import NamedTuple

from ai.coach.wording import counted
from games.backgammon.match import SIZE_NAMES, Call, Ending, Match, Play, Resign
from games.backgammon.moves import Dice
from games.backgammon.notation import move_text
from games.tictactoe import Board
from play.record import Event, Record, actor

_CALLS = {Call.TAKE: "Takes", Call.PASS: "Passes", Call.ACCEPT: "Accepts", Call.REFUSE: "Plays on"}


class Entry(NamedTuple):
    """One row of the move list. A row with no seat is a heading."""

    action_index: int
    seat: int | None
    roll: str
    text: str


def entries(record: Record, start: int = 0) -> list[Entry]:
    """The rows for the actions from `start` on."""
    events = islice(enumerate(record.events()), start, None)
    return [Entry(index, *row) for index, event in events if (row := _row(event))]


def _row(event: Event) -> tuple[int | None, str, str] | None:
    before, action, after = event
    seat = actor(before)
    if isinstance(before, Board) or isinstance(after, Board):
        assert isinstance(before, Board) and isinstance(action, int)
        return seat, f"{before.size**2 - before.empty_count + 1}.", before.cell_name(action)
    if isinstance(action, Play) and before.dice:
        return seat, dashed(before.dice), move_text(action.steps)
    if isinstance(action, Resign):
        return action.seat, "", f"Resigns a {SIZE_NAMES[action.size]}"
    if action is Call.DOUBLE:
        return seat, "", f"Doubles to {2 * before.cube}"
    if action is Call.NEXT_GAME:
        return None, "", f"Game {after.game}  ·  {after.score[0]}–{after.score[1]}"
    return (seat, "", _CALLS[action]) if isinstance(action, Call) and action in _CALLS else None


def recalled(record: Record, index: int) -> str:
    """One row of the move list, as a sentence."""
    before, action = record.states[index], record.actions[index]
    seat, _, text = _row(Event(before, action, record.states[index + 1])) or (None, "", "")
    if seat is None:
        return f"{text}."
    name = record.setup.names[seat]
    if isinstance(action, Play) and isinstance(before, Match) and before.dice:
        outcome = f"played {text}" if action.steps else "could not move"
        return f"{name} rolled {dashed(before.dice)} and {outcome}."
    return f"{name} played {text}." if isinstance(action, int) else f"{name}: {text.lower()}."


def news(record: Record) -> str:
    """What a player could easily miss about the other side's last action; often nothing."""
    if not record.actions or (seat := actor(record.states[-2])) in (None, actor(record.state)):
        return ""
    action, name = record.actions[-1], record.setup.names[seat or 0]
    if isinstance(action, Play) and (hits := sum(step.hit for step in action.steps)):
        return f"{name} hit {'a checker' if hits == 1 else f'{hits} checkers'}."
    if action == Play(()):
        return f"{name} could not move."
    if action is Call.TAKE:
        return f"{says(name, 'take')} the cube."
    return f"{says(name, 'refuse')} the resignation." if action is Call.REFUSE else ""


def dashed(dice: Dice) -> str:
    """To a newcomer, `65` would be a number."""
    return f"{max(dice)}-{min(dice)}"


def says(name: str, verb: str) -> str:
    """`You win`, but `Casual wins`."""
    if name == "You":
        return f"You {verb}"
    return f"{name} {verb}{'es' if verb.endswith('s') else 's'}"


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
        return f"{wins} the match", how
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
