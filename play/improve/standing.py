"""What is waiting for a player. It needs no engine, so the home screen can ask."""

from datetime import datetime
from typing import NamedTuple

from play.history.library import Library
from play.improve.cards import Deck
from play.improve.course import LESSONS
from play.improve.notebook import Notebook
from play.storage import Storage


class Standing(NamedTuple):
    """`next_lesson` is the id and the title of the first one that is not finished."""

    cards_due: int
    next_lesson: tuple[str, str] | None
    daily_solved: bool


def local_now() -> datetime:
    return datetime.now().astimezone()


def standing(storage: Storage, library: Library) -> Standing:
    notebook, now = Notebook(storage), local_now()
    waiting = ((one.id, one.title) for one in LESSONS if not notebook.has_finished(one.id))
    due = Deck(storage, library).due(now)
    return Standing(len(due), next(waiting, None), notebook.has_done_daily(now.date()))
