"""A turn as a person types it: a roll, a move, or both, as in `31: 8/5 6/5`."""

import re
import unicodedata

from games.backgammon.match import Play
from games.backgammon.matchfile.plays import read_play
from games.backgammon.moves import Dice, legal_moves
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, pip_count, rearmost
from games.errors import InputError
from languages import tr

_DIE_AND_DIE = r"([0-9]) ?[-–,]? ?([0-9])"
_ROLL = re.compile(rf"{_DIE_AND_DIE}(?: ?:|$| (?![/-]))")
_ROLL_BEFORE_A_MOVE = re.compile(rf"{_DIE_AND_DIE} ?:|([0-9])([0-9])(?:$| (?![/-]))")
"""Once the dice are known, `6-5` is a step and not a roll."""
_MARKED_HIT = re.compile(r"([0-9]+) ?(?:\([1-4]\))? ?\*")


def split_turn(text: str, has_rolled: bool) -> tuple[Dice | None, str]:
    """The roll that the text starts with, if any, and the rest.

    >>> split_turn("31: 8/5 6/5", False), split_turn("6-5", False), split_turn("6-5", True)
    (((3, 1), '8/5 6/5'), ((6, 5), ''), (None, '6-5'))
    """
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if not (found := (_ROLL_BEFORE_A_MOVE if has_rolled else _ROLL).match(text)):
        return None, text
    first, second = (int(digit) for digit in found.groups() if digit)
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise InputError(tr("A die shows 1 to 6."))
    return (first, second), text[found.end() :].strip()


def typed_play(position: Position, dice: Dice, text: str) -> Play:
    """The legal play that the text means, or an InputError that says why there is none."""
    play = read_play(position, dice, text)
    if not isinstance(play, Play):
        raise InputError(_why_not(position, dice, play.after))
    if len(set(_MARKED_HIT.findall(text))) > sum(step.hit for step in play.steps):
        raise InputError(tr("Nothing is hit at the *. Name the point, as in 24/18*/13."))
    return play


def _why_not(position: Position, dice: Dice, after: Position) -> str:
    legal = [move.after.mine for move in legal_moves(position, dice)]
    if legal == [position.mine]:
        return tr("This roll cannot be played.")
    if legal.count(after.mine) > 1:
        return tr("It can hit on the way. Name the point, as in 24/18*/13.")
    if after.mine[BAR] > max(side[BAR] for side in legal):
        return tr("A checker on the bar must enter before any other moves.")
    if after.mine[OFF] > position.mine[OFF] and rearmost(after.mine) > HOME_POINTS:
        return tr("You can bear off only when all your checkers are in your home board.")
    roll, moved = f"{max(dice)}-{min(dice)}", pip_count(position.mine) - pip_count(after.mine)
    if moved <= 0 and after != position:
        return tr("Checkers only move forward, towards their home board.")
    if pip_count(after.mine) > max(map(pip_count, legal)):
        return tr("That leaves part of the roll {dice} unplayed.", dice=roll)
    return tr("The roll {dice} cannot make those steps.", dice=roll)
