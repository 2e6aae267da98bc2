"""Writes a match as a .mat file, in the plain form that every program reads."""

from collections.abc import Iterator
from functools import reduce

from games.backgammon.ids import Situation
from games.backgammon.match import Action, Call, Match, Phase, Place, Play, Roll
from games.backgammon.matchfile.text import column_name
from games.backgammon.moves import apply_step
from games.backgammon.notation import roll_text
from games.backgammon.position import BAR, Position, facing
from games.backgammon.transcript import GameLog, Transcript
from games.backgammon.variants import NACKGAMMON, STANDARD
from games.errors import InputError
from games.plain_text import plain_name
from languages import tr

_CELL_WIDTH = 32
_LONGEST_TAG = 200


def games_to_write(transcript: Transcript) -> list[GameLog]:
    games = [game for game in transcript.games if game.moves or game.winner is not None]
    if not games:
        raise InputError(tr("there are no moves to export yet"))
    return games


def match_text(transcript: Transcript) -> str:
    games = games_to_write(transcript)
    if any(game.start.cube > 1 and game.start.owner is None for game in games):
        raise InputError(tr("a .mat file cannot start a game with a turned cube that nobody owns"))
    rules = transcript.rules
    variant = rules.variant
    if variant == STANDARD and games[0].start.position == NACKGAMMON.start:
        variant = NACKGAMMON
    tags = {
        "Site": "Plyboard",
        "Player 1": plain_name(transcript.players[0])[:_LONGEST_TAG],
        "Player 2": plain_name(transcript.players[1])[:_LONGEST_TAG],
        **({"EventDate": f"{transcript.played_on:%Y.%m.%d}"} if transcript.played_on else {}),
        **({"Event": transcript.event[:_LONGEST_TAG]} if transcript.event else {}),
        "Variation": "NackGammon" if variant == NACKGAMMON else variant.name.title(),
        "Crawford": "On" if rules.crawford else "Off",
        "Jacoby": "On" if rules.jacoby else "Off",
        **({"Beaver": "On"} if rules.beavers else {}),
        **({} if rules.cube else {"CubeLimit": "1"}),
    }
    lines = [f'; [{key} "{value}"]' for key, value in tags.items()]
    lines += ["", f" {rules.length} point match"]
    names = [column_name(name) for name in transcript.players]
    for number, game in enumerate(games, 1):
        left, right = (f"{name} : {n}" for name, n in zip(names, game.start.score, strict=True))
        lines += ["", f" Game {number}", f" {left:<{_CELL_WIDTH + 3}}  {right}"]
        lines += _rows(game, variant.start)
    return "\n".join(lines) + "\n"


def _rows(game: GameLog, board: Position) -> list[str]:
    """A row keeps its padding: GNU Backgammon misreads one that ends before the right column."""
    rows: list[str] = []
    number, last_seat = 0, None
    for seat, text in _cells(game, board):
        if seat is None:
            rows.append(text)
        elif (last_seat, seat) == (0, 1):
            rows[-1] += text
        else:
            number += 1
            left, right = ("", text) if seat else (text, "")
            rows.append(f"{number:3}) {left:<{_CELL_WIDTH}} {right}")
        last_seat = seat
    if game.winner is not None:
        won = f" Wins {game.points} point{'s' * (game.points != 1)}"
        if 0 < game.start.rules.length <= game.start.score[game.winner] + game.points:
            won += " and the match"
        if (last_seat, game.winner) == (0, 1):
            rows[-1] += won
        else:
            rows.append(" " * (5 + game.winner * (_CELL_WIDTH + 1)) + won.ljust(_CELL_WIDTH + 1))
    return rows


def _cells(game: GameLog, board: Position) -> Iterator[tuple[int | None, str]]:
    """Each cell's column and text. The column is None for a line that sets the board."""
    for index, (before, action, _) in enumerate(game.entries):
        seat, roll = before.turn, roll_text(before.dice) if before.dice else ""
        if before.position_for(0) != board or (not index and not before.is_at_start):
            yield None, _set_position(before)
        board = board_left_by(before, action)
        if not index and before.phase is Phase.DOUBLED:
            yield seat, f" Doubles => {2 * before.cube}"
        match action:
            case Play(steps):
                play = " ".join(f"{step.source}/{step.target}{'*' * step.hit}" for step in steps)
                yield seat, f"{roll}: {play}"
            case Place(after) if after == before.position:
                # Readers need a roll even for a closed-out turn whose dice were never thrown.
                yield seat, f"{roll or '66'}: "
            case Place(after):
                yield seat, f"{roll}: {_as_board(game, index, before, after)}"
            case Call.DOUBLE:
                yield seat, f" Doubles => {2 * before.cube}"
            case Call.BEAVER:
                yield before.actor, f" Beavers => {4 * before.cube}"
            case Call.RACCOON:
                yield before.actor, f" Raccoons => {4 * before.cube}"
            case Call.PASS:
                yield before.actor, " Drops"
            case Call.TAKE:
                yield before.actor, " Takes"


def board_left_by(before: Match, action: Action) -> Position:
    """The board after the action, seen by seat 0, the left player."""
    after = action.after if isinstance(action, Place) else before.position
    if isinstance(action, Play):
        after = reduce(apply_step, action.steps, after)
    return after.swapped() if before.turn else after


def _set_position(match: Match) -> str:
    left = Situation(match.position_for(0), match.stakes_for(0))
    cube = (match.cube.bit_length() - 1) * -left.stakes.owner.value
    return f"; Set Pos={left.checker_field(left.position)}/{cube}"


def _as_board(game: GameLog, index: int, before: Match, after: Position) -> str:
    """Snowie's way to set the board: the match's state, 26 counts, and the next roll."""
    mine, theirs = after
    waiting = 1 - before.turn
    later = (game.entries[n].action for n in range(index, len(game.entries)))
    next_roll = next((action.dice for action in later if isinstance(action, Roll)), (0, 0))
    fields = (
        *(before.rules.length, int(before.rules.jacoby), 1, 0, before.turn, "_", "_"),
        *(int(before.crawford), before.score[waiting], before.score[before.turn], before.cube),
        before.stakes_for(waiting).owner.value,
        -mine[BAR],
        *(theirs[point] - mine[facing(point)] for point in range(1, BAR)),
        theirs[BAR],
        *next_roll,
    )
    return f"Illegal play ({';'.join(map(str, fields))};)"
