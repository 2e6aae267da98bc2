"""The colours of the three themes and of the four boards."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

Colour = tuple[int, ...]
"""Red, green and blue, with an optional opacity."""

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


@lru_cache(maxsize=512)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    """An opaque colour that lies `share` of the way from one to the other."""
    return tuple(round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))


def faded(colour: Colour, opacity: float) -> Colour:
    # A few dozen steps look smooth, and keep the sprite caches small during a fade.
    return (*colour[:3], min(255, 8 * round(32 * max(0.0, opacity))))


@dataclass(frozen=True)
class BoardColours:
    name: Literal["walnut", "pearl", "leather", "flat"]
    wood: Colour  # the frame, whatever it is made of
    felt: Colour  # the field that is played on
    points: tuple[Colour, Colour]
    checkers: tuple[Colour, Colour]  # the first player's, then the second's
    signs: tuple[Colour, Colour]  # X and O
    label: Colour
    mark: Colour  # what can be done now: movable checkers, targets, hints
    trace: Colour  # what the other side did, or would do


@dataclass(frozen=True)
class Theme:
    name: str
    background: Colour
    panel: Colour
    raised: Colour  # buttons, fields and tracks on a panel
    border: Colour
    text: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    good: Colour
    warning: Colour
    bad: Colour
    first: Colour  # the first player, MAX or X, in charts and trees
    second: Colour
    board: BoardColours
    high_contrast: bool = False
    large_text: bool = False

    @property
    def selected(self) -> Colour:
        """The ground of a chosen row or card."""
        return mix(self.panel, self.accent, 0.16)

    @property
    def disabled(self) -> Colour:
        """The words of a control that cannot be used now."""
        return mix(self.muted, self.raised, 0.45)

    @property
    def line_width(self) -> float:
        return 2 if self.high_contrast else 1


_WALNUT_AND_FELT = BoardColours(
    name="walnut",
    wood=_rgb(0x6B4328),
    felt=_rgb(0x1F544C),
    points=(_rgb(0xCDB588), _rgb(0xA5503A)),
    checkers=(_rgb(0xF6EEDC), _rgb(0x26272D)),
    signs=(_rgb(0xFFDFA6), _rgb(0x94D6F7)),
    label=_rgb(0xEBD6B3),
    mark=_rgb(0xFFC550),
    trace=_rgb(0x9AD8F5),
)
_PEARL = BoardColours(
    name="pearl",
    wood=_rgb(0x1E0F0C),
    felt=_rgb(0x7C4E30),
    points=(_rgb(0xC6D0D2), _rgb(0xA8502F)),
    checkers=(_rgb(0xFFF9EC), _rgb(0x17171D)),
    signs=(_rgb(0xFFE9B8), _rgb(0xC2E6FA)),
    label=_rgb(0xF2E8D5),
    mark=_rgb(0xFFC83D),
    trace=_rgb(0x7CD0FF),
)
_LEATHER = BoardColours(
    name="leather",
    wood=_rgb(0x8A4E28),
    felt=_rgb(0x34506F),
    points=(_rgb(0xD6BC94), _rgb(0xB87240)),
    checkers=(_rgb(0xF8F0DF), _rgb(0x2B1B17)),
    signs=(_rgb(0xFFD694), _rgb(0xBFE5FA)),
    label=_rgb(0xFFF0D6),
    mark=_rgb(0xFFC83D),
    trace=_rgb(0x8FDCFF),
)
_FLAT = BoardColours(
    name="flat",
    wood=_rgb(0x283440),
    felt=_rgb(0x0F5E68),
    points=(_rgb(0x55A8A6), _rgb(0xCB7448)),
    checkers=(WHITE, _rgb(0x0A0A0C)),
    signs=(_rgb(0xFFCB85), _rgb(0xD0EAFF)),
    label=WHITE,
    mark=_rgb(0xFFD400),
    trace=_rgb(0xFFA3EE),
)
BOARDS: dict[str, BoardColours] = {
    board.name: board for board in (_WALNUT_AND_FELT, _PEARL, _LEATHER, _FLAT)
}

DARK = Theme(
    name="dark",
    background=_rgb(0x141819),
    panel=_rgb(0x1E2425),
    raised=_rgb(0x2B3334),
    border=_rgb(0x374142),
    text=_rgb(0xF1EDE4),
    muted=_rgb(0x9FABA9),
    accent=_rgb(0xF0B54F),
    on_accent=_rgb(0x241A06),
    good=_rgb(0x66CC99),
    warning=_rgb(0xF09A52),
    bad=_rgb(0xF27B70),
    first=_rgb(0xF0C987),
    second=_rgb(0x7CC4E8),
    board=_WALNUT_AND_FELT,
)

LIGHT = Theme(
    name="light",
    background=_rgb(0xF1ECE2),
    panel=_rgb(0xFFFDF9),
    raised=_rgb(0xF0EADE),
    border=_rgb(0xDBD2C2),
    text=_rgb(0x24282A),
    muted=_rgb(0x61625A),
    accent=_rgb(0x17665C),
    on_accent=WHITE,
    good=_rgb(0x237A45),
    warning=_rgb(0xA85F08),
    bad=_rgb(0xBB392D),
    first=_rgb(0xA85A16),
    second=_rgb(0x22689A),
    board=_WALNUT_AND_FELT,
)

PROJECTOR = Theme(
    name="projector",
    background=WHITE,
    panel=WHITE,
    raised=_rgb(0xECEEF2),
    border=_rgb(0x30343A),
    text=BLACK,
    muted=_rgb(0x33383F),
    accent=_rgb(0x0B3FC4),
    on_accent=WHITE,
    good=_rgb(0x006B2D),
    warning=_rgb(0x944A00),
    bad=_rgb(0xB80F0F),
    first=_rgb(0xA83C00),
    second=_rgb(0x0B3FC4),
    board=_FLAT,
    high_contrast=True,
    large_text=True,
)

THEMES = {theme.name: theme for theme in (DARK, LIGHT, PROJECTOR)}


@lru_cache
def theme_with(name: str, board: str | None, large_text: bool = False) -> Theme:
    """Until a board is chosen, each theme has the one that suits it."""
    theme = THEMES[name]
    colours = BOARDS[board] if board else theme.board
    return replace(theme, board=colours, large_text=large_text or theme.large_text)
