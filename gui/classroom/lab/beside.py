"""Steps through a student's search next to the correct one, until they first differ."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from ai.search.catalogue import METHODS
from ai.search.trace import Look, Node, Trace
from ai.students import is_python_file
from ai.students.protocol import Fence
from ai.worker import NO_JOB, Priority
from classroom.grading import wording
from classroom.grading.beside import Pairing, paired
from classroom.grading.cases import ALGORITHMS, Case, Way
from classroom.grading.grader import USUAL_MEGABYTES, USUAL_SECONDS, SearchGrade, grade
from classroom.grading.judge import SearchTask
from classroom.hand_ins import HandIn
from classroom.lab.games.trees import FIRST_TREE
from classroom.lab.wording import number
from classroom.sandbox.building import sandboxed
from games.errors import InputError
from games.protocol import Turn
from games.trees import Tree, TreeGame, parse_tree
from gui.box import Box
from gui.classroom.lab.controls import draw_fitted
from gui.classroom.lab.figures import Scenery
from gui.classroom.lab.tree_view import TreeView
from gui.scene import Context, Scene
from gui.text import BODY, HEADING, SMALL, STRONG
from gui.ui import Id, Ui
from gui.widgets.buttons import button, segmented
from gui.widgets.loading import ask_to_run
from gui.widgets.meters import spinner
from gui.widgets.page import page
from gui.widgets.stepping import step_bar
from languages import tr, tr_in

_CHANCE_TREE = "[{1/4: [9, 8], 3/4: [0, 5]}, {[3, 6], [4, 3]}]"
_CAPTION_HEIGHT = 62


class _Checked(NamedTuple):
    mark: SearchGrade
    failing: Pairing | None
    usual: Pairing | None
    """The comparison on the lab's tree. None if the student's file did not load."""


class BesideScene(Scene):
    """`root` and `depth` come from the lab. If the root does not suit, an example is used."""

    def __init__(self, app: Context, path: Path, algorithm: str, root: Any, depth: int) -> None:
        super().__init__(app)
        self._path, self._root, self._depth = path, root, depth
        self._algorithm = algorithm if algorithm in ALGORITHMS else _nearest(algorithm)
        self._job = NO_JOB
        self._checked: _Checked | None = None
        self._problem = self._notice = ""

    def enter(self) -> None:
        if self._checked is None:
            self._check(self._algorithm)

    def leave(self) -> None:
        self._job.cancel()

    def drop_file(self, path: Path) -> None:
        if is_python_file(path.name):
            question = tr("Run {file} as a search?", file=path.name)
            ask_to_run(self.app, question, partial(self._use, path), in_sandbox=True)
        else:
            super().drop_file(path)

    def _use(self, path: Path) -> None:
        self._path = path
        self._check(self._algorithm)

    def _check(self, algorithm: str) -> None:
        self.leave()
        self._algorithm, self._checked, self._problem = algorithm, None, ""
        case = _case(algorithm, self._root, self._depth)
        task = partial(_checked, self._path, algorithm, case, self._tell)
        self._job = self.app.worker.submit(
            task, Priority.BACKGROUND, on_result=self._receive, on_bad_input=self._fail
        )

    def _tell(self, notice: str) -> None:
        self._notice = notice

    def _fail(self, error: InputError) -> None:
        self._problem = str(error)

    def _receive(self, checked: _Checked) -> None:
        if pairing := checked.failing or checked.usual:
            self._checked = checked
            self._show(pairing)
        elif checked.mark.finding:
            self._problem = checked.mark.finding.attempt.problem

    def _show(self, pairing: Pairing) -> None:
        self.pairing = pairing
        self._sides = _Side(pairing.case.offer.start), _Side(pairing.case.offer.start)
        self._go(0)

    def _go(self, step: int) -> None:
        pairing, (own, right) = self.pairing, self._sides
        self.step = step = max(0, min(step, pairing.last))
        own_move, right_move = pairing.moves_at(step)
        own.show(pairing.own_looks(step), pairing.reads, step, own_move)
        right.show(pairing.right_looks(step), pairing.right_reads, step, right_move)

    def update(self, now: float) -> None:
        for side in self._sides if self._checked else ():
            side.view.update(self.app, now)

    def draw(self, ui: Ui) -> None:
        bar, body = page(ui, tr("Check your own search"), self.back)
        place, bar = bar.inset(0, 2).cut_right(150, 10)
        again, tip = (
            partial(self._check, self._algorithm),
            tr("Read the file again, once it is mended"),
        )
        button(ui, "again", place, tr("Check again"), again, icon="repeat", key="r", tooltip=tip)
        place, bar = bar.cut_right(390, 16)
        titles = {name: tr(METHODS[name].title) for name in ALGORITHMS}
        segmented(ui, "task", place, tr("Task"), titles, self._algorithm, self._check)
        if self._checked:
            self._draw_pairing(ui, body, self._checked)
            return
        ui.panel(body)
        words = body.centred(640, 160)
        if self._problem:
            title, words = words.cut_top(28, 8)
            ui.text(title, tr("Mend this, save the file, and press Check again."), HEADING)
            ui.paragraph(words, self._problem, colour=ui.theme.bad)
        else:
            spinner(ui, words.centre)
            doing = self._notice or tr("Running your search…")
            ui.label(words.at(0.5, 0.7), doing, BODY, ui.theme.muted)

    def _draw_pairing(self, ui: Ui, body: Box, checked: _Checked) -> None:
        pairing, step, theme = self.pairing, self.step, ui.theme
        row, body = body.cut_top(36, 10)
        if (failing := checked.failing) and (usual := checked.usual):
            place, row = row.cut_right(390, 12)
            trees = {True: tr("Smallest failing tree"), False: tr("The lab’s tree")}
            choose = lambda fails: self._show(failing if fails else usual)  # noqa: E731
            segmented(ui, "tree", place, tr("Tree"), trees, pairing is failing, choose)
        _draw_mark(ui, row, checked)
        row, body = body.cut_bottom(38, 8)
        end = tr("To where they part") if pairing.finding else ""
        step_bar(ui, row, step, pairing.last, self._go, end)
        caption, body = body.cut_bottom(_CAPTION_HEIGHT, 6)
        is_fault = step == pairing.last and pairing.finding is not None
        ink = theme.bad if is_fault else theme.text
        draw_fitted(ui, caption, _caption(pairing, step), BODY, ink)
        titles = self._path.name, tr("The right search")
        for box, title, side in zip(body.columns(2, 10), titles, self._sides, strict=True):
            ui.panel(box)
            ui.text(Box(box.x + 16, box.y + 10, box.w / 2 - 30, 22), title, STRONG)
            with ui.scope(side):
                side.draw(ui, box, pairing, is_right=side is self._sides[1])
        ui.shortcut("pagedown", tr("Step"), partial(self._go, step + 1))
        ui.shortcut("pageup", tr("Step back"), partial(self._go, step - 1))


class _Side:
    def __init__(self, tree: Tree) -> None:
        whole = Trace(TreeGame(), tree)
        whole.grow_whole()
        self._nodes = {node.path(): node for node in whole.root.nodes()}
        self.view = TreeView(whole.root)
        self.view.id = Id()  # Two trees are on the screen at once.
        self._looks: dict[Node, Look] = {}
        self._current: Node | None = None
        self._played: Node | None = None

    def show(self, looks: dict[Way, Look], reads: list[Way], step: int, move: int | None) -> None:
        self._looks = {self._nodes[path]: look for path, look in looks.items()}
        self._current = self._nodes[reads[step - 1]] if 0 < step <= len(reads) else None
        self._played = None if move is None else self._nodes[(move,)]
        if self._current:
            self.view.reveal(self._current)

    def draw(self, ui: Ui, box: Box, pairing: Pairing, is_right: bool) -> None:
        case, has_chance = pairing.case, METHODS[pairing.task.algorithm].for_chance
        scenery = Scenery(
            lambda node: self._looks.get(node, Look()),
            TreeGame().utility,
            self._current,
            played=self._played,
            played_tag=tr_in("a move’s tag", "chosen"),
            horizon=None if has_chance else case.depth,
            windows=is_right and METHODS[pairing.task.algorithm].prunes,
            strict=pairing.is_strict,
        )
        self.view.draw(ui, box, scenery)


def _nearest(algorithm: str) -> str:
    return "expectiminimax" if METHODS[algorithm].for_chance else "alphabeta"


def _case(algorithm: str, root: Any, depth: int) -> Case:
    for_chance = METHODS[algorithm].for_chance
    is_plain = isinstance(root, Tree) and not root.players and root.turn is not Turn.CHANCE
    if is_plain and root.has_chance() == for_chance and len(root.children) > 1:
        return Case.of(root, min(depth, root.height))
    example = parse_tree(_CHANCE_TREE if for_chance else FIRST_TREE)
    return Case.of(example, example.height)


def _checked(
    path: Path, algorithm: str, case: Case, tell: Callable[[str], None], _stop: Event
) -> Iterator[_Checked]:
    program = HandIn.at(path).read(sandboxed(Fence(USUAL_SECONDS, USUAL_MEGABYTES), tell))
    tell("")
    mark = grade(program, SearchTask(algorithm))
    found = mark.finding.case if mark.finding else None
    failing = paired(program, mark, found) if found and not found.name else None
    has_loaded = mark.finding is None or found is not None
    yield _Checked(mark, failing, paired(program, mark, case) if has_loaded else None)


def _draw_mark(ui: Ui, row: Box, checked: _Checked) -> None:
    mark, theme = checked.mark, ui.theme
    icon, row = row.cut_left(22, 8)
    ui.icon(
        "warning" if mark.failed else "check", icon.centre, theme.bad if mark.failed else theme.good
    )
    cases = mark.passed + mark.failed
    words = tr("It passed {passed} of the grader’s {cases} cases.", passed=mark.passed, cases=cases)
    words += " " + tr("Mark: {mark} of 100.", mark=mark.mark)
    if mark.finding and not checked.failing:  # Only a real game shows this fault.
        ui.paragraph(row, f"{words} {wording.explanation(mark.task, mark.finding)}", SMALL)
    else:
        ui.text(row, words, STRONG)


def _caption(pairing: Pairing, step: int) -> str:
    if step == 0:
        depth = pairing.case.depth
        return tr("Both search to depth {depth}. Press Step to read the first leaf.", depth=depth)
    if step < pairing.last:
        return tr(
            "Both read {value}.", value=number(pairing.node(pairing.reads[step - 1]).estimate)
        )
    if pairing.finding:
        return wording.explanation(pairing.task, pairing.finding)
    if pairing.reads != pairing.right_reads:
        return tr("From here they read different leaves, but all of your cuts are allowed.")
    return tr("They read the same leaves, and your move is a best one.")
