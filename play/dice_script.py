"""A program that recomputes a game's rolls from its seed, and needs nothing from Plyboard."""

from games.backgammon.match import Match
from play.record import Record

_SCRIPT = """\
import hashlib

SEED = "{seed}"
ROLLS = {rolls}  # game: how many rolls it had


def faces(game, turn):
    data = f"{{SEED}}:{{game}}:{{turn}}".encode()
    while True:
        data = hashlib.sha256(data).digest()
        yield from (byte % 6 + 1 for byte in data if byte < 252)


print("fingerprint", hashlib.sha256(SEED.encode()).hexdigest())
for game, count in ROLLS.items():
    for turn in range(1, count + 1):
        dice = faces(game, {turn})
        first, second = next(dice), next(dice)
        while {opening} and first == second:  # an opening roll is never a double
            first, second = next(dice), next(dice)
        print("game", game, "turn", turn, "roll", {order})
"""


def dice_script(record: Record) -> str:
    """It prints the fingerprint, then every roll of the record in order."""
    rolls = {state.game: state.rolls for state in record.states if isinstance(state, Match)}
    opening = "turn == 1 and game > 1" if record.setup.start else "turn == 1"
    turn, order = "turn", "first, second"
    if record.swapped:
        order = f"*((second, first) if {opening} else (first, second))"
    if record.swapped and record.setup.start:
        turn = "turn if game > 1 else turn + 1 if turn % 2 else turn - 1"
    return _SCRIPT.format(seed=record.seed, rolls=rolls, turn=turn, opening=opening, order=order)
