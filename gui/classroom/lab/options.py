"""The lab's side panel: the method, its options, and its pseudocode."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ai.search.catalogue import METHODS, Method
from ai.search.context import UNLIMITED
from classroom.lab.experiment import MOST_SHOWN_WHOLE, SHORTLIST, Experiment, Order, record
from classroom.lab.stepper import Stepper
from classroom.lab.wording import move_name, score_text, value_text, visits_text
from gui.box import Box
from gui.classroom.lab.controls import DEPTH_LIMIT, OptionsDialog, changing_button, counter
from gui.classroom.lab.workbench import Workbench
from gui.files import ask_to_open
from gui.shell import Shell
from gui.text import BODY, CAPTION, NUMBER, SMALL, STRONG, Style
from gui.ui import Ui
from gui.widgets.buttons import button, segmented, toggle
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.loading import load_file
from gui.widgets.scrolling import ListView
from languages import number, phrase, phrase_in, tr
from play.setup import EVALUATOR_TITLES

_SWITCHES = {
    "right_to_left": (
        phrase("Search from right to left"),
        phrase("The tree is still drawn as it was typed."),
    ),
    "faster_wins": (
        phrase("Faster wins are worth more"),
        phrase("Each cell left empty adds 1 to a win."),
    ),
    "shortlisted": (
        phrase("Shortlist the root’s moves"),
        phrase("Of more than {most}, search {shortlist}: the one played, and the best."),
    ),
}
_ORDERS = {
    Order.NATURAL: phrase_in("order of moves", "Natural"),
    Order.BEST: phrase_in("order of moves", "Best"),
    Order.WORST: phrase_in("order of moves", "Worst"),
    Order.RANDOM: phrase_in("order of moves", "Random"),
}
_PLAYOUTS = (20, 50, 200, 1000, 5000)
_CODE = Style(13)
_ROOMY_PANEL = 460


class LabPanel:
    def __init__(self, app: Shell, bench: Workbench, shows_moves: bool) -> None:
        self.app, self._bench, self._shows_moves = app, bench, shows_moves
        self._moves = ListView(phrase("Moves"), 28)

    def _choose_method(self) -> None:
        experiment = self._bench.experiment
        fitting = experiment.methods()
        options = {
            one: (tr(one.title), tr(one.summary), "" if one in fitting else tr("Opens an example"))
            for one in METHODS.values()
        }
        menu = OptionsDialog(
            self.app, tr("Algorithm"), options, experiment.method, self._use_method
        )
        self.app.open_dialog(menu)

    def _use_method(self, method: Method) -> None:
        self._bench.show(self._bench.experiment.with_method(method))

    def draw(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        # In a low window, the gaps shrink to leave room for the pseudocode.
        is_low = box.h < _ROOMY_PANEL
        box = self._draw_options(ui, box.inset(12, 8 if is_low else 12), self._bench.shown, is_low)
        row, box = box.cut_top(30, 4 if is_low else 8)
        tabs = {False: tr("Pseudocode"), True: tr("Root’s moves")}
        switch = partial(setattr, self, "_shows_moves")
        segmented(ui, "tab", row, tr("Side panel"), tabs, self._shows_moves, switch)
        stepper = None if self._bench.searching else self._bench.stepper
        if stepper and self._shows_moves:
            self._draw_moves(ui, box, stepper)
        elif stepper:
            _draw_code(ui, box, stepper)

    def _draw_options(self, ui: Ui, box: Box, experiment: Experiment, is_low: bool) -> Box:
        def set_depth(depth: int) -> None:
            whole = depth == experiment.deepest and experiment.game.ends
            setter("depth")(UNLIMITED if whole else depth)

        gap, setter = 4 if is_low else 8, self._bench.setter
        row, box = box.cut_top(34 if is_low else 38, gap)
        changing_button(
            ui, row, tr(experiment.method.title), tr("Algorithm"), "a", self._choose_method
        )
        row, box = box.cut_top(34, gap)
        right, left = row.cut_right(88, 8)
        counter(ui, left, DEPTH_LIMIT, experiment.horizon, experiment.deepest, set_depth)
        more = partial(self.app.open_dialog, _MoreOptions(self.app, self._bench))
        button(ui, "options", right, tr("Options"), more, key="o")
        if experiment.method.samples:
            row, box = box.cut_top(18, 2)
            ui.text(row, tr("Games to play"), CAPTION, ui.theme.muted)
            row, box = box.cut_top(32, 12)
            games = {count: number(count, ",") for count in _PLAYOUTS}
            label = tr("Games")
            segmented(ui, "playouts", row, label, games, experiment.playouts, setter("playouts"))
            return box
        row, box = box.cut_top(16 if is_low else 18, 2)
        ui.text(row, tr("Order of moves"), CAPTION, ui.theme.muted)
        row, box = box.cut_top(32, gap - 2)
        orders = {order: tr(title) for order, title in _ORDERS.items()}
        enabled = experiment.can_be_ordered
        value = experiment.order
        segmented(ui, "order", row, tr("Order"), orders, value, setter("order"), enabled=enabled)
        row, box = box.cut_top(28 if is_low else 30, gap)
        ties, enabled = experiment.cut_on_ties, experiment.method.prunes
        label = tr("Cut on ties (α = β)")
        toggle(ui, "ties", row, label, ties, setter("cut_on_ties"), enabled=enabled)
        return box

    def _draw_moves(self, ui: Ui, box: Box, stepper: Stepper) -> None:
        theme, moves = ui.theme, stepper.root_moves()
        if not moves:
            ui.paragraph(box, tr("None has a value yet. Press Step."), SMALL, theme.muted)
        elif any(score.bound for _, score in moves):
            note = tr("≤ and ≥ are only bounds, so those moves are not ranked.")
            place, box = box.cut_bottom(ui.paragraph_height(note, box.w, SMALL), 4)
            ui.paragraph(place, note, SMALL, theme.muted)

        def draw_row(row: Box, index: int) -> None:
            node, score = moves[index]
            worth, look = score_text(score), stepper.look(node)
            if look.visits:
                worth = f"{visits_text(look.visits)}  ·  {value_text(node, look)}"
            # The same number of decimals keeps the column aligned.
            elif not stepper.experiment.game.ends:
                figures = number(round(score.value, 3) + 0.0, "+.3f")
                worth = score.bound.symbol + figures.replace("-", "−")
            value, name = row.inset(-8, 0).cut_right(ui.text_width(worth, NUMBER) + 2, 6)
            ink = theme.muted if score.bound else theme.text
            words = move_name(node, in_sentence=False)
            if node is stepper.played:
                words, ink = f"{words} ({stepper.experiment.played_tag})", theme.accent
            ui.text(name, words, BODY, ink)
            ui.text(value, worth, NUMBER, ink, "right")

        def show(index: int) -> None:
            if self._bench.view:
                self._bench.view.reveal(moves[index][0])

        self._moves.draw(ui, box, len(moves), draw_row, on_open=show)


def _draw_code(ui: Ui, box: Box, stepper: Stepper) -> None:
    lines, current = stepper.code()
    height = min(25, box.h / len(lines))
    style = _CODE
    while ui.line_height(style) > 1.25 * height and style.size > 8:
        style = style._replace(size=style.size - 0.5)
    while max(ui.text_width(line.text, style) + 10 * line.indent for line in lines) > box.w - 4:
        style = style._replace(size=style.size - 0.5)
    for index, line in enumerate(lines):
        row = Box(box.x - 6, box.y + index * height, box.w + 12, height)
        if line in current:
            ui.rect(row, ui.theme.selected)
            ui.rect(row._replace(w=4), ui.theme.accent)
        ink = ui.theme.text if line in current else ui.theme.muted
        ui.text(row.cut_left(10 + 10 * line.indent)[1], line.text, style, ink)


class _MoreOptions(Dialog):
    width = 680

    def __init__(self, app: Shell, bench: Workbench) -> None:
        super().__init__(app, tr("Options"), choices=(Choice(tr("Done"), primary=True),))
        self._bench = bench

    def body_height(self, ui: Ui, width: float) -> float:
        return 250 if self._bench.experiment.game.switch else 164

    def _use_file(self, path: Path) -> None:
        """Loads the file first, so that a mistake in it is reported and the old tree stays."""
        trial = partial(replace, self._bench.experiment, evaluator=str(path), depth=1)
        use = self._bench.setter("evaluator")
        load_file(self.app, path, lambda _: record(trial()), lambda _: use(str(path)))

    def draw_body(self, ui: Ui, box: Box) -> None:
        experiment = self._bench.experiment
        game, setter = experiment.game, self._bench.setter

        def explained(about: str) -> Box:
            nonlocal box
            row, box = box.cut_top(78, 8)
            control, words = row.cut_top(34, 2)
            ui.paragraph(words, about, SMALL, ui.theme.muted)
            return control

        row = explained(tr("A value outside the window is reported as α or β, as some books do."))
        is_hard, enabled = experiment.fail_hard, experiment.method.can_fail_hard
        caption = tr("Fail-hard bounds")
        toggle(ui, "fail hard", row, caption, is_hard, setter("fail_hard"), enabled=enabled)
        if game.switch:
            (label, about), value = _SWITCHES[game.switch], getattr(experiment, game.switch)
            row = explained(tr(about, most=MOST_SHOWN_WHOLE, shortlist=SHORTLIST))
            toggle(ui, game.switch, row, tr(label), value, setter(game.switch))
        if not game.evaluators:
            about = tr(
                "Type one before a node, as in ~4 [3, 12]. "
                "Otherwise it is the node’s value under random play."
            )
            ui.text(explained(about), tr("Estimates"))
            return
        about, own = (
            tr("The evaluator estimates the positions at the depth limit."),
            tr("Your file…"),
        )
        if experiment.has_own_evaluator:
            file = Path(experiment.evaluator_name).name
            about = tr("{file} estimates the positions at the limit.", file=file)
        place, row = explained(about).cut_right(max(130, ui.text_width(own, STRONG) + 36), 8)
        names = {
            name: tr(EVALUATOR_TITLES.get(name, name.capitalize())) for name in game.evaluators
        }
        current = experiment.evaluator_name
        segmented(ui, "evaluator", row, tr("Evaluator"), names, current, setter("evaluator"))
        pick = partial(ask_to_open, self.app, tr("Choose an evaluator"), [".py"], self._use_file)
        button(ui, "own file", place, own, pick, icon="file", selected=experiment.has_own_evaluator)
