"""Follows a recorded game through the rules, and through the ways in which records break them."""

import math
from dataclasses import replace
from functools import reduce

from games.backgammon.match import MAX_CUBE, Action, Call, Match, Phase, Place, Play, Roll
from games.backgammon.moves import Dice, apply_step, steps_for
from games.backgammon.notation import roll_text
from games.backgammon.position import Position
from games.backgammon.transcript import Entry, FileVerdict, GameLog, Note
from games.errors import InputError
from languages import tr

MAX_GAMES, MAX_MOVES = 5_000, 100_000
"""No real file reaches these limits. Without them, many tiny games would take a minute."""
MAX_WARNINGS = 100
"""With more warnings than this, we have probably misread the file, so we refuse it."""


def check_size(games: int, moves: int) -> None:
    if games > MAX_GAMES or moves > MAX_MOVES:
        raise InputError(
            tr(
                "it passes the limit of {games:,} games or {moves:,} moves",
                games=MAX_GAMES,
                moves=MAX_MOVES,
            )
        )


def another_match(place: str) -> str:
    return tr("{place}: another match starts here; only the first is opened", place=place)


class TooIrregularError(InputError):
    """Stops reading the whole file. Any other InputError stops only the current game."""


class Recorder:
    """`place` tells where in the file the reader is. `warned` counts earlier games' warnings."""

    def __init__(self, start: Match, place: str, warned: int) -> None:
        self.start = self.match = start
        self.place = place
        self.entries: list[Entry] = []
        self.warnings: list[str] = []
        self.cut_short = False
        self._cause = ""
        self._notes: dict[Match, Note] = {}
        self._warned = warned

    def warn(self, message: str) -> str:
        if self._warned + len(self.warnings) >= MAX_WARNINGS:
            limit = tr("the file has more than {limit} irregularities", limit=MAX_WARNINGS)
            raise TooIrregularError(f"{self.place}: {limit}")
        self.warnings.append(f"{self.place}: {message}")
        return message

    def give_up(self, error: InputError) -> None:
        """Stops following this game. Its earlier moves are kept, and its result may be too."""
        if isinstance(error, TooIrregularError):
            raise error
        self.cut_short = not self.match.result
        self._cause = f"{self.place}: {error}"
        self.warn(tr("{error}; the rest of this game is left out", error=error))

    def record(self, action: Action, after: Match | None = None, flag: str = "") -> None:
        after = after or self.match.after(action)
        self.entries.append(Entry(self.match, action, flag))
        self.match = after

    def note(self, comment: str, verdict: FileVerdict | None = None) -> None:
        """Attaches what the file says about the decision that is now to be made."""
        if comment or verdict:
            self._notes[self.match] = Note(comment, verdict)

    @property
    def closed_out(self) -> bool:
        """Some programs leave out the turn of a player who cannot enter."""
        return not any(steps_for(self.match.position, die) for die in range(1, 7))

    def skip_turn(self) -> None:
        self.record(Place(self.match.position))

    def give_turn(self, seat: int) -> None:
        """For formats that name the player of every action."""
        self.accept_raise()
        match = self.match
        if match.result:
            raise InputError(tr("the game is over, but its moves go on"))
        if match.phase is Phase.DOUBLED:
            raise InputError(tr("the double before this has no answer"))
        if seat == match.turn:
            return
        if not self.entries:
            self.match = replace(match, position=match.position.swapped(), turn=seat)
            return
        if not self.closed_out:
            self.warn(tr("a turn is missing: one player acts twice in a row"))
        self.skip_turn()

    def set_board(self, position: Position) -> None:
        """`position` is seen by seat 0."""
        match = self.match
        if position == match.position_for(0):
            return
        if position.checked().result():
            raise InputError(tr("the game is over in the position that is set"))
        if self.entries:
            self.warn(tr("the file sets a new position"))
        position = position.swapped() if match.turn else position
        self.match = replace(match, position=position, phase=Phase.ROLL)

    def set_cube(self, cube: int, owner: int | None) -> None:
        match = self.match
        if (cube, owner) != (match.cube, match.owner):
            if self.entries and cube != match.cube:
                self.warn(tr("the file sets the cube to {cube}", cube=cube))
            # Only an automatic double turns the cube before the opening roll.
            phase = match.phase if owner is None else Phase.ROLL
            self.match = replace(match, cube=checked_cube(cube), owner=owner, phase=phase)

    def skip_opening(self) -> None:
        """For a game that starts with a double, say: it must come from a set-up position."""
        if self.match.phase is Phase.OPENING:
            self.match = replace(self.match, phase=Phase.ROLL)

    def roll(self, dice: Dice) -> None:
        low, high = sorted(dice)
        # Files leave out a throw that only decides who starts.
        if high == low or self.match.rules.variant.opening.starter_rolls_again:
            self.skip_opening()
        opens_for_seat_1 = self.match.phase is Phase.OPENING and self.match.turn == 1
        self.record(Roll((low, high) if opens_for_seat_1 else (high, low)))

    def play(self, action: Play | Place, written: str = "") -> None:
        """A Play is known to be legal, and a Place to be illegal."""
        match = self.match
        assert match.dice
        if isinstance(action, Play):  # The match need not check it again.
            after = reduce(apply_step, action.steps, match.position)
            self.record(action, match.after(Place(after)))
        else:
            fault = tr("illegal play of {roll}", roll=roll_text(match.dice))
            fault += written and f" ({written})"
            self.record(action, match.after(action), self.warn(fault))

    def double(self, offered: int | None = None) -> None:
        if self.match.phase is not Phase.ROLL:
            raise InputError(tr("nobody can double before the opening roll"))
        flag, cube = "", self.match.cube
        if self.match.owner == 1 - self.match.turn:
            flag = self.warn(tr("a double by the player who does not own the cube"))
        offered = checked_cube(offered or 2 * cube, least=2)
        if offered != 2 * cube:
            self.warn(tr("the cube goes from {cube} to {offered}", cube=cube, offered=offered))
            self.match = replace(self.match, cube=offered // 2)
        # Skip `Match.after`: files have doubles that our rules forbid, as with a dead cube.
        self.record(Call.DOUBLE, replace(self.match, phase=Phase.DOUBLED), flag)

    def raise_offer(self) -> None:
        """A beaver or a raccoon. Files may have more raises than our rules allow."""
        if not self.match.cube_offered:
            raise InputError(tr("the beaver answers no double"))
        checked_cube(4 * self.match.cube)
        by_doubler = self.match.phase is Phase.BEAVERED
        phase = Phase.RACCOONED if by_doubler else Phase.BEAVERED
        raised = replace(self.match.after(Call.TAKE), phase=phase)
        self.record(Call.RACCOON if by_doubler else Call.BEAVER, raised)

    def accept_raise(self) -> None:
        """Playing on accepts a beaver, so files often have no take after one."""
        if self.match.phase in (Phase.BEAVERED, Phase.RACCOONED):
            self.record(Call.TAKE)

    def points(self, stated: int | None, gained: int, cube: int | None = None) -> int:
        """The game's points. `stated` is from its result, and `gained` from the next score."""
        match, cube = self.match, cube or self.match.cube
        if self.cut_short and gained:
            return gained
        written = stated or gained or cube
        # The last game's points are often capped at what the match needed, or nonsense.
        points = cube * min(math.ceil(written / cube), max(match.stakes.payoffs))
        if match.result:
            points = match.result.points
        # Only the Jacoby rule, stated or not, makes a gammon worth a single point.
        undoubled = not match.rules.length and match.owner is None and cube == 1
        if undoubled and (1 in (stated, gained) or match.rules.jacoby):
            points = 1
        # If the result and the next score agree, trust them: automatic doubles are not written.
        if stated == gained != points:
            self.warn(
                tr(
                    "the game scores {gained}, where the board and the cube give {points}",
                    gained=gained,
                    points=points,
                )
            )
            return gained
        return points

    def log(self, winner: int | None, points: int, comment: str = "") -> GameLog:
        entries, notes, cause = tuple(self.entries), self._notes, self._cause
        return GameLog(entries, self.match, winner, points, self.cut_short, notes, comment, cause)

    def at_move(self, number: int) -> None:
        self.place = tr("game {game}, move {number}", game=self.start.game, number=number)


def checked_cube(value: int, least: int = 1) -> int:
    if value < least or value & (value - 1):
        raise InputError(tr("the cube cannot show {cube}", cube=value))
    if value > MAX_CUBE:
        raise InputError(
            tr("the cube passes {limit}, the most that Plyboard plays for", limit=MAX_CUBE)
        )
    return value
