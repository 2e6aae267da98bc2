"""The backgammon course. The tests check each of its answers with the engine."""

from play.improve.course import checkers, cube, endings, first_steps
from play.improve.course.pages import CourseLesson

LESSONS = (
    first_steps.RACE,
    first_steps.SHOTS,
    checkers.POINTS,
    checkers.OPENINGS,
    checkers.HITTING,
    endings.BEARING_OFF,
    endings.GAMMONS,
    cube.DOUBLING,
    cube.MATCHES,
)


def lesson_for(name: str) -> CourseLesson:
    """By its id, or by the value of one of its themes."""
    return next(one for one in LESSONS if name in (one.id, *(theme.value for theme in one.themes)))
