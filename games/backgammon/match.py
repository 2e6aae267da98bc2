"""A whole match: whose turn it is, the cube, resignations and the score.

The players are seats 0 and 1. A match never changes; `after(action)` gives the next one.

>>> match = Match.new().after(Roll((3, 1)))
>>> match.turn, match.phase
(0, <Phase.MOVE: 'move'>)
"""

from dataclasses import dataclass, replace
from enum import Enum

from games.backgammon.moves import Dice, Step, apply_step, dice_to_play, legal_moves, steps_for
from games.backgammon.position import Position
from games.backgammon.stakes import Owner, Stakes
from games.backgammon.variants import STANDARD, TAVLA, Variant
from games.errors import InputError
from languages import tr

MAX_CUBE = 4096


@dataclass(frozen=True)
class Rules:
    """The default is one game with no cube. With the cube, length 0 is unlimited play.

    With `beavers`, in unlimited play, a player who is doubled may at once double again and keep
    the cube. The doubler may answer by doubling once more, a raccoon; the cube stays where it is.
    """

    length: int = 0
    cube: bool = False
    jacoby: bool = False
    crawford: bool = True
    beavers: bool = False
    variant: Variant = STANDARD

    def __post_init__(self) -> None:
        if self.cube:
            check_allows_cube(self.variant)

    @property
    def single_game(self) -> bool:
        return not self.cube and not self.length

    @property
    def are_widely_known(self) -> bool:
        """Whether other programs can be trusted to follow these rules in a match file."""
        return self.cube or (self.single_game and self.variant != TAVLA)

    @property
    def unlimited(self) -> bool:
        return self.cube and not self.length


def check_allows_cube(variant: Variant) -> None:
    if not variant.allows_cube:
        raise InputError(tr("{variant} has no doubling cube", variant=variant.name))


SINGLE_GAME = Rules()
TAVLA_MATCH = Rules(5, variant=TAVLA)


class Phase(Enum):
    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    DOUBLED = "doubled"
    BEAVERED = "beavered"
    RACCOONED = "raccooned"
    RESIGNING = "resigning"
    GAME_OVER = "game over"
    MATCH_OVER = "match over"


@dataclass(frozen=True)
class Roll:
    """In the opening, seat 0's die comes first, and the two differ."""

    dice: Dice


@dataclass(frozen=True)
class Play:
    """A whole turn, in the order in which it was made. A blocked turn has no steps."""

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Place:
    """An illegal play from a match file. `after` is the board it leaves, seen by the mover."""

    after: Position


@dataclass(frozen=True)
class Resign:
    """An offer to give up a single game (1), a gammon (2) or a backgammon (3)."""

    seat: int
    size: int


class Call(Enum):
    """The actions that need no details."""

    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"
    ACCEPT = "accept"
    REFUSE = "refuse"
    NEXT_GAME = "next game"
    END_SESSION = "end session"
    BEAVER = "beaver"
    RACCOON = "raccoon"


Action = Roll | Play | Place | Resign | Call


class WonBy(Enum):
    BORNE_OFF = "borne off"
    PASSED = "passed"
    RESIGNED = "resigned"


@dataclass(frozen=True)
class GameResult:
    winner: int
    points: int
    size: int
    ending: WonBy


@dataclass(frozen=True)
class Match:
    """`position` is seen by `turn`, the seat on roll. An open offer does not change `turn`.

    While a double, a beaver or a raccoon is open, a pass costs `cube` and a take doubles it.
    """

    rules: Rules
    position: Position
    turn: int = 0
    phase: Phase = Phase.OPENING
    dice: Dice | None = None
    cube: int = 1
    owner: int | None = None
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    game: int = 1
    rolls: int = 0
    """How many rolls this game has seen."""
    offer: Resign | None = None
    result: GameResult | None = None

    @staticmethod
    def new(rules: Rules = SINGLE_GAME, score: tuple[int, int] = (0, 0)) -> "Match":
        """A match at this score, before the opening roll."""
        return Match(rules, rules.variant.start, score=score)

    @staticmethod
    def from_position(
        position: Position, stakes: Stakes, dice: Dice | None = None, turn: int = 0
    ) -> "Match":
        """A match that starts in mid-game. The arguments are seen by `turn`, who is on roll."""
        if position.checked().result():
            raise InputError(tr("this game is already over"))
        length, scores = stakes.match_length, (stakes.my_score, stakes.their_score)
        if length and max(scores) >= length:
            raise InputError(
                tr(
                    "a score of {score} has already won a {length}-point match",
                    score=max(scores),
                    length=length,
                )
            )
        if stakes.crawford and (not length or length - 1 not in scores):
            raise InputError(tr("the Crawford game needs one player to be a point from winning"))
        if stakes.cube < 1 or stakes.cube & (stakes.cube - 1):
            raise InputError(tr("the cube cannot show {cube}", cube=stakes.cube))
        jacoby, beavers = stakes.jacoby and not length, stakes.beavers and not length
        return Match(
            Rules(length, not stakes.cubeless, jacoby, beavers=beavers, variant=stakes.variant),
            position,
            turn,
            Phase.MOVE if dice else Phase.ROLL,
            dice and _checked_dice(dice),
            stakes.cube,
            {Owner.CENTRE: None, Owner.MINE: turn, Owner.THEIRS: 1 - turn}[stakes.owner],
            (scores[turn], scores[1 - turn]),
            stakes.crawford,
        )

    @property
    def actor(self) -> int | None:
        """The seat that must act; None for the opening roll and after a game."""
        if self.offer:
            return 1 - self.offer.seat
        if self.phase in (Phase.DOUBLED, Phase.RACCOONED):
            return 1 - self.turn
        return self.turn if self.phase in (Phase.ROLL, Phase.MOVE, Phase.BEAVERED) else None

    @property
    def stakes(self) -> Stakes:
        """As the seat on roll sees them."""
        return self.stakes_for(self.turn)

    def stakes_for(self, seat: int) -> Stakes:
        return Stakes(
            self.cube,
            {None: Owner.CENTRE, seat: Owner.MINE, 1 - seat: Owner.THEIRS}[self.owner],
            self.rules.length,
            self.score[seat],
            self.score[1 - seat],
            self.crawford,
            self.rules.jacoby,
            cubeless=not self.rules.cube,
            beavers=self.rules.beavers and self.rules.unlimited,
            payoffs=self.rules.variant.payoffs,
        )

    @property
    def is_at_start(self) -> bool:
        """Whether a game can begin like this without a set-up position."""
        variant = self.rules.variant
        is_first_roll = self.phase is Phase.ROLL and self.position == variant.start
        return self.phase is Phase.OPENING or (is_first_roll and any(variant.opening))

    def position_for(self, seat: int) -> Position:
        return self.position if seat == self.turn else self.position.swapped()

    @property
    def may_double(self) -> bool:
        return self.phase is Phase.ROLL and self.stakes.may_double() and self.cube < MAX_CUBE

    @property
    def cube_offered(self) -> bool:
        """Whether a double, a beaver or a raccoon awaits its answer."""
        return self.phase in (Phase.DOUBLED, Phase.BEAVERED, Phase.RACCOONED)

    @property
    def may_beaver(self) -> bool:
        return self.phase is Phase.DOUBLED and self._may_raise_the_offer

    @property
    def may_raccoon(self) -> bool:
        return self.phase is Phase.BEAVERED and self._may_raise_the_offer

    @property
    def _may_raise_the_offer(self) -> bool:
        return self.stakes.beavers and 4 * self.cube <= MAX_CUBE

    def after(self, action: Action) -> "Match":
        """The match after an action, or an InputError if the rules do not allow it now."""
        match self.phase, action:
            case Phase.OPENING, Roll(dice):
                return self._opened(_checked_dice(dice))
            case Phase.ROLL, Roll(dice):
                dice = _checked_dice(dice)
                return replace(self, phase=Phase.MOVE, dice=dice, rolls=self.rolls + 1)
            case Phase.MOVE, Play(steps):
                return self._turn_ended(self._played(steps))
            case Phase.MOVE | Phase.ROLL, Place(after):
                return self._turn_ended(after.checked())
            case Phase.ROLL, Call.DOUBLE if self.may_double:
                return replace(self, phase=Phase.DOUBLED)
            case _, Call.TAKE if self.cube_offered:
                return replace(self, phase=Phase.ROLL, cube=2 * self.cube, owner=1 - self.turn)
            case _, Call.BEAVER if self.may_beaver:
                return replace(self.after(Call.TAKE), phase=Phase.BEAVERED)
            case _, Call.RACCOON if self.may_raccoon:
                return replace(self.after(Call.TAKE), phase=Phase.RACCOONED)
            case Phase.DOUBLED | Phase.RACCOONED, Call.PASS:
                return self._won(self.turn, 1, WonBy.PASSED)
            case Phase.BEAVERED, Call.PASS:
                return self._won(1 - self.turn, 1, WonBy.PASSED)
            case Phase.ROLL | Phase.MOVE, Resign(0 | 1, 1 | 2 | 3) as offer:
                offer = replace(offer, size=min(offer.size, self.stakes.largest_win))
                return replace(self, phase=Phase.RESIGNING, offer=offer)
            case Phase.RESIGNING, Call.ACCEPT if self.offer:
                return self._won(1 - self.offer.seat, self.offer.size, WonBy.RESIGNED)
            case Phase.RESIGNING, Call.REFUSE:
                return replace(self, phase=Phase.MOVE if self.dice else Phase.ROLL, offer=None)
            case Phase.GAME_OVER, Call.NEXT_GAME:
                return self._next_game()
            case Phase.GAME_OVER, Call.END_SESSION if self.rules.unlimited:
                return replace(self, phase=Phase.MATCH_OVER)
        name = action.value if isinstance(action, Call) else type(action).__name__.lower()
        raise InputError(
            tr("“{name}” is not allowed at this point ({phase})", name=name, phase=self.phase.value)
        )

    def _opened(self, dice: Dice) -> "Match":
        if dice[0] == dice[1]:
            raise InputError(tr("the opening roll cannot be a double"))
        turn = 0 if dice[0] > dice[1] else 1
        opened = replace(self, position=self.position_for(turn), turn=turn, rolls=1)
        if self.rules.variant.opening.starter_rolls_again:
            return replace(opened, phase=Phase.ROLL)
        return replace(opened, phase=Phase.MOVE, dice=dice)

    def _played(self, steps: tuple[Step, ...]) -> Position:
        assert self.dice
        unused = list(dice_to_play(self.dice))
        position = self.position
        for step in steps:
            if step.die not in unused or step not in steps_for(position, step.die):
                raise InputError(
                    tr(
                        "{source}/{target} is not a legal step",
                        source=step.source,
                        target=step.target,
                    )
                )
            unused.remove(step.die)
            position = apply_step(position, step)
        if unused and all(move.after != position for move in legal_moves(self.position, self.dice)):
            raise InputError(tr("as much of the roll as possible must be played"))
        return position

    def _turn_ended(self, after: Position) -> "Match":
        if result := after.result():
            winner = self.turn if result > 0 else 1 - self.turn
            return replace(self, position=after)._won(winner, abs(result), WonBy.BORNE_OFF)
        return replace(
            self, position=after.swapped(), turn=1 - self.turn, phase=Phase.ROLL, dice=None
        )

    def _won(self, winner: int, size: int, ending: WonBy) -> "Match":
        points, size = self.stakes.points_for(size), min(size, self.stakes.largest_win)
        score = (self.score[0] + points * (winner == 0), self.score[1] + points * (winner == 1))
        is_last = self.rules.single_game or 0 < self.rules.length <= score[winner]
        return replace(
            self,
            phase=Phase.MATCH_OVER if is_last else Phase.GAME_OVER,
            dice=None,
            score=score,
            offer=None,
            result=GameResult(winner, points, size, ending),
        )

    def _next_game(self) -> "Match":
        assert self.result
        winner = self.result.winner
        one_away = self.rules.length - 1
        # The Crawford game is the one after either player first comes within a point of winning.
        first_there = self.score[winner] == one_away and self.score[1 - winner] < one_away
        crawford = self.rules.cube and self.rules.crawford and first_there
        match = replace(Match.new(self.rules, self.score), crawford=crawford, game=self.game + 1)
        if self.rules.variant.opening.winner_starts_next:
            return replace(match, turn=winner, phase=Phase.ROLL)
        return match


def _checked_dice(dice: Dice) -> Dice:
    if len(dice) != 2 or not all(1 <= die <= 6 for die in dice):
        raise InputError(tr("a roll is two dice, each from 1 to 6"))
    return dice
