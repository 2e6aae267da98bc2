"""A program that recomputes a game's rolls from its seed, and needs nothing from Plyboard."""

from games.backgammon.match import Match, Phase, Roll
from play.kits.backgammon.kit import trades_turns
from play.record import Record

_SCRIPT = """\
import hashlib

SEED = "{seed}"
PLAYED = {{  # the rolls that each game had
{played}}}
OPENED = {opened}  # the games that began with one die each
TRADED = {traded}  # the games whose turns came in the order 2, 1, 4, 3...


def faces(game, turn):
    data = f"{{SEED}}:{{game}}:{{turn}}".encode()
    while True:
        data = hashlib.sha256(data).digest()
        yield from (byte % 6 + 1 for byte in data if byte < 252)


def roll(game, turn):
    is_opening = turn == 1 and game in OPENED
    if game in TRADED:
        turn += 1 if turn % 2 else -1
    dice = faces(game, turn)
    first, second = next(dice), next(dice)
    while is_opening and first == second:  # an opening roll is never a double
        first, second = next(dice), next(dice)
    return {order}


print("Fingerprint:", hashlib.sha256(SEED.encode()).hexdigest())
for game, played in PLAYED.items():
    rolls = [roll(game, turn) for turn in range(1, len(played.split()) + 1)]
    print(f"Game {{game}}:", *rolls)
    print("These are the rolls that were played." if rolls == played.split() else "THEY DIFFER.")
"""


def rolls_of(record: Record) -> dict[int, list[str]]:
    """Each game's rolls, such as `35`, with the dice in the order in which they were drawn."""
    games: dict[int, list[str]] = {}
    for before, action, _ in record.events():
        if isinstance(before, Match) and isinstance(action, Roll):
            games.setdefault(before.game, []).append("{}{}".format(*action.dice))
    return games


def dice_script(record: Record) -> str:
    """It prints the fingerprint and every roll, and compares them with those of the record."""
    games = rolls_of(record).items()
    played = "".join(f'    {game}: "{" ".join(rolls)}",\n' for game, rolls in games)
    starts = {state.game: state for state in reversed(record.states)}
    opened = sorted(game for game, start in starts.items() if start.phase is Phase.OPENING)
    traded = sorted(
        game
        for game, start in starts.items()
        if trades_turns(start, record.swapped, set_up=bool(record.setup.start))
    )
    order = 'f"{first}{second}"'
    if record.swapped:
        order = f'f"{{second}}{{first}}" if is_opening else {order}  # the dice were swapped'
    seed = record.seed
    return _SCRIPT.format(seed=seed, played=played, opened=opened, traded=traded, order=order)
