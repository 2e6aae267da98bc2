"""Positions as one line of text: the XGID and the GNU Backgammon ID."""

import base64
import re
from dataclasses import dataclass, replace

from games.backgammon.match import Match, Phase, check_allows_cube
from games.backgammon.moves import Dice
from games.backgammon.position import BAR, CHECKERS, HOME_POINTS, Position, Side, facing
from games.backgammon.stakes import Owner, Stakes
from games.backgammon.variants import STANDARD, TAVLA, Variant
from games.errors import InputError
from games.reading import tidied
from languages import tr, tr_in

MAX_ID_LENGTH = 10_000
"""In characters: room for an ID that is pasted along with its diagram and analysis."""

_MAX_CUBE_EXPONENT = 15
_MAX_SCORE = 2**15 - 1
_USUAL_CUBE_LIMIT = 10

CUBELESS_TAG = " [cubeless]"
_RULES_TAG = re.compile(r"\[ *(tavla|cubeless) *\]", re.IGNORECASE)
"""Neither kind of ID has a field for these rules, so we write them after it."""


@dataclass(frozen=True)
class Situation:
    """All that an ID says. `position` and `stakes` are seen by the side on roll.

    While a double is pending, the doubler is on roll and the cube is as it was before.
    Only an XGID holds `cube_limit`, the highest cube as a power of two.
    """

    position: Position
    stakes: Stakes
    dice: Dice | None = None
    bottom_on_roll: bool = True
    double_pending: bool = False
    cube_limit: int = _USUAL_CUBE_LIMIT

    @staticmethod
    def of(match: Match) -> "Situation":
        """Seat 0 is the bottom player."""
        doubled = match.phase is Phase.DOUBLED
        return Situation(match.position, match.stakes, match.dice, not match.turn, doubled)

    def checked(self) -> "Situation":
        """This situation, or an InputError that says why no game can reach it."""
        if all(_closed_out(*view) for view in (self.position.checked(), self.position.swapped())):
            raise InputError(
                tr("both sides are on the bar against a closed board, so neither can move")
            )
        _check_score(self.stakes)
        if self.double_pending and self.dice:
            raise InputError(tr("a double cannot be pending once the dice are rolled"))
        if self.double_pending and self.stakes.owner is Owner.THEIRS:
            raise InputError(tr("the side that doubles does not own the cube"))
        if self.double_pending and self.stakes.crawford:
            raise InputError(tr("nobody may double in the Crawford game"))
        return self

    def under(self, variant: Variant) -> "Situation":
        """The same position and score in another kind of backgammon."""
        if self.stakes.cube > 1 or self.double_pending:
            check_allows_cube(variant)
        return replace(self, stakes=self.stakes.under(variant))

    def checker_field(self, position: Position) -> str:
        """The XGID's 26 characters for any `position` seen by this situation's side on roll."""
        bottom, top = position if self.bottom_on_roll else position.swapped()
        points = (_UPPER[bottom[n]] if bottom[n] else _LOWER[top[25 - n]] for n in range(1, BAR))
        return _LOWER[top[BAR]] + "".join(points) + _UPPER[bottom[BAR]]


def _closed_out(entering: Side, blocking: Side) -> bool:
    return entering[BAR] > 0 and min(blocking[1 : HOME_POINTS + 1]) >= 2


def _check_score(stakes: Stakes) -> None:
    length, scores = stakes.match_length, (stakes.my_score, stakes.their_score)
    if not all(0 <= number <= _MAX_SCORE for number in (length, *scores)):
        raise InputError(
            tr("scores and the match length must be between 0 and {limit}", limit=_MAX_SCORE)
        )
    if length and max(scores) >= length:
        raise InputError(
            tr(
                "a match to {length} is already over at a score of {score}",
                length=length,
                score=max(scores),
            )
        )
    if stakes.crawford and length - 1 not in scores:
        raise InputError(tr("it can only be the Crawford game when one side needs one more point"))


def parse_id(text: str) -> Situation:
    """Reads either kind of ID, with or without its prefix and stray spaces."""
    if len(text) > MAX_ID_LENGTH:
        raise InputError(
            tr(
                "that is too long for a position ID ({limit:,} characters at most)",
                limit=MAX_ID_LENGTH,
            )
        )
    text = tidied(text)
    if tag := _RULES_TAG.search(text):
        plain = parse_id(_RULES_TAG.sub(" ", text))
        if tag[1].lower() == TAVLA.name:
            return plain.under(TAVLA)
        return replace(plain, stakes=replace(plain.stakes, cubeless=True))
    # Programs copy an ID together with a diagram, and people with a sentence around it.
    found = _XGID_IN_TEXT.search(text)
    text = found[0] if found else _gnubg_id_in(text) or text
    bare = _LABELS.sub("", _PADDING.sub("", text))
    if not bare:
        raise InputError(tr("there is no position ID: expected an XGID or a GNU Backgammon ID"))
    is_xgid = "xgid" in text.lower() or _LIKE_AN_XGID.match(bare)
    return (_parse_xgid(bare) if is_xgid else _parse_gnubg_id(bare)).checked()


def _rules_tag(stakes: Stakes) -> str:
    if stakes.variant != STANDARD:
        return f" [{stakes.variant.name}]"
    return CUBELESS_TAG if stakes.cubeless and stakes.match_length else ""


def count_ids(text: str) -> int:
    """The different positions that a text names. An export may give one in both kinds of ID."""
    xgids = set(_XGID_IN_TEXT.findall(text))
    rest = _XGID_IN_TEXT.sub(" ", text)
    boards = {word for word in _odd_words(rest) if _POSITION_ID.fullmatch(word)}
    return max(len(xgids), len(boards))


_PADDING = re.compile(r"[\s\u200b\"'`]+")
_XGID_IN_TEXT = re.compile(r"(?<![\w-])[-a-oA-O]{26}(?: *: *[+-]?\w+){8,9}(?! *:|\w)")
_LIKE_AN_XGID = re.compile(r"[^:]*(?::[+-]?\w{0,5}){2}:|[-a-zA-Z]*--[-a-zA-Z]*(?::|$)")
_LABELS = re.compile(
    r"^(xgid[=:]?|(gnu(bg|backgammon)?)?(positionid|id)[=:]|gnu(bg|backgammon)id)"
    r"|(?<=[\w+/]{14}),?matchid(?=:)",
    re.IGNORECASE,
)
_BASE64_WORD = re.compile(r"[A-Za-z0-9+/]+")
_PLAIN_WORD = re.compile(r"[A-Z]?[a-z]+(?:ID)?|[A-Z]+|[0-9]+|[+/]+")
# The bits that fill an ID's last characters are zeros.
_POSITION_ID = re.compile(r".{13}[AQgw]")
_MATCH_ID = re.compile(r".{10}[AEIMQUYcgkosw048][A-H]")


def _odd_words(text: str) -> list[str]:
    words = [word for word in _BASE64_WORD.findall(text) if len(word) > 8]
    return [word for word in words if not _PLAIN_WORD.fullmatch(word) or "AA" in word]


def _gnubg_id_in(text: str) -> str | None:
    """Finds the ID by its shape, because the labels around it are in the user's language."""
    odd = _odd_words(text)
    position = next(filter(_POSITION_ID.fullmatch, odd), None)
    match = next(filter(_MATCH_ID.fullmatch, odd), None)
    if position and match:
        return f"{position}:{match}"
    # A damaged match ID must be refused: treated as missing, it would mean unlimited play.
    alone = position and len(odd) == 1 and not re.search(r":\s*\S", text.partition(position)[2])
    return position if alone else None


_UPPER = "-ABCDEFGHIJKLMNO"
_LOWER = _UPPER.lower()
_XGID_FIELDS = 10
_XGID_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_JACOBY, _BEAVERS = 1, 2


def _parse_xgid(text: str) -> Situation:
    fields = text.split(":")
    if len(fields) == _XGID_FIELDS - 1:  # Early XGIDs had no cube limit.
        fields.append(str(_USUAL_CUBE_LIMIT))
    if len(fields) != _XGID_FIELDS:
        raise InputError(
            tr(
                "an XGID has {needed} fields between colons, not {found}",
                needed=_XGID_FIELDS,
                found=len(fields),
            )
        )
    board, cube, owner, turn, dice, bottom_score, top_score, rules, length, limit = fields
    position = parse_checker_field(board)
    if turn not in ("1", "+1", "-1"):
        raise InputError(tr("the XGID's turn must be 1 or -1"))
    match_length = _number(length, tr("match length"), 0, _MAX_SCORE)
    rule_bits = _number(rules, tr("rules field"), 0, 1 if match_length else _JACOBY | _BEAVERS)
    money_rules = 0 if match_length else rule_bits
    stakes = Stakes(
        cube=1 << _number(cube, tr_in("XGID", "cube"), 0, _MAX_CUBE_EXPONENT),
        owner=Owner(_number(owner, tr("cube owner"), -1, 1)),
        match_length=match_length,
        my_score=_number(bottom_score, tr_in("XGID", "score"), 0, _MAX_SCORE),
        their_score=_number(top_score, tr_in("XGID", "score"), 0, _MAX_SCORE),
        crawford=bool(match_length and rule_bits),
        jacoby=bool(money_rules & _JACOBY),
        beavers=bool(money_rules & _BEAVERS),
    )
    bottom_on_roll = turn != "-1"
    return Situation(
        position if bottom_on_roll else position.swapped(),
        stakes if bottom_on_roll else stakes.swapped(),
        _parse_xgid_dice(dice),
        bottom_on_roll,
        double_pending=dice in ("D", "d"),
        cube_limit=_number(limit, tr("cube limit"), 0, _MAX_CUBE_EXPONENT),
    )


def _number(text: str, name: str, low: int, high: int) -> int:
    if not _XGID_NUMBER.fullmatch(text) or not low <= int(text) <= high:
        raise InputError(
            tr(
                "the XGID's {name} must be from {low} to {high}, not {text!r}",
                name=name,
                low=low,
                high=high,
                text=text[:12],
            )
        )
    return int(text)


def _parse_xgid_dice(text: str) -> Dice | None:
    if text in ("00", "D", "d"):
        return None
    if text in ("B", "R"):
        raise InputError(
            tr("the XGID holds a pending beaver; put D in its place to see the double")
        )
    if len(text) != 2 or text.strip("123456"):
        raise InputError(
            tr("the XGID's dice must be two digits 1 to 6, 00 or D, not {text!r}", text=text[:12])
        )
    return int(max(text)), int(min(text))


def parse_checker_field(field: str) -> Position:
    """The board as the bottom player sees it."""
    if len(field) != BAR + 1:
        raise InputError(tr("an XGID's board has 26 characters, not {found}", found=len(field)))
    bottom, top = [0] * (BAR + 1), [0] * (BAR + 1)
    for index, letter in enumerate(field):
        if letter in _UPPER:
            bottom[index] = _UPPER.index(letter)
        elif letter in _LOWER:
            top[facing(index)] = _LOWER.index(letter)
        else:
            raise InputError(
                tr("an XGID's board holds only -, A to O and a to o, not {letter!r}", letter=letter)
            )
    if bottom[0] or top[0]:
        raise InputError(tr("the XGID has a checker on the other side's bar"))
    return Position(_with_borne_off(bottom[1:]), _with_borne_off(top[1:]))


def _with_borne_off(counts: list[int]) -> Side:
    return (CHECKERS - sum(counts), *counts)


def xgid(situation: Situation) -> str:
    bottom = situation.stakes if situation.bottom_on_roll else situation.stakes.swapped()
    high, low = sorted(situation.dice or (0, 0), reverse=True)
    money_rules = _JACOBY * bottom.jacoby | _BEAVERS * bottom.beavers
    fields = (
        situation.checker_field(situation.position),
        bottom.cube.bit_length() - 1,
        bottom.owner.value,
        1 if situation.bottom_on_roll else -1,
        "D" if situation.double_pending else f"{high}{low}",
        bottom.my_score,
        bottom.their_score,
        int(bottom.crawford) if bottom.match_length else money_rules,
        bottom.match_length,
        situation.cube_limit,
    )
    return "XGID=" + ":".join(map(str, fields)) + _rules_tag(bottom)


# GNU Backgammon's player 1 is the XGID's bottom player.
_MATCH_ID_BITS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "deciding": 1,
    "doubled": 1,
    "resigned": 2,
    "die_1": 3,
    "die_2": 3,
    "length": 15,
    "score_0": 15,
    "score_1": 15,
    "no_jacoby": 1,
}
_CENTRED, _PLAYING = 3, 1
_POSITION_BYTES, _MATCH_BYTES = 10, 9
_GNUBG_ID = re.compile(r"([A-Za-z0-9+/]{14})(?:==)?(?::?([A-Za-z0-9+/]{12}))?")
_MONEY_GAME_BEFORE_THE_ROLL = "cAkAAAAAAAAE"


def _parse_gnubg_id(text: str) -> Situation:
    if not (parts := _GNUBG_ID.fullmatch(text)):
        raise InputError(
            tr(
                "that is neither an XGID nor a GNU Backgammon ID (14 characters, a colon and "
                "12 more)"
            )
        )
    bits, field = _decode(parts[2] or _MONEY_GAME_BEFORE_THE_ROLL), {}
    for name, width in _MATCH_ID_BITS.items():
        bits, field[name] = divmod(bits, 1 << width)
    low, high = sorted((field["die_1"], field["die_2"]))
    if high > 6 or (high and not low):
        raise InputError(
            tr("the match ID holds an impossible roll, {high}-{low}", high=high, low=low)
        )
    owners = {field["on_roll"]: Owner.MINE, 1 - field["on_roll"]: Owner.THEIRS}
    if field["owner"] not in (*owners, _CENTRED):
        raise InputError(tr("the match ID gives the cube to neither player nor the centre"))
    stakes = Stakes(
        cube=1 << field["cube"],
        owner=owners.get(field["owner"], Owner.CENTRE),
        match_length=field["length"],
        my_score=field[f"score_{field['on_roll']}"],
        their_score=field[f"score_{1 - field['on_roll']}"],
        crawford=bool(field["length"] and field["crawford"]),
        jacoby=not field["length"] and not field["no_jacoby"],
    )
    dice = (high, low) if high else None
    position = _parse_position_id(parts[1])
    return Situation(position, stakes, dice, bool(field["on_roll"]), bool(field["doubled"]))


def _parse_position_id(text: str) -> Position:
    runs = f"{_decode(text):080b}"[::-1].split("0")
    counts = [len(run) for run in runs]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise InputError(tr("the position ID holds more checkers than a board has"))
    return Position(_with_borne_off(counts[BAR : 2 * BAR]), _with_borne_off(counts[:BAR]))


def gnubg_id(situation: Situation) -> str:
    stakes, on_roll = situation.stakes, int(situation.bottom_on_roll)
    high, low = sorted(situation.dice or (0, 0), reverse=True)
    owners = {Owner.MINE: on_roll, Owner.THEIRS: 1 - on_roll, Owner.CENTRE: _CENTRED}
    field = {
        "cube": stakes.cube.bit_length() - 1,
        "owner": owners[stakes.owner],
        "on_roll": on_roll,
        "crawford": stakes.crawford,
        "state": _PLAYING,
        "deciding": on_roll ^ situation.double_pending,
        "doubled": situation.double_pending,
        "resigned": 0,
        "die_1": high,
        "die_2": low,
        "length": stakes.match_length,
        f"score_{on_roll}": stakes.my_score,
        f"score_{1 - on_roll}": stakes.their_score,
        "no_jacoby": not stakes.jacoby,
    }
    bits = 0
    for name, width in reversed(_MATCH_ID_BITS.items()):
        bits = bits << width | field[name] & (1 << width) - 1
    mine, theirs = situation.position
    runs = "0".join("1" * count for count in (*theirs[1:], *mine[1:]))
    board = _encode(int(runs[::-1], 2), _POSITION_BYTES)
    return f"{board}:{_encode(bits, _MATCH_BYTES)}{_rules_tag(stakes)}"


def _decode(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=" * (-len(text) % 4)), "little")


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")
