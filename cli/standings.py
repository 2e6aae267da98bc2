"""A tournament's standings as a 16:9 picture, to be read from the back of a room."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from pathlib import Path

from classroom.paper.font import text_width
from classroom.paper.seal import is_unchanged, sealed
from classroom.tournament import LeagueRow
from games.plain_text import plain_name
from play.outputs import Output

_MOST_ROWS = 30
_ROWS_A_COLUMN = 15
_WIDTH, _HEIGHT, _MARGIN, _TOP, _BOTTOM, _GUTTER = 1920, 1080, 80, 190, 1000, 80
_PAPER, _INK, _MUTED = "#faf7f2", "#22201d", "#6b655d"
_TRACK, _BAR, _LEADER = "#ebe5db", "#8fb8a5", "#e8b04b"
_SPARE_WIDTH = 1.08
"""Bold type is wider, and so may be the font that the viewer chooses."""


def standings_output(path: Path) -> Output:
    unsealed = rb'<svg [^>]* viewBox="0 0 1920 1080" font.*A win scores 1 and a draw'
    is_own = partial(is_unchanged, title_ending="standings", unsealed=unsealed)
    return Output(path, "a picture as `tournament` left it", is_own)


def standings_svg(title: str, rows: Sequence[LeagueRow]) -> bytes:
    shown = rows[:_MOST_ROWS]
    columns = math.ceil(len(shown) / _ROWS_A_COLUMN)
    lines = math.ceil(len(shown) / columns)
    width = (_WIDTH - 2 * _MARGIN - (columns - 1) * _GUTTER) / columns
    height = min(130, (_BOTTOM - _TOP) / lines)
    games = rows[0].wins + rows[0].draws + rows[0].losses
    count = f"The first {len(shown)} of {len(rows)}" if len(shown) < len(rows) else len(rows)
    key = "A win scores 1 and a draw ½. The thin lines are 95% intervals."
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="Inter, Helvetica, Arial, sans-serif">',
        _box(0, 0, _WIDTH, _HEIGHT, _PAPER, rounding=0),
        _text(_MARGIN, 80, _fitted(f"{title} tournament", 64, _WIDTH - 2 * _MARGIN), 64, bold=True),
        _text(_MARGIN, 142, f"{count} players, {games:,} games each", 32, _MUTED),
        _text(_MARGIN, 1036, key, 28, _MUTED),
    ]
    for number, row in enumerate(shown):
        column, line = divmod(number, lines)
        left, middle = _MARGIN + column * (width + _GUTTER), _TOP + (line + 0.5) * height
        parts += _row(row, left, middle, width, min(0.56 * height, 52 if columns == 1 else 32))
    return sealed("\n".join([*parts, "</svg>\n"]).encode(), "standings", before=b"</svg>")


def _row(row: LeagueRow, left: float, middle: float, width: float, size: float) -> Iterator[str]:
    leads, start = row.rank == 1, left + (0.4 if width > _WIDTH / 2 else 0.58) * width
    length = left + width - 3.9 * size - start
    yield _text(left + 1.2 * size, middle, str(row.rank), size, _MUTED, anchor="end")
    name = _fitted(row.student, size, start - left - 2.2 * size)
    yield _text(left + 1.8 * size, middle, name, size, bold=leads)
    yield _box(start, middle - size / 2, length, size, _TRACK)
    yield _box(start, middle - size / 2, length * row.score, size, _LEADER if leads else _BAR)
    low, high = (start + length * end for end in row.interval)
    tick = size / 4
    yield (
        f'<path d="M{low:.1f} {middle - tick:.1f}v{2 * tick:.1f}m0 {-tick:.1f}H{high:.1f}'
        f'm0 {-tick:.1f}v{2 * tick:.1f}" fill="none" stroke="{_INK}" stroke-width="3"/>'
    )
    yield _text(left + width, middle, f"{row.score:.1%}", size, bold=leads, anchor="end")


def _fitted(text: str, size: float, width: float) -> str:
    shown, kept = text, len(text)
    while kept and _SPARE_WIDTH * text_width(shown, size) > width:
        kept -= 1
        shown = text[:kept] + "…"
    return shown


def _box(x: float, y: float, width: float, height: float, colour: str, rounding: int = 6) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {place} rx="{rounding}" fill="{colour}"/>'


def _text(
    x: float,
    middle: float,
    text: str,
    size: float,
    colour: str = _INK,
    bold: bool = False,
    anchor: str = "start",
) -> str:
    place = f'x="{x:.1f}" y="{middle + 0.36 * size:.1f}" text-anchor="{anchor}"'
    style = f'font-size="{size:.0f}" font-weight="{700 if bold else 400}" fill="{colour}"'
    return f"<text {place} {style}>{escape(plain_name(text))}</text>"
