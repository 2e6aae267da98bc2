"""GNU Backgammon's own analysis, as it keeps it in an SGF file."""

import re

from games.backgammon.match import Call, Match, Play
from games.backgammon.matchfile.plays import board_after, play_to
from games.backgammon.matchfile.sgf_syntax import SgfNode, point_of
from games.backgammon.notation import move_text
from games.backgammon.transcript import FileVerdict
from games.errors import InputError

_NUMBER = r"[-+]?[0-9]{1,3}[.,]?[0-9]{0,12}(?:e-[0-9]{1,3})?"
_CANDIDATE = re.compile(
    rf"((?:[a-z]{{2}}){{0,4}}) (?:E (?:ver \d+ )?(?:{_NUMBER} ){{5}}({_NUMBER}) (\d)"
    rf"|[XR] (?:ver \d+ )?Score ({_NUMBER}) )"
)
# Two lines of seven numbers, without the double and with it. The last is the cubeful value.
_LINE = rf"(?:{_NUMBER} ){{6}}({_NUMBER})"
_EVALUATED_CUBE = re.compile(rf"E .{{0,60}}?\b(\d)C .{{0,30}}? {_LINE} {_LINE}")
_ROLLED_OUT_CUBE = re.compile(rf"NoDouble Output {_LINE} .{{0,200}}?DoubleTake Output {_LINE} ")
_OTHER_CHOICE = {"double": "no double", "no double": "double", "take": "pass", "pass": "take"}


def paths_of(letters: str, colour: str) -> list[tuple[int, int]]:
    points = [point_of(letter, colour) for letter in letters]
    return list(zip(points[::2], points[1::2], strict=True))


def move_verdict(
    node: SgfNode, colour: str, match: Match, action: Play | None
) -> FileVerdict | None:
    """`A` holds the rank of the move that was played, and then the moves, best first."""
    if not (match.dice and (first := _CANDIDATE.match(node.nth("A", 1)))):
        return None
    rank, loss, best = node.one("A"), None, action
    if rank != "0" or not action:
        try:
            after = board_after(match.position, paths_of(first[1], colour), "")
        except InputError:
            return None
        found = play_to(match.position, match.dice, after)
        best = found if isinstance(found, Play) else None
    if action and re.fullmatch(r"[0-9]{1,4}", rank):
        played = _CANDIDATE.match(node.nth("A", int(rank) + 1))
        loss = max(0.0, _equity(first) - _equity(played)) if played else None
    # GNU Backgammon counts plies from 0.
    level = f"{first[3]}-ply" if first[3] else "rollout"
    return FileVerdict(move_text(best.steps), loss, level) if best else None


def cube_verdict(node: SgfNode, match: Match, chosen: Call | None) -> FileVerdict | None:
    """`chosen` is None for a player who rolled."""
    analysis = node.one("DA")
    if found := _EVALUATED_CUBE.fullmatch(analysis):
        level = f"{found[1]}-ply"
    elif found := _ROLLED_OUT_CUBE.search(analysis, 0, 1000):
        level = "rollout"
    else:
        return None
    played = chosen.value if chosen else "no double"
    no_double, double_take = (_number(text) for text in found.groups()[-2:])
    answers = chosen in (Call.TAKE, Call.PASS)
    if match.rules.length:
        # In a match the file gives winning chances but not a pass's value, so the loss is unknown.
        if not answers and double_take <= no_double:
            return FileVerdict("no double", None, level)
        if any(mark in node for mark in (("BM", "DO") if chosen else ("BC", "DC"))):
            return FileVerdict(_OTHER_CHOICE[played], None, level)
        # A roll with no mark was either too good to double, or a very small slip.
        return FileVerdict(played, None, level) if chosen else None
    if answers:
        worth = {"take": -double_take, "pass": -1.0}
    else:
        worth = {"no double": no_double, "double": min(double_take, 1.0)}
    best = max(worth, key=worth.__getitem__)
    return FileVerdict(best, worth[best] - worth[played], level)


def _equity(candidate: re.Match[str]) -> float:
    return _number(candidate[2] or candidate[4])


def _number(text: str) -> float:
    return float(text.replace(",", "."))  # Old versions wrote numbers as the user's country does.
