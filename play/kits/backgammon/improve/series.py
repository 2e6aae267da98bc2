"""Positions to solve, one after another: puzzles, the daily position, or cards."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from datetime import datetime

from ai.coach.themes import PlayTheme
from ai.coach.wording import counted
from ai.puzzles.collection import Difficulty, Puzzle, daily_puzzle
from play.kits.backgammon.improve.cards import Deck
from play.kits.backgammon.improve.exercise import Exercise
from play.kits.backgammon.improve.notebook import Notebook, exercise_of, puzzles_about

_SECONDS_A_DAY = 24 * 60 * 60


class Series(ABC):
    """`theme` is the present position's. It is a clue, so it is shown only after the answer."""

    title: str
    theme: PlayTheme
    has_more = True

    @abstractmethod
    def next(self) -> Exercise | None: ...

    @abstractmethod
    def record(self, was_right: bool) -> str:
        """The first try at the present position. Returns what follows from it, if anything."""

    def answer_seen(self) -> None:
        """It was found, at whichever try, or it was shown."""

    @property
    @abstractmethod
    def caption(self) -> str: ...


class PuzzleSeries(Series):
    """It never ends: after the new puzzles come the missed ones, and then the others again."""

    def __init__(
        self, notebook: Notebook, theme: PlayTheme | None, difficulty: Difficulty | None
    ) -> None:
        self.title = theme.title if theme else "Puzzles"
        self._notebook, self._all = notebook, puzzles_about(theme, difficulty)
        self._waiting: deque[Puzzle] = deque()

    def next(self) -> Exercise | None:
        self._waiting = self._waiting or deque(self._notebook.in_turn(self._all))
        if not self._waiting:
            return None
        self._puzzle = self._waiting.popleft()
        self.theme = self._puzzle.theme
        return exercise_of(self._puzzle)

    def record(self, was_right: bool) -> str:
        self._notebook.answer(self._puzzle, was_right)
        return ""

    @property
    def caption(self) -> str:
        solved = f"{self._notebook.solved(self._all):,} of {len(self._all):,} solved"
        return f"{self._puzzle.difficulty.value.capitalize()}  ·  {solved}"


class DailySeries(Series):
    title = "Today’s position"
    has_more = False

    def __init__(self, notebook: Notebook, now: datetime) -> None:
        self._notebook, self._day = notebook, now.date()
        self._puzzle = daily_puzzle(self._day)
        self.theme = self._puzzle.theme

    def next(self) -> Exercise:
        return exercise_of(self._puzzle)

    def record(self, was_right: bool) -> str:
        if not self._notebook.has_done_daily(self._day):  # Or the answer is known already.
            self._notebook.answer(self._puzzle, was_right)
        return "There is a new position tomorrow."

    def answer_seen(self) -> None:
        self._notebook.do_daily(self._day)

    @property
    def caption(self) -> str:
        return f"{self._day.day} {self._day:%B}  ·  {self._puzzle.difficulty.value}"


class CardSeries(Series):
    title = "Your mistakes"

    def __init__(self, deck: Deck, clock: Callable[[], datetime]) -> None:
        self.deck, self._clock = deck, clock
        self._waiting = deque(deck.due(clock()))

    def add_new(self) -> None:
        """More than the day's share, for whoever asks."""
        self._waiting.extend(self.deck.new())

    def next(self) -> Exercise | None:
        if not self._waiting:
            return None
        self._card = self._waiting.popleft()
        self.theme = self._card.theme
        return self._card.exercise

    def record(self, was_right: bool) -> str:
        now = self._clock()
        if due := self.deck.answer(self._card, was_right, now):
            return f"This card comes back {when_text(due, now)}."
        return "This one has stuck, and will not come back."

    @property
    def caption(self) -> str:
        return f"{len(self._waiting)} more after this" if self._waiting else "The last card for now"


def when_text(due: datetime, now: datetime) -> str:
    seconds = (due - now).total_seconds()
    if seconds < 60 * 60:
        return f"in {counted(max(1, round(seconds / 60)), 'minute')}"
    if seconds < _SECONDS_A_DAY - 60 * 60:
        return f"in {counted(round(seconds / (60 * 60)), 'hour')}"
    return f"in {counted(round(seconds / _SECONDS_A_DAY), 'day')}"
