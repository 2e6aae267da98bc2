"""A picture as a list of shapes. Lengths are points, and y grows downwards."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.plain_text import plain_name

Point = tuple[float, float]

THIN = 0.7
DASH = 2.5
"""The length of a dash, and of the gap after it."""


class DrawnLine(NamedTuple):
    """A line through points. A `closed` line is a polygon, filled with white."""

    points: tuple[Point, ...]
    width: float = THIN
    dashed: bool = False
    closed: bool = False


class Frame(NamedTuple):
    """A white rectangle around a centre, with round corners. A width of 0 leaves no outline."""

    x: float
    y: float
    w: float
    h: float
    radius: float = 0
    width: float = THIN
    dashed: bool = False

    @property
    def corner(self) -> Point:
        return self.x - self.w / 2, self.y - self.h / 2


class DrawnText(NamedTuple):
    """`y` is the middle of a digit."""

    x: float
    y: float
    text: str
    size: float = 10
    anchor: Literal["start", "middle", "end"] = "middle"

    @property
    def baseline(self) -> float:
        return self.y + 0.35 * self.size


Shape = DrawnLine | Frame | DrawnText


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    """In drawing order: later shapes cover earlier ones."""
    title: str

    def __post_init__(self) -> None:
        shapes = (
            shape._replace(text=plain_name(shape.text)) if isinstance(shape, DrawnText) else shape
            for shape in self.shapes
        )
        object.__setattr__(self, "shapes", tuple(shapes))
