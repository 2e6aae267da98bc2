"""What a lesson is made of. Its words are phrases: whoever shows one passes it to `tr`."""

from enum import Enum, auto
from typing import NamedTuple

from ai.backgammon.coach.themes import PlayTheme
from games.backgammon.match import Call, Match
from games.backgammon.position import BAR, Position, Side, side_with
from games.backgammon.stakes import Stakes
from languages import number, tr

OPENING = "24:2 13:5 8:3 6:5"
UNLIMITED = Stakes()


class Show(NamedTuple):
    """The best move is drawn on the board, for the reader to try."""

    move: str


class Follow(NamedTuple):
    """The reader plays the move that is written."""

    move: str


class QuizKind(Enum):
    """What a quiz asks for. A chance and an estimate are in per cent."""

    COUNT = auto()
    CHANCE = auto()
    ESTIMATE = auto()


class Quiz(NamedTuple):
    question: str
    kind: QuizKind
    options: tuple[int, ...]
    answer: int
    why: str

    def label(self, option: int) -> str:
        if self.kind is QuizKind.ESTIMATE:
            return tr("About {chance:.0%}", chance=option / 100)
        return number(option / 100, ".0%") if self.kind is QuizKind.CHANCE else number(option)


class Solve(NamedTuple):
    """The reader finds the best move or cube action."""

    answer: str
    why: str


class CoursePage(NamedTuple):
    title: str
    text: str
    state: Match
    task: Show | Follow | Quiz | Solve | None = None


class CourseLesson(NamedTuple):
    """The first of the `themes` is the one whose puzzles follow the lesson."""

    id: str
    title: str
    summary: str
    themes: tuple[PlayTheme, ...]
    pages: tuple[CoursePage, ...]


def board(mine: str, theirs: str, roll: str = "", stakes: Stakes = UNLIMITED) -> Match:
    """The reader is on roll. A side is written in its own numbers, as in `bar:1 13:5`."""
    dice = (int(roll[0]), int(roll[1])) if roll else None
    return Match.from_position(Position(_side(mine), _side(theirs)), stakes, dice)


def doubled(mine: str, theirs: str, stakes: Stakes = UNLIMITED) -> Match:
    """The reader, who sees these stakes, has been doubled."""
    position = Position(_side(theirs), _side(mine))
    return Match.from_position(position, stakes.swapped(), turn=1).after(Call.DOUBLE)


def at_score(length: int, mine: int, theirs: int, crawford: bool = False) -> Stakes:
    return Stakes(match_length=length, my_score=mine, their_score=theirs, crawford=crawford)


def _side(text: str) -> Side:
    pairs = (pair.replace("bar", str(BAR)).split(":") for pair in text.split())
    return side_with({int(point): int(count) for point, count in pairs})
