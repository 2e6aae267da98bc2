"""With real dice, the field in which rolls, moves and answers are typed."""

from ai.coach.wording import capitalised
from games.backgammon.match import Action, Call, Match, Phase, Play, Roll
from games.backgammon.typed_turn import split_turn, typed_play
from games.errors import InputError
from gui.boards import BOARD
from gui.box import Box
from gui.scenes.game.live import LiveGame
from gui.scenes.game.prompt_bar import Command, Prompt
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.field import TextField
from languages import current, phrase, tr

_LABEL = phrase("Type a roll or a move")
_FIELD, _PADDING = 36, 10


class TurnField(TextField):
    """While it has the keyboard, a letter is text and never a shortcut."""

    def __init__(self, game: LiveGame[Match, Action]) -> None:
        super().__init__(
            _LABEL, placeholder=_LABEL, limit=80, on_change=self._edited, on_submit=self._submit
        )
        self._game = game
        self.prompt = Prompt("", Command("", None))
        self._error, self._error_language = "", current()
        self.is_in_use = game.record.setup.manual_dice
        """False after Esc. While it is true, the field takes the keyboard back from the board."""

    def _edited(self, text: str) -> None:
        self._error, self.is_in_use = "", True
        if text.isspace():
            self.set_text("")

    def press_key(self, key: str) -> bool:
        if key == "escape":
            self.is_in_use = False
            self._game.app.focus(BOARD)
            return True
        # An empty field leaves these keys to the buttons under the board.
        return (bool(self.text) or key not in ("enter", "space")) and super().press_key(key)

    def _submit(self, text: str) -> None:
        try:
            self._carry_out(text.strip())
        except InputError as error:
            self._error, self._error_language = capitalised(str(error)), current()
            self._game.app.say(self._error)
        else:
            self.set_text("")
            self._error = ""

    def _carry_out(self, text: str) -> None:
        """Nothing is played unless all of the text can be."""
        game, word = self._game, "pass" if text.casefold() == "drop" else text.casefold()
        for command in (self.prompt.primary, *self.prompt.others):
            english = command.does.value if isinstance(command.does, Call) else None
            if command.action and word in (command.key, command.label.casefold(), english):
                command.action()
                return
        if self.prompt.is_offer or game.is_over:
            raise InputError(self._advice())
        record, actions = game.record, list[Action]()
        dice, move = split_turn(text, has_rolled=record.state.phase is Phase.MOVE)
        if dice and game.due == Play(()):
            # A quick typist need not wait while a blocked roll is shown.
            actions.append(Play(()))
        match = record.then(*actions).state
        if match.phase is not Phase.MOVE:
            is_waiting = not actions and not game.controller.wants_dice
            if is_waiting or (actions and record.setup.seats[match.turn]):
                raise InputError(tr("Wait for the computer’s turn to end."))
            if not dice:
                raise InputError(tr("Type the roll first, as in 31: 8/5 6/5."))
            actions.append(Roll(dice))
            match = record.then(*actions).state
        elif not move or (dice and sorted(dice) != sorted(match.dice or ())):
            raise InputError(tr("The roll is already entered. Type its move, or undo it."))
        if move:
            if not match.dice or record.setup.seats[match.turn]:
                raise InputError(tr("Only a roll can be typed now."))
            actions.append(typed_play(match.position, match.dice, move))
        for action in actions[:-1]:
            game.act(action)
        game.propose(actions[-1])

    def _advice(self) -> str:
        record = self._game.record
        if self.prompt.is_offer:
            keys = ", ".join(one.key.upper() for one in (self.prompt.primary, *self.prompt.others))
            return tr("Type your answer ({keys}), then press Enter.", keys=keys)
        if self._game.is_over:
            return tr("This game is over.")
        if record.state.phase is Phase.OPENING:
            first, second = record.setup.names
            return tr("31 means 3 for {first} and 1 for {second}.", first=first, second=second)
        return tr("As in 31: 8/5 6/5, then Enter. Esc leaves this field.")

    def draw_panel(self, ui: Ui, side: Box) -> Box:
        """Draws at the bottom of the side column, and returns what is left above."""
        error = self._error if self._error_language == current() else ""
        note = error or ("" if self._game.overlay.is_on else self._advice())
        needed = ui.paragraph_height(note, side.w - 2 * _PADDING, SMALL)
        height = 4 + max(needed, 2 * ui.line_height(SMALL)) if note else 0
        box, rest = side.cut_bottom(_FIELD + height + 2 * _PADDING, 8)
        ui.panel(box)
        field, words = box.inset(_PADDING).cut_top(_FIELD, 4)
        self.draw(ui, field, invalid=bool(error))
        if note:
            ui.paragraph(words, note, SMALL, ui.theme.bad if error else ui.theme.muted)
        ui.shortcut("ctrl+t", tr(self.label), lambda: ui.give_keyboard(self.id))
        return rest
