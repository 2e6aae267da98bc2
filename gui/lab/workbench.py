"""A search to step through: its tree, the sentence for each step, and the controls."""

from collections.abc import Iterator
from threading import Event
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from ai.search.trace import Kind, Node
from ai.worker import Job
from games.errors import InputError
from games.trees import Tree, parse_value
from gui.box import Box
from gui.canvas import Canvas
from gui.lab.painter import Scenery
from gui.lab.tree_view import TreeView
from gui.text import SMALL, SMALL_NUMBER, Style
from gui.theme import Theme
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.meters import slider, spinner
from play.lab.experiment import (
    MAX_VISITS,
    Experiment,
    Method,
    TooLargeError,
    deepest_that_fits,
    record,
)
from play.lab.narration import sentence
from play.lab.stepper import Stepper
from play.lab.wording import plural

if TYPE_CHECKING:
    from gui.app import App

_SPEEDS = (1, 4, 16, 256)
_SECONDS_A_STEP = 1.6
_SENTENCE = Style(15, "SemiBold")
_SLIDE = (1920, 1080)


class Workbench:
    """The search is first shown at `step`; −1 is its end. `close_up` is a level to zoom to."""

    def __init__(
        self, app: "App", experiment: Experiment, step: int = 0, close_up: int = 0
    ) -> None:
        self.app, self.experiment = app, experiment
        self.stepper: Stepper | None = None
        self.view: TreeView | None = None
        self._first_step, self._close_up = step, close_up
        self._job: Job[tuple[Stepper, TreeView]] | None = None
        self._stale, self._problem = True, ""
        self._speed = _SPEEDS[0]
        self._played_at: float | None = None

    def show(self, experiment: Experiment) -> None:
        """Records another search. A stepper that was at its end stays at the end."""
        if self.stepper:
            self._first_step = -1 if self.stepper.finished else 0
        self.experiment, self._stale = experiment, True
        self.resume()

    def resume(self) -> None:
        self.pause()
        if not self._stale:
            return
        experiment, self._problem = self.experiment, ""
        self._job = self.app.worker.submit(
            lambda stop: _build(experiment, stop), on_result=self._adopt, on_failure=self._fail
        )

    def pause(self) -> None:
        self._played_at = None
        if self._job:
            self._job.cancel()

    def _adopt(self, built: tuple[Stepper, TreeView]) -> None:
        stepper, view = built
        if self.view and self.stepper and _same_outline(self.stepper, stepper):
            view.take_over(self.view)
        self.stepper, self.view, self._stale = stepper, view, False
        view.on_node = self._use_node
        stepper.go(stepper.last if self._first_step < 0 else self._first_step)
        node = stepper.trace.root
        for _ in range(self._close_up):
            node = node.children[0]
        if self._close_up or self._first_step > 0:
            view.reveal(node if self._close_up else stepper.step.node)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self.stepper = self.view = None
        self._problem = f"{str(error)[:1].upper()}{str(error)[1:]}."

    def _use_node(self, node: Node) -> None:
        root = self.experiment.root
        if not self.view or self._stale:
            return
        if node.children or not isinstance(root, Tree):
            self.view.fold(node)
            return

        def change(text: str) -> None:
            if (value := parse_value(text)) != node.state.value:
                self.show(self.experiment.with_root(root.with_leaf(node.path(), value)))

        self._played_at = None
        self.view.edit(node, str(node.state), change)

    def go(self, index: int, close_up: bool = True) -> None:
        if not self.stepper or not self.view:
            return
        self.stepper.go(index)
        if self.stepper.index in (0, self.stepper.last):
            self.view.fit()
        else:
            self.view.reveal(self.stepper.step.node, close_up)

    def _jump(self, index: int | None, close_up: bool = True) -> None:
        self._played_at = None
        if index is not None:
            self.go(index, close_up)

    def _toggle_playing(self) -> None:
        if self._played_at is not None or not self.stepper:
            self._played_at = None
            return
        self.go(1 if self.stepper.finished else self.stepper.index + 1)
        self._played_at = self.app.clock()

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        if self._played_at is not None:
            self._played_at = self.app.clock()

    def update(self, now: float) -> None:
        if self._played_at is None or not self.stepper:
            return
        interval = _SECONDS_A_STEP / self._speed
        due = int((now - self._played_at) / interval)
        if due:
            self.go(self.stepper.index + due, close_up=self._speed < _SPEEDS[-2])
        self._played_at = None if self.stepper.finished else self._played_at + due * interval
        if self._played_at is not None:
            self.app.redraw(self._played_at + interval - now)

    def picture(self, theme: Theme) -> Surface:
        """What the tree's view shows now, at the size of a slide."""
        if not self.stepper or not self.view:
            raise InputError("there is no tree to save yet")
        canvas = Canvas(pygame.Surface(_SLIDE), 2, theme)
        canvas.rect(canvas.box, theme.panel)
        caption, tree = canvas.box.inset(12).cut_bottom(44)
        self.view.paint(canvas, tree, _scenery(self.stepper))
        canvas.paragraph(caption, sentence(self.stepper), _SENTENCE, align="centre")
        return canvas.surface

    def draw(self, ui: Ui, box: Box) -> None:
        transport, box = box.cut_bottom(40, 10)
        ui.panel(box)
        if not self.stepper or not self.view:
            if self._problem:
                ui.paragraph(box.centred(460, 120), self._problem, align="centre")
            else:
                spinner(ui, box.centre)
            return
        stepper = self.stepper
        caption, tree = box.cut_bottom(2 * ui.line_height(_SENTENCE) + 16)
        self._draw_transport(ui, transport, stepper)
        self.view.draw(ui, tree, _scenery(stepper))
        self._draw_counts(ui, Box(tree.x + 68, tree.y + 8, 170, 20), stepper)
        ui.rect(Box(caption.x, caption.y, caption.w, ui.theme.line_width), ui.theme.border)
        words, style = sentence(stepper), _SENTENCE
        while (height := ui.paragraph_height(words, caption.w - 28, style)) > caption.h - 4:
            style = style._replace(size=style.size - 1)
        ink = ui.theme.bad if stepper.step.kind is Kind.CUT else ui.theme.text
        ui.paragraph(caption.centred(caption.w - 28, height), words, style, ink)
        if self._stale:
            spinner(ui, (tree.right - 134, tree.y + 23))

    def _draw_counts(self, ui: Ui, box: Box, stepper: Stepper) -> None:
        lines = {f"{plural(stepper.step.visited, 'node')} visited": ui.theme.muted}
        if stepper.experiment.method.prunes:
            lines[plural(stepper.step.cuts, "cut-off")] = ui.theme.muted
        if stepper.experiment != self.experiment and not self._stale:
            lines[f"Shown to depth {stepper.experiment.depth}: the lab"] = ui.theme.warning
            lines[f"draws up to {MAX_VISITS:,} nodes"] = ui.theme.warning
        for row, (line, ink) in enumerate(lines.items()):
            place = box._replace(w=ui.text_width(line, SMALL) + 2).moved(0, row * 19)
            ui.rect(place, ui.theme.panel)
            ui.text(place, line, SMALL, ink)

    def _draw_transport(self, ui: Ui, row: Box, stepper: Stepper) -> None:
        index, playing = stepper.index, self._played_at is not None
        ahead, behind = not stepper.finished, index > 0

        def add(
            label: str, width: float, icon: str, key: str, target: int | None, enabled: bool
        ) -> None:
            nonlocal row
            place, row = row.cut_left(width, 5)
            button(
                ui,
                place,
                label,
                lambda: self._jump(target),
                icon=icon,
                key=key,
                enabled=enabled,
                kind="primary" if label == "Step" else "normal",
            )

        add("To the start", 38, "first", "home", 0, behind)
        add("Step back", 38, "left", "left", index - 1, behind)
        add("Step", 88, "right", "right", index + 1, ahead)
        add("To the end", 38, "last", "end", stepper.last, ahead)
        if stepper.experiment.method.prunes:
            add("Next cut", 88, "", "c", stepper.next_cut(), stepper.next_cut() is not None)
            ui.shortcut("shift+c", "Previous cut", lambda: self._jump(stepper.previous_cut()))
        place, row = row.cut_left(38, 2)
        label = "Pause" if playing else "Play"
        button(ui, place, label, self._toggle_playing, icon=label.lower(), key="space")
        place, row = row.cut_left(50, 2)
        speed = f"{self._speed}×"
        button(ui, place, speed, self._change_speed, kind="quiet", key="s", tooltip="Speed")
        width = ui.text_width(f"{stepper.last:,} / {stepper.last:,}", SMALL_NUMBER)
        place, row = row.cut_right(width, 6)
        ui.text(place, f"{index:,} / {stepper.last:,}", SMALL_NUMBER, ui.theme.muted, "right")
        slider(ui, row, "Scrub", index, 0, stepper.last, lambda to: self._jump(int(to), False))


def _build(experiment: Experiment, stop: Event) -> Iterator[tuple[Stepper, TreeView]]:
    try:
        trace = record(experiment, stop)
    except TooLargeError:
        if stop.is_set():
            return
        experiment = deepest_that_fits(experiment, stop)
        trace = record(experiment)
    yield Stepper(experiment, trace), TreeView(trace.root)


def _same_outline(old: Stepper, new: Stepper) -> bool:
    """Whether only a leaf or an option has changed, so that the view should stay where it is."""
    before, after = old.experiment.root, new.experiment.root
    if isinstance(before, Tree) and isinstance(after, Tree):
        return old.trace.size == new.trace.size and before.height == after.height
    return False


def _scenery(stepper: Stepper) -> Scenery:
    step, experiment = stepper.step, stepper.experiment
    before, look = step.node.look(stepper.index - 1), stepper.look(step.node)
    changed = "α" if look.alpha != before.alpha else "β" if look.beta != before.beta else ""
    return Scenery(
        stepper.look,
        step.node if 0 < stepper.index < stepper.last else None,
        stepper.principal(),
        windows=experiment.method.prunes,
        changed=changed if step.kind is Kind.UPDATE else "",
        strict=not experiment.cut_on_ties,
        negamax=experiment.method is Method.NEGAMAX,
    )
