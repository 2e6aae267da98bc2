"""The one thing that the home screen suggests, once there is some history to go by."""

from collections.abc import Iterator
from functools import partial

from ai.opponent import Level
from gui.scene import Context
from gui.scenes.suggestion import SuggestedAction
from languages.later import said, said_n
from play.history.backgammon.progress import Progress
from play.history.imported import commonest_names
from play.improve.standing import Standing, standing
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.setup import Setup


def play_against(app: Context, level: Level) -> None:
    """By the rules that were last chosen."""
    setup = Setup(BACKGAMMON, (None, level), app.settings.last_setup(BACKGAMMON).rules)
    app.settings.remember(setup)
    app.go.game(Record.new(setup))


def suggest(app: Context) -> tuple[SuggestedAction, int]:
    """The next thing to do, and how many cards are due. It is slow, so the worker calls it."""
    library = app.library
    waiting, level = standing(library.storage, library), Progress(library).suggested_level()
    needs_name = not library.own_names.asked and bool(commonest_names(library.listings()))
    return next(offers(app, waiting, level, needs_name)), waiting.cards_due


def offers(
    app: Context, waiting: Standing, level: Level, needs_name: bool
) -> Iterator[SuggestedAction]:
    """The most urgent first. The course is not pressed on somebody who already plays well."""
    go = app.go
    if needs_name:
        why = said("Your own matches count towards your progress.")
        yield SuggestedAction(
            "person", said("Which name is yours?"), why, said("Choose"), go.library
        )
    if due := waiting.cards_due:
        why = said("From your own games, until they stick.")
        title = said_n("Try a mistake again", "Try {count:,} of your mistakes again", due)
        yield SuggestedAction("repeat", title, why, said("Practise"), go.cards)
    if waiting.next_lesson and level in (Level.BEGINNER, Level.CASUAL):
        lesson, name = waiting.next_lesson
        why = said("The next lesson of the backgammon course takes a few minutes.")
        start = partial(go.course_lesson, lesson)
        yield SuggestedAction("bulb", said(name), why, said("Start"), start)
    if not waiting.daily_solved:
        why = said("The same one for everyone.")
        yield SuggestedAction("clock", said("Today’s position"), why, said("Solve"), go.daily)
    title = said("Play backgammon against {level}", level=said(level.title))
    why = said("This level is the nearest to your strength.")
    yield SuggestedAction("dice", title, why, said("Start"), partial(play_against, app, level))
