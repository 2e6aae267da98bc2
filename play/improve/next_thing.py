"""The one thing that the home screen suggests, once there is some history to go by."""

from enum import Enum, auto
from typing import NamedTuple

from ai.opponent import Level
from play.history.backgammon.progress import Progress
from play.history.imported import commonest_names
from play.history.library import Library
from play.improve.standing import Standing, standing

_STILL_LEARNING = (Level.BEGINNER, Level.CASUAL)


class Errand(Enum):
    NAME = auto()
    CARDS = auto()
    LESSON = auto()
    DAILY = auto()
    PLAY = auto()


class NextThing(NamedTuple):
    errand: Errand
    standing: Standing
    level: Level


def next_thing(library: Library) -> NextThing:
    """What waits comes first. The course is not pressed on somebody who already plays well."""
    waiting, level = standing(library.storage, library), Progress(library).suggested_level()
    applies = {
        Errand.NAME: not library.own_names.asked and commonest_names(library.listings()),
        Errand.CARDS: waiting.cards_due,
        Errand.LESSON: waiting.next_lesson and level in _STILL_LEARNING,
        Errand.DAILY: not waiting.daily_solved,
        Errand.PLAY: True,
    }
    return NextThing(next(errand for errand in Errand if applies[errand]), waiting, level)
