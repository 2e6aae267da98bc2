"""A game on the playing screen. The next action waits until the board stops moving."""

from collections.abc import Callable
from functools import partial
from typing import Generic, Self

from games.errors import InputError
from gui.access import words
from gui.boards import BOARD
from gui.boards.registry import FACES
from gui.boards.stage import Marks
from gui.scene import Context
from gui.scenes.game.coach import Coach
from gui.scenes.game.consent import ask_before_help
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.watch import Watch
from gui.ui import Callback
from gui.widgets.dialog import Choice, Dialog
from languages import tr
from play.controller import Controller
from play.events import Action, Deed, State
from play.record import Assist, Record
from play.settings import Speed

# Seconds of stillness before something happens by itself, at normal speed.
_BEAT = 0.35
_FOR_A_PERSON = 0.7  # Time to see the other side's move, or one's own roll.
_TO_READ = 1.3
_TO_STUDY = 2.0
_BEFORE_RESULT = 0.8


class LiveGame(Generic[State, Action]):
    """`result_dialog` makes the dialog that shows how a game ended."""

    def __init__(
        self,
        app: Context,
        record: Record[State, Action],
        practice: bool,
        overlay: Overlay[State],
        result_dialog: Callable[[Self], Dialog],
    ) -> None:
        self.app, self.practice, self.overlay = app, practice, overlay
        self._result_dialog: Callable[[], Dialog] = partial(result_dialog, self)
        self.kit, self.face = record.kit, FACES[record.kit.name]
        self.watch = Watch(app, record.setup) if record.setup.is_demo else None
        self.announced = False
        """Whether the end of this game has been shown."""
        near = record.setup.lone_person or 0
        self.stage = self.face.stage(app, near, self.propose, self._withdraw_objection)
        self.past_stage, self.past_marks = self.face.stage(app, near), Marks()
        self.recalled: int | None = None
        """Which of the record's actions is shown, on `past_stage`, in place of the present."""
        self._begin(record)

    def _begin(self, record: Record[State, Action]) -> None:
        storage = None if self.practice else self.app.storage
        self.controller = Controller(record, self.app.worker, storage)
        self.coach = Coach(self.app.worker, self.controller)
        self._accepts_help = bool(self.practice or self.watch or record.assisted)
        if self.watch:
            self.watch.begin_game(record.state)
        self.app.say(self.stage.introduction(record))
        self._jumped()

    @property
    def record(self) -> Record[State, Action]:
        return self.controller.record

    @property
    def is_over(self) -> bool:
        """Whether this game has ended. In a match, more games may follow."""
        return self.kit.ending(self.record.state) is not None

    @property
    def winner(self) -> int | None:
        """The winner of the match if it is over, or else of the game that has just ended."""
        ending = self.kit.result(self.record.state) or self.kit.ending(self.record.state)
        return ending.winner if ending else None

    @property
    def due(self) -> Action | None:
        return self.controller.due(self.app.settings.current)

    @property
    def is_looking_away(self) -> bool:
        """The game waits while the board shows something else."""
        return self.overlay.is_exploring or self.recalled is not None

    @property
    def _speed(self) -> Speed:
        return self.watch.speed if self.watch else self.app.settings.current.speed

    def enter(self) -> None:
        if not self.controller.thinking:
            self.controller.think()

    def leave(self) -> None:
        self.controller.cancel()
        self.coach.clear()
        self.overlay.clear()

    def return_to_game(self) -> None:
        self.overlay.choose(None)
        self.recalled = None
        self.app.focus(BOARD)

    def propose(self, action: Action) -> None:
        """Plays a person's action, after the tutor has checked it if the tutor is on."""
        self.record.then(action)  # An illegal try is explained now, not after the tutor's search.
        is_tutored = self.app.settings.current.tutor and self.controller.person is not None
        if is_tutored and self.kit.analyst.is_a_choice(self.record.state, action):
            strictness = self.app.settings.current.strictness
            check = partial(self.coach.check, action, strictness, partial(self.act, action))
            refusal = Choice(tr("Turn tutor off"), partial(self._dismiss_tutor, action))
            self.with_help(check, self.kit.has_choice(self.record.state), refusal)
        else:
            self.act(action)

    def _dismiss_tutor(self, action: Action) -> None:
        self.app.settings.update(tutor=False)
        self.act(action)

    def with_help(self, go: Callback, counts: bool = True, refusal: Choice | None = None) -> None:
        """Calls `go`. The first help that `counts` in a game needs the player's consent."""

        def accept() -> None:
            self._accepts_help = True
            go()

        if counts and not self._accepts_help:
            ask_before_help(self.app, accept, refusal)
        else:
            go()

    def analyse(self, go: Callback) -> None:
        """Opens a tool for study. That is help until the game is over."""

        def marked() -> None:
            if not self.is_over:
                self.controller.mark(Assist.ANALYSIS)
            go()

        self.with_help(marked, not self.is_over)

    def toggle_overlay(self) -> None:
        self.with_help(self.overlay.toggle, not (self.overlay.is_on or self.record.finished))

    def act(self, action: Action) -> None:
        if self.watch:  # first, so that the commentary does not wait for the next player's search
            self.watch.note(self.record.then(action))
        event = self.controller.act(action)
        self._changed()
        self.app.say(self.stage.narrate(self.record))
        self.stage.animate(event)

    def move_now(self) -> None:
        """Cut the computer's search short, or else the pause before its move."""
        if self.controller.thinking:
            self.controller.move_now()
        elif (action := self.due) is not None:
            self.act(action)

    def ask_for_hint(self) -> None:
        self.with_help(self._hint, self.kit.has_choice(self.record.state))

    def _hint(self) -> None:
        self.return_to_game()
        self.stage.reset_entry()
        self.coach.hint()

    def undo(self) -> None:
        """If a move is partly entered, this takes back only its last step."""
        if self.stage.is_touched:
            self.return_to_game()
            self.stage.take_back()
        else:
            self.with_help(self._undo, self.controller.undo_is_help)

    def _undo(self) -> None:
        self.controller.undo()
        self.app.say(words.taken_back())
        self._jumped()

    def redo(self) -> None:
        self.controller.redo()
        self._jumped()

    def play_again(self, record: Record[State, Action]) -> None:
        self.leave()
        self._begin(record)

    def choose_new_game(self) -> None:
        self.app.go.watch() if self.watch else self.app.go.new_game(self.kit)

    def show_result(self) -> None:
        if not self.announced:
            seats, winner = self.record.setup.seats, self.winner
            self.app.sounds.play("draw" if winner is None else "lose" if seats[winner] else "win")
        self.app.open_dialog(self._result_dialog())
        self.announced = True

    def look_back(self, index: int) -> None:
        self.recalled, self.past_marks = index, self.past_stage.recall(self.record, index)

    def _withdraw_objection(self) -> None:
        if self.coach.held is not None:
            self.coach.clear()

    def _jumped(self) -> None:
        self._changed()
        # An overlay that was turned on after the end must not help in the game that follows.
        self.overlay.is_on &= self._accepts_help or self.app.settings.current.knows_assisted
        self.stage.show(self.record.state, self.record.events_back())
        if self.record.actions:
            self.app.say(self.stage.narrate(self.record))

    def _changed(self) -> None:
        self._still_since: float | None = None
        self.announced = False
        self.coach.clear()
        self.overlay.choose(None)
        self.recalled = None
        self.app.redraw()

    def update(self, now: float) -> None:
        self._update_boards()
        self._keep_pace(now)
        self._update_boards()  # for whatever has just happened
        self.overlay.update()

    def _update_boards(self) -> None:
        stage, controller = self.stage, self.controller
        stage.speed, stage.for_one_person = self._speed, self.record.setup.lone_person is not None
        stage.for_both_sides = not (any(self.record.setup.seats) or self.overlay.is_on)
        is_stuck = controller.thinking or controller.failure
        if controller.person is not None and not is_stuck and self.due is None:
            stage.invite()  # at once: a quick player need not wait for the dice to land
        stage.update()
        if self.recalled is not None:
            self.past_stage.update()

    def _keep_pace(self, now: float) -> None:
        controller = self.controller
        if controller.failure and not isinstance(controller.failure, InputError):
            raise controller.failure
        if self.watch:
            self.watch.update(now, not (self.stage.busy or self.is_looking_away))
        if self.stage.busy:
            self.app.redraw()
            return
        if self._still_since is None:
            self._still_since = now
        self.overlay.follow(controller)
        if self.overlay.is_on and controller.person is not None:
            controller.mark(Assist.OVERLAY)
        if not self.app.dialogs and not self.is_looking_away:
            self._go_on(self.due, now, still_for=now - self._still_since)

    def _go_on(self, action: Action | None, now: float, still_for: float) -> None:
        announces = self.is_over and not self.announced and not self.watch
        if action is None and not announces and not (self.watch and self.is_over):
            return
        if self.watch and not self.watch.may_go_on(self.record.state):
            return
        wait = self._pause(action) - still_for
        if self.watch:
            wait = 0.0 if self.watch.stepping else max(wait, self.watch.reading_left(now))
        if wait > 0:
            self.app.redraw(wait)
        elif action is not None:
            self.act(action)
        elif announces:
            self.show_result()
        else:
            self._next_demo_game()

    def _next_demo_game(self) -> None:
        # Unlimited play starts a fresh record for each game, so that it can run all day.
        if (onward := self.kit.next_game(self.record.state)) is not None:
            self.act(onward)
        else:
            self.play_again(self.record.rematch())

    def _pause(self, action: Action | None) -> float:
        scale = self._speed.scale
        if action is None:
            return (_TO_STUDY if self.watch else _BEFORE_RESULT) * max(scale, 0.3)
        deed = self.kit.deed(self.record.state, action)
        if deed is Deed.BLOCKED:
            # Even at instant speed, a person must get to see the roll that they cannot play.
            return _TO_READ * (scale if self.watch else max(scale, 0.5))
        if self.overlay.is_on and deed is not Deed.CHANCE:
            return _TO_STUDY * scale
        if self.controller.person is not None:
            return _FOR_A_PERSON * scale
        return (_TO_READ if deed is Deed.CALL else _BEAT) * scale
