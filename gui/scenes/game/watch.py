"""A demo's own state: pause, single step, the running score and the graph."""

from functools import partial

from ai.worker import Priority
from games.errors import InputError
from gui.box import Box, clamp
from gui.scenes.game.prompt_bar import Command, Prompt
from gui.shell import Shell
from gui.ui import Ui
from gui.widgets.buttons import button, segmented
from gui.widgets.graph import GraphLine, line_graph
from languages import number, tr, tr_in
from play.events import Deed, Event
from play.kit import Kit
from play.settings import Speed
from play.setup import Setup


class Watch:
    def __init__(self, app: Shell, kit: Kit) -> None:
        self._app, self._kit = app, kit
        self.speed = app.settings.current.speed
        """A demo has its own speed, so changing it does not affect other games."""
        self.paused = False
        self.stepping = False
        self.repeats = True
        self.games = 0
        self.score = [0, 0]
        """Points over the whole demo."""
        self._chances: list[float] = []
        self._shortest_graph = 1

    def begin_game(self, state: object) -> None:
        self.stepping = False
        self._chances = []
        self._shortest_graph = self._kit.usual_length(state)
        self._judge(state)

    def may_go_on(self, state: object) -> bool:
        has_ended = self._kit.ending(state) is not None and self._kit.next_game(state) is None
        self.paused = self.paused or (has_ended and not self.repeats and not self.stepping)
        return self.stepping or not self.paused

    def note(self, event: Event) -> None:
        self.stepping = False
        before, action, after = event
        if self._kit.ending(before):
            self.begin_game(after)
        elif ending := self._kit.ending(after):
            self.games += 1
            if ending.winner is not None:
                self.score[ending.winner] += ending.points
            self._judge(after)
        elif self._kit.deed(before, action) in (Deed.MOVE, Deed.BLOCKED):
            self._judge(after)

    def _judge(self, state: object) -> None:
        # This has a move's priority. Otherwise it would never run at instant speed.
        task = partial(self._kit.analyst.first_seats_chance, state)
        self._app.worker.submit(
            task, Priority.MOVE, on_result=self._chances.append, on_failure=_leave_out
        )

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
        self.stepping = not self.paused

    def _step(self) -> None:
        self.paused = self.stepping = True

    def _change_speed(self, change: int) -> None:
        speeds = list(Speed)
        self.speed = speeds[int(clamp(speeds.index(self.speed) + change, 0, len(speeds) - 1))]

    def prompt(self, commentary: str, hurry: Command, waiting: bool) -> Prompt:
        label, icon = (
            (tr_in("demo", "Play"), "play") if self.paused else (tr_in("demo", "Pause"), "pause")
        )
        return Prompt(
            tr("Paused.") + " " + commentary if self.paused else commentary,
            Command(label, self._toggle_pause, icon=icon),
            (hurry, Command(tr_in("demo", "Step"), self._step, "s")),
            waiting=waiting,
        )

    def draw_controls(self, ui: Ui, box: Box) -> None:
        repeat, speeds = box.cut_right(box.h, 6)
        names = {
            Speed.SLOW: "½×",
            Speed.NORMAL: "1×",
            Speed.FAST: "2×",
            Speed.INSTANT: tr_in("speed", "Max"),
        }
        label = tr("Speed")
        segmented(ui, "speed", speeds, label, names, self.speed, partial(setattr, self, "speed"))
        ui.shortcut("+ =", tr("Faster"), partial(self._change_speed, 1))
        ui.shortcut("-", tr("Slower"), partial(self._change_speed, -1))
        flip = partial(setattr, self, "repeats", not self.repeats)
        tip = tr("Endless repeat is on") if self.repeats else tr("Endless repeat is off")
        button(
            ui,
            "repeat",
            repeat,
            tr("Repeat"),
            flip,
            icon="repeat",
            key="r",
            tooltip=tip,
            selected=self.repeats,
        )

    def draw_graph(self, ui: Ui, box: Box, setup: Setup) -> None:
        points, (first, second) = list(enumerate(self._chances)), map(tr, setup.kit.sides)
        # Only a game with dice has true chances. In the others the line says who is ahead.
        has_legend = setup.kit.has_dice and box.h > 80
        name = tr("{name}’s chance of winning", name=setup.names[0]) if has_legend else ""
        series = GraphLine(points, ui.theme.first, name, fill_to=0.5)
        x_range = (0, max(self._shortest_graph, len(points) - 1))
        # With no legend, the axis says whom the line favours.
        ticks = {0: second, 0.5: tr_in("chances", "Even"), 1: first}
        if name:
            ticks = {share: number(share, ".0%") for share in ticks}
        line_graph(ui, "graph", box, tr("Evaluation"), [series], x_range, (0, 1), y_ticks=ticks)


def _leave_out(error: Exception) -> None:
    """If a student's file fails, the graph skips this point. The players show the error."""
    if not isinstance(error, InputError):
        raise error
