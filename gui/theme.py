"""The colours of the three themes."""

from dataclasses import dataclass
from functools import lru_cache

Colour = tuple[int, ...]
"""Red, green and blue, with an optional opacity."""

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def rgb(code: int) -> Colour:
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
    wood: Colour
    felt: Colour
    points: tuple[Colour, Colour]
    checkers: tuple[Colour, Colour]  # the first player's, then the second's
    signs: tuple[Colour, Colour]  # X and O
    label: Colour
    mark: Colour  # what can be done now: movable checkers, targets, hints
    trace: Colour  # what the other side did, or would do
    textured: bool = True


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

    @property
    def selected(self) -> Colour:
        """The ground of a chosen row or card."""
        return mix(self.panel, self.accent, 0.16)

    @property
    def line_width(self) -> float:
        return 2 if self.high_contrast else 1


_WALNUT_AND_FELT = BoardColours(
    wood=rgb(0x6B4328),
    felt=rgb(0x1F544C),
    points=(rgb(0xCDB588), rgb(0xA5503A)),
    checkers=(rgb(0xF6EEDC), rgb(0x26272D)),
    signs=(rgb(0xFFDFA6), rgb(0x94D6F7)),
    label=rgb(0xEBD6B3),
    mark=rgb(0xFFC550),
    trace=rgb(0x9AD8F5),
)

DARK = Theme(
    name="dark",
    background=rgb(0x141819),
    panel=rgb(0x1E2425),
    raised=rgb(0x2B3334),
    border=rgb(0x374142),
    text=rgb(0xF1EDE4),
    muted=rgb(0x9FABA9),
    accent=rgb(0xF0B54F),
    on_accent=rgb(0x241A06),
    good=rgb(0x66CC99),
    warning=rgb(0xF09A52),
    bad=rgb(0xF27B70),
    first=rgb(0xF0C987),
    second=rgb(0x7CC4E8),
    board=_WALNUT_AND_FELT,
)

LIGHT = Theme(
    name="light",
    background=rgb(0xF1ECE2),
    panel=rgb(0xFFFDF9),
    raised=rgb(0xF0EADE),
    border=rgb(0xDBD2C2),
    text=rgb(0x24282A),
    muted=rgb(0x61625A),
    accent=rgb(0x17665C),
    on_accent=WHITE,
    good=rgb(0x237A45),
    warning=rgb(0xA85F08),
    bad=rgb(0xBB392D),
    first=rgb(0xA85A16),
    second=rgb(0x22689A),
    board=_WALNUT_AND_FELT,
)

PROJECTOR = Theme(
    name="projector",
    background=WHITE,
    panel=WHITE,
    raised=rgb(0xECEEF2),
    border=rgb(0x30343A),
    text=BLACK,
    muted=rgb(0x33383F),
    accent=rgb(0x0B3FC4),
    on_accent=WHITE,
    good=rgb(0x006B2D),
    warning=rgb(0x944A00),
    bad=rgb(0xB80F0F),
    first=rgb(0xA83C00),
    second=rgb(0x0B3FC4),
    board=BoardColours(
        wood=rgb(0x5E3A1C),
        felt=rgb(0x17594E),
        points=(rgb(0x6FB5A3), rgb(0xB5713A)),
        checkers=(WHITE, rgb(0x0A0A0C)),
        signs=(rgb(0xFFC078), rgb(0xC4E4FF)),
        label=WHITE,
        mark=rgb(0xFFD400),
        trace=rgb(0xFF8FE0),
        textured=False,
    ),
    high_contrast=True,
)

THEMES = {theme.name: theme for theme in (DARK, LIGHT, PROJECTOR)}
