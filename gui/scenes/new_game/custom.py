"""A custom opponent: its algorithm, its evaluator, and a depth or a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ai.opponent import Custom
from ai.search.catalogue import METHODS
from gui.box import Box
from gui.files import ask_to_open
from gui.shell import Shell
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import button, segmented
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.loading import load_file
from gui.widgets.meters import slider
from gui.widgets.page import field_row
from languages import phrase, tr, tr_in, tr_n
from play.analyst import Analyst
from play.kit import Kit
from play.setup import EVALUATOR_TITLES

_MEANINGS: dict[str | None, str] = {
    "champion": phrase("Our strongest network, which taught itself by self-play."),
    "handcrafted": phrase("A weighted sum of things that players look for."),
    "neurogammon": phrase("A network trained on pairs of moves, model-labelled."),
    "td-gammon": phrase("Tesauro’s kind of network, trained by TD(λ) self-play."),
    "open-lines": phrase("3·X₂ + X₁ − 3·O₂ − O₁, over lines that can still be won."),
    "all-lines": phrase("3·X₂ + X₁ − 3·O₂ − O₁, over every line, even a blocked one."),
    "own": phrase("The function evaluate in the game’s file, or 0 if it has none."),
    "zero": phrase("Every unfinished game counts as 0."),
}
_LONGEST_SECONDS = 10
_USUAL_PLAYOUTS, _MOST_PLAYOUTS = 500, 5000


def _algorithm(analyst: Analyst, name: str | None) -> tuple[str, str]:
    """Its short name, and what it does."""
    if name is None:
        title, summary = analyst.usual_search
        return tr(title), tr(summary)
    if name not in METHODS:
        return Path(name).name, ""
    title = tr_in("short name", "Deepening") if name == "deepening" else tr(METHODS[name].title)
    return title, tr(METHODS[name].summary)


def _evaluator_name(name: str | None) -> str:
    return tr(EVALUATOR_TITLES.get(name or "", "")) or Path(name or "").name


def _samples(custom: Custom) -> bool:
    """Whether it plays games out, and so has no depth."""
    return custom.algorithm in METHODS and METHODS[custom.algorithm].samples


def _limit_text(custom: Custom) -> str:
    if custom.playouts:
        return tr_n("{count:,} game", "{count:,} games", custom.playouts)
    if custom.seconds:
        return tr("{seconds:g} s a move", seconds=custom.seconds)
    return tr("Depth {depth}", depth=custom.depth or 2)


def describe(analyst: Analyst, custom: Custom) -> str:
    algorithm, evaluator = (
        _algorithm(analyst, custom.algorithm)[0],
        _evaluator_name(custom.evaluator),
    )
    return f"{algorithm}  ·  {evaluator}  ·  {_limit_text(custom)}"


class CustomDialog(Dialog):
    def __init__(
        self, app: Shell, kit: Kit, custom: Custom, on_choose: Callable[[Custom], object]
    ) -> None:
        use = Choice(tr("Use this opponent"), lambda: on_choose(self._custom), primary=True)
        super().__init__(app, tr("Custom opponent"), choices=(Choice(tr("Cancel")), use))
        self._analyst = analyst = kit.analyst
        self.width = max(760, 112 * len(analyst.algorithms))
        self._custom = custom
        self._change(
            algorithm=custom.algorithm or analyst.algorithms[0],
            evaluator=custom.evaluator or analyst.evaluators[0],
        )

    def _change(self, **changes: Any) -> None:
        custom = replace(self._custom, **changes)
        counts_games = _samples(custom) and not custom.seconds
        playouts = (custom.playouts or _USUAL_PLAYOUTS) if counts_games else None
        # A depth would cut its random games short.
        depth = None if playouts or custom.seconds else custom.depth or 2
        self._custom = replace(custom, depth=depth, playouts=playouts)

    def _use_file(self, path: Path) -> None:
        """Loads the file now, so that a mistake in it is reported before the game starts."""
        load, name = self._analyst.load_evaluator, str(path)
        load_file(self.app, path, lambda _: load(name), lambda _: self._change(evaluator=name))

    def _limit_by(self, by_time: bool) -> None:
        self._change(seconds=(self._custom.seconds or 1.0) if by_time else None)

    def body_height(self, ui: Ui, width: float) -> float:
        return 304

    def draw_body(self, ui: Ui, box: Box) -> None:
        analyst, custom = self._analyst, self._custom
        row, box = field_row(ui, box, tr("Algorithm"))
        names = {name: _algorithm(analyst, name)[0] for name in analyst.algorithms}
        label, value = tr("Algorithm"), custom.algorithm
        segmented(ui, "algorithm", row, label, names, value, lambda a: self._change(algorithm=a))
        box = _note(ui, box, _algorithm(analyst, custom.algorithm)[1])

        row, box = field_row(ui, box, tr("Evaluator"))
        own, row = row.cut_right(150, 8)
        names = {name: _evaluator_name(name) for name in analyst.evaluators}
        label, current = tr("Evaluator"), custom.evaluator
        segmented(ui, "evaluator", row, label, names, current, lambda e: self._change(evaluator=e))
        pick = partial(
            ask_to_open, self.app, tr("Choose an evaluator"), analyst.suffixes, self._use_file
        )
        is_own = custom.evaluator not in names
        tip = tr("An evaluator, or a whole search with best_move")
        button(ui, "file", own, tr("Your file…"), pick, icon="file", selected=is_own, tooltip=tip)
        box = _note(ui, box, tr(_MEANINGS.get(custom.evaluator, "")) or str(custom.evaluator))

        row, box = field_row(ui, box, tr("Limit"))
        kind, row = row.cut_left(180, 18)
        limits = {False: tr("Games") if _samples(custom) else tr("Depth"), True: tr("Time")}
        segmented(ui, "limit", kind, tr("Limit"), limits, bool(custom.seconds), self._limit_by)
        words, track = row.cut_right(124, 14)
        ui.text(words, _limit_text(custom), STRONG)
        if custom.seconds:
            set_time = lambda seconds: self._change(seconds=seconds)  # noqa: E731
            slider(
                ui,
                "seconds",
                track,
                tr("Seconds"),
                custom.seconds,
                0.1,
                _LONGEST_SECONDS,
                set_time,
                step=0.1,
            )
        elif custom.playouts:
            set_games = lambda games: self._change(playouts=int(games))  # noqa: E731
            slider(
                ui,
                "playouts",
                track,
                tr("Games"),
                custom.playouts,
                50,
                _MOST_PLAYOUTS,
                set_games,
                step=50,
            )
        else:
            set_depth = lambda depth: self._change(depth=int(depth))  # noqa: E731
            label = tr("Moves ahead")
            slider(ui, "depth", track, label, custom.depth or 2, 1, analyst.deepest, set_depth)


def _note(ui: Ui, box: Box, text: str) -> Box:
    line, rest = box.cut_top(18, 20)
    ui.text(line.moved(0, -6), text, SMALL, ui.theme.muted)
    return rest
