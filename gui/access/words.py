"""What a screen reader is told of the games, in whole sentences that are never drawn."""

from collections.abc import Iterable, Sequence

from languages import phrase, phrase_in, tr, tr_n
from play.events import Name

_SIDES = (phrase_in("side", "Light"), phrase_in("side", "Dark"))
_ENDINGS = (".", "?", "!", "…", ":")


def in_turn(texts: Iterable[str]) -> str:
    """One after another. A title gets a full stop, so that the voice pauses after it."""
    pieces = (text.replace("  ·  ", ", ").strip() for text in texts)
    return " ".join(text if text.endswith(_ENDINGS) else f"{text}." for text in pieces if text)


def _listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


# Any game


def board_key() -> str:
    return tr("Read the board aloud")


def board() -> str:
    return tr("Board")


def taken_back() -> str:
    return tr("The move is taken back.")


# Tic-tac-toe


def squares_introduction(size: int, mark: str | None) -> str:
    """`mark` is that of the one person who plays, if there is just one."""
    return in_turn(
        [
            tr("You play {mark}.", mark=mark) if mark else "",
            tr("The board has {size} rows and {size} columns, with a1 at the top left.", size=size),
            tr("The arrow keys choose a square, Enter plays there, and F2 reads the board."),
        ]
    )


def square(name: str, mark: str | None) -> str:
    return f"{name}: {mark}" if mark else tr("{name}: empty", name=name)


def squares_of(mark: str, names: Sequence[str]) -> str:
    if not names:
        return tr("{mark} has no square.", mark=mark)
    return tr("{mark} is on {squares}.", mark=mark, squares=_listed(names))


def empty_squares(names: Sequence[str]) -> str:
    if not names:
        return tr("The board is full.")
    return tr("Still empty: {squares}.", squares=_listed(names))


def marked(name: Name, mark: str, square: str) -> str:
    ways = phrase("You put {mark} on {square}."), phrase("{name} put {mark} on {square}.")
    return name.says(*ways, mark=mark, square=square)


# Backgammon. Seat 0 has the light checkers.


def points_introduction(seat: int | None) -> str:
    """`seat` is that of the one person who plays, if there is just one."""
    way = tr("Light and Dark each move from their own point 24 towards point 1.")
    if seat is not None:
        way = tr("You play {side}, and move from point 24 towards point 1.", side=tr(_SIDES[seat]))
    return in_turn([way, tr("F2 reads the board.")])


def walk_key(forward: bool) -> str:
    return tr("Read the next point") if forward else tr("Read the point before")


def point(number: int, seat: int, count: int) -> str:
    if not count:
        return tr("Point {number}: empty", number=number)
    if seat:
        checkers = tr_n("{count} dark checker", "{count} dark checkers", count)
    else:
        checkers = tr_n("{count} light checker", "{count} light checkers", count)
    return tr("Point {number}: {checkers}", number=number, checkers=checkers)


def bar(seat: int, count: int) -> str:
    return tr("{side}’s bar: {count}", side=tr(_SIDES[seat]), count=count)


def tray(seat: int, count: int) -> str:
    return tr("{side}’s tray: {count} borne off", side=tr(_SIDES[seat]), count=count)


def can_start_here() -> str:
    return tr("A checker can move from here.")


def can_land_here(hits: bool) -> str:
    return tr("The checker can hit here.") if hits else tr("The checker can go here.")


def side(seat: int, piles: Iterable[tuple[int, int]]) -> str:
    """`piles` are points, each with its number of checkers."""
    # Translators: So many checkers on that point. These are listed in "{side} has {places}."
    places = [tr("{count} on {point}", count=count, point=point) for point, count in piles]
    if not places:
        return tr("{side} has none on the points.", side=tr(_SIDES[seat]))
    return tr("{side} has {places}.", side=tr(_SIDES[seat]), places=_listed(places))


def pips(light: int, dark: int) -> str:
    return tr("The pip counts are {light} for Light and {dark} for Dark.", light=light, dark=dark)


def cube(value: int, owner: int | None, offered: bool) -> str:
    if offered:
        return tr("The cube is offered at {value}.", value=value)
    if owner is None:
        return tr("The cube is in the middle, at {value}.", value=value)
    return tr("{side} owns the cube, at {value}.", side=tr(_SIDES[owner]), value=value)


def last_roll(seat: int, one: int, other: int) -> str:
    return tr("{name} rolled {high} and {low}.", name=tr(_SIDES[seat]), high=one, low=other)


def dice_left(dice: Sequence[int]) -> str:
    return tr("Left to play: {dice}.", dice=_listed(dice)) if dice else tr("The move is complete.")


def picked_up(number: int | None, targets: Sequence[int], can_bear_off: bool) -> str:
    """`number` is None for the bar."""
    if number is None:
        return tr("The checker on the bar can go to {points}.", points=_listed(targets))
    if not targets:
        return tr("The checker on {number} can be borne off.", number=number)
    if can_bear_off:
        return tr(
            "The checker on {number} can go to {points}, or be borne off.",
            number=number,
            points=_listed(targets),
        )
    return tr("The checker on {number} can go to {points}.", number=number, points=_listed(targets))


def rolled(name: Name, high: int, low: int) -> str:
    if high == low:
        ways = phrase("You rolled double {die}."), phrase("{name} rolled double {die}.")
    else:
        ways = phrase("You rolled {high} and {low}."), phrase("{name} rolled {high} and {low}.")
    return name.says(*ways, die=high, high=high, low=low)


def won_opening(name: Name, high: int, low: int) -> str:
    to_you = phrase("You start, with {high} and {low}.")
    return name.says(to_you, phrase("{name} starts, with {high} and {low}."), high=high, low=low)


def stepped(name: Name, start: int | None, end: int | None, hit: bool) -> str:
    """A `start` of None is the bar, and an `end` of None is the tray."""
    if end is None:
        ways = phrase("You bore off from {start}."), phrase("{name} bore off from {start}.")
    elif start is None and hit:
        ways = phrase("You entered on {end}, and hit."), phrase("{name} entered on {end}, and hit.")
    elif start is None:
        ways = phrase("You entered on {end}."), phrase("{name} entered on {end}.")
    elif hit:
        ways = (
            phrase("You moved from {start} to {end}, and hit."),
            phrase("{name} moved from {start} to {end}, and hit."),
        )
    else:
        ways = (
            phrase("You moved from {start} to {end}."),
            phrase("{name} moved from {start} to {end}."),
        )
    return name.says(*ways, start=start, end=end)


def blocked(name: Name) -> str:
    return name.says(phrase("You cannot move."), phrase("{name} cannot move."))


def turn_ended(name: Name) -> str:
    return name.says(phrase("Your turn is over."), phrase("{name} has moved."))


_CALLS = {
    "double": (phrase("You double to {cube}."), phrase("{name} doubles to {cube}.")),
    "beaver": (phrase("You beaver to {cube}."), phrase("{name} beavers to {cube}.")),
    "raccoon": (phrase("You raccoon to {cube}."), phrase("{name} raccoons to {cube}.")),
    "take": (
        phrase("You take. The cube is at {cube}."),
        phrase("{name} takes. The cube is at {cube}."),
    ),
    "pass": (phrase("You pass."), phrase("{name} passes.")),
    "accept": (phrase("You accept the resignation."), phrase("{name} accepts the resignation.")),
    "refuse": (phrase("You refuse the resignation."), phrase("{name} refuses the resignation.")),
}


def called(name: Name, call: str, cube: int) -> str:
    """`call` is the value of a backgammon `Call`."""
    return name.says(*_CALLS[call], cube=cube) if call in _CALLS else ""


def resigned(name: Name, size: int) -> str:
    ways = {
        1: (phrase("You offer to resign the game."), phrase("{name} offers to resign the game.")),
        2: (phrase("You offer to resign a gammon."), phrase("{name} offers to resign a gammon.")),
        3: (
            phrase("You offer to resign a backgammon."),
            phrase("{name} offers to resign a backgammon."),
        ),
    }
    return name.says(*ways[size])


def next_game(number: int, light: int, dark: int, is_crawford: bool) -> str:
    begins = tr(
        "Game {number} begins. The score is Light {light}, Dark {dark}.",
        number=number,
        light=light,
        dark=dark,
    )
    return in_turn([begins, tr("This is the Crawford game, with no doubling.") * is_crawford])


def your_roll(who: str, may_double: bool) -> str:
    """`who` names the player if two people share the screen."""
    keys = tr("Space rolls, and D doubles.") if may_double else tr("Space rolls.")
    return f"{who}: {keys}" if who else keys


def your_move() -> str:
    return tr("Choose with the arrow keys and Enter.")


def play_the_hint() -> str:
    return tr("Space plays the hint.")


def confirm_move() -> str:
    return tr("Enter ends the turn, and Backspace takes a step back.")


def check_move() -> str:
    return tr("Enter checks the move.")


def take_or_pass(may_beaver: bool, may_raccoon: bool) -> str:
    if may_beaver:
        return tr("T takes, P passes, and B beavers.")
    return tr("T takes, P passes, and R raccoons.") if may_raccoon else tr("T takes, and P passes.")


def tutors_keys() -> str:
    return tr("A tries again, S shows the better choice, and C plays on.")


def accept_or_refuse() -> str:
    return tr("A accepts, and P plays on.")
