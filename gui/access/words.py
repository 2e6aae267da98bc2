"""What a screen reader is told of the games, in whole sentences that are never drawn."""

from collections.abc import Iterable, Sequence

from play.events import Name

_ENDINGS = (".", "?", "!", "…", ":")


def in_turn(texts: Iterable[str]) -> str:
    """One after another. A title gets a full stop, so that the voice pauses after it."""
    pieces = (text.replace("  ·  ", ", ").strip() for text in texts)
    return " ".join(text if text.endswith(_ENDINGS) else f"{text}." for text in pieces if text)


def _listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


# Any game


def board_key() -> str:
    return "Read the board aloud"


def board() -> str:
    return "Board"


def taken_back() -> str:
    return "The move is taken back."


# Tic-tac-toe


def squares_introduction(size: int, mark: str | None) -> str:
    """`mark` is that of the one person who plays, if there is just one."""
    return in_turn(
        [
            f"You play {mark}." if mark else "",
            f"The board has {size} rows and {size} columns, with a1 at the top left.",
            "The arrow keys choose a square, Enter plays there, and F2 reads the board.",
        ]
    )


def square(name: str, mark: str | None) -> str:
    return f"{name}: {mark}" if mark else f"{name}: empty"


def squares_of(mark: str, names: Sequence[str]) -> str:
    return f"{mark} is on {_listed(names)}." if names else f"{mark} has no square."


def empty_squares(names: Sequence[str]) -> str:
    return f"Still empty: {_listed(names)}." if names else "The board is full."


def marked(name: Name, mark: str, square: str) -> str:
    return name.says(
        "You put {mark} on {square}.", "{name} put {mark} on {square}.", mark=mark, square=square
    )


# Backgammon. Seat 0 has the light checkers.


def points_introduction(seat: int | None) -> str:
    """`seat` is that of the one person who plays, if there is just one."""
    sides = {
        0: "You play Light, and move from point 24 towards point 1.",
        1: "You play Dark, and move from point 24 towards point 1.",
        None: "Light and Dark each move from their own point 24 towards point 1.",
    }
    return in_turn([sides[seat], "F2 reads the board."])


def walk_key(forward: bool) -> str:
    return "Read the next point" if forward else "Read the point before"


def point(number: int, seat: int, count: int) -> str:
    if not count:
        return f"Point {number}: empty"
    if count == 1:
        return f"Point {number}: 1 dark checker" if seat else f"Point {number}: 1 light checker"
    if seat:
        return f"Point {number}: {count} dark checkers"
    return f"Point {number}: {count} light checkers"


def bar(seat: int, count: int) -> str:
    return f"Dark’s bar: {count}" if seat else f"Light’s bar: {count}"


def tray(seat: int, count: int) -> str:
    return f"Dark’s tray: {count} borne off" if seat else f"Light’s tray: {count} borne off"


def can_start_here() -> str:
    return "A checker can move from here."


def can_land_here(hits: bool) -> str:
    return "The checker can hit here." if hits else "The checker can go here."


def side(seat: int, piles: Iterable[tuple[int, int]]) -> str:
    """`piles` are points, each with its number of checkers."""
    where = _listed(f"{count} on {number}" for number, count in piles)
    if not where:
        return "Dark has none on the points." if seat else "Light has none on the points."
    return f"Dark has {where}." if seat else f"Light has {where}."


def pips(light: int, dark: int) -> str:
    return f"The pip counts are {light} for Light and {dark} for Dark."


def cube(value: int, owner: int | None, offered: bool) -> str:
    if offered:
        return f"The cube is offered at {value}."
    if owner is None:
        return f"The cube is in the middle, at {value}."
    return f"Dark owns the cube, at {value}." if owner else f"Light owns the cube, at {value}."


def last_roll(seat: int, one: int, other: int) -> str:
    return f"Dark rolled {one} and {other}." if seat else f"Light rolled {one} and {other}."


def dice_left(dice: Sequence[int]) -> str:
    return f"Left to play: {_listed(dice)}." if dice else "The move is complete."


def picked_up(number: int | None, targets: Sequence[int], can_bear_off: bool) -> str:
    """`number` is None for the bar."""
    if number is None:
        return f"The checker on the bar can go to {_listed(targets)}."
    if not targets:
        return f"The checker on {number} can be borne off."
    if can_bear_off:
        return f"The checker on {number} can go to {_listed(targets)}, or be borne off."
    return f"The checker on {number} can go to {_listed(targets)}."


def rolled(name: Name, high: int, low: int) -> str:
    if high == low:
        return name.says("You rolled double {die}.", "{name} rolled double {die}.", die=high)
    return name.says(
        "You rolled {high} and {low}.", "{name} rolled {high} and {low}.", high=high, low=low
    )


def won_opening(name: Name, high: int, low: int) -> str:
    return name.says(
        "You start, with {high} and {low}.",
        "{name} starts, with {high} and {low}.",
        high=high,
        low=low,
    )


def stepped(name: Name, start: int | None, end: int | None, hit: bool) -> str:
    """A `start` of None is the bar, and an `end` of None is the tray."""
    if end is None:
        ways = "You bore off from {start}.", "{name} bore off from {start}."
    elif start is None and hit:
        ways = "You entered on {end}, and hit.", "{name} entered on {end}, and hit."
    elif start is None:
        ways = "You entered on {end}.", "{name} entered on {end}."
    elif hit:
        ways = (
            "You moved from {start} to {end}, and hit.",
            "{name} moved from {start} to {end}, and hit.",
        )
    else:
        ways = "You moved from {start} to {end}.", "{name} moved from {start} to {end}."
    return name.says(*ways, start=start, end=end)


def blocked(name: Name) -> str:
    return name.says("You cannot move.", "{name} cannot move.")


def turn_ended(name: Name) -> str:
    return name.says("Your turn is over.", "{name} has moved.")


_CALLS = {
    "double": ("You double to {cube}.", "{name} doubles to {cube}."),
    "beaver": ("You beaver to {cube}.", "{name} beavers to {cube}."),
    "raccoon": ("You raccoon to {cube}.", "{name} raccoons to {cube}."),
    "take": ("You take. The cube is at {cube}.", "{name} takes. The cube is at {cube}."),
    "pass": ("You pass.", "{name} passes."),
    "accept": ("You accept the resignation.", "{name} accepts the resignation."),
    "refuse": ("You refuse the resignation.", "{name} refuses the resignation."),
}


def called(name: Name, call: str, cube: int) -> str:
    """`call` is the value of a backgammon `Call`."""
    return name.says(*_CALLS[call], cube=cube) if call in _CALLS else ""


def resigned(name: Name, size: int) -> str:
    ways = {
        1: ("You offer to resign the game.", "{name} offers to resign the game."),
        2: ("You offer to resign a gammon.", "{name} offers to resign a gammon."),
        3: ("You offer to resign a backgammon.", "{name} offers to resign a backgammon."),
    }
    return name.says(*ways[size])


def next_game(number: int, light: int, dark: int, is_crawford: bool) -> str:
    begins = f"Game {number} begins. The score is Light {light}, Dark {dark}."
    return in_turn([begins, "This is the Crawford game, with no doubling." * is_crawford])


def your_roll(who: str, may_double: bool) -> str:
    """`who` names the player if two people share the screen."""
    if may_double:
        return f"{who}: Space rolls, and D doubles." if who else "Space rolls, and D doubles."
    return f"{who}: Space rolls." if who else "Space rolls."


def your_move() -> str:
    return "Choose with the arrow keys and Enter."


def play_the_hint() -> str:
    return "Space plays the hint."


def confirm_move() -> str:
    return "Enter ends the turn, and Backspace takes a step back."


def check_move() -> str:
    return "Enter checks the move."


def take_or_pass(may_beaver: bool, may_raccoon: bool) -> str:
    if may_beaver:
        return "T takes, P passes, and B beavers."
    return "T takes, P passes, and R raccoons." if may_raccoon else "T takes, and P passes."


def accept_or_refuse() -> str:
    return "A accepts, and P plays on."
