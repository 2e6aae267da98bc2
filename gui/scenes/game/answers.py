"""The answers to an offer: a double, a resignation or the tutor's question.

An offer comes unasked, while the user may be about to click or press a key for something else.
So its answers are never in the bar or on the board, where Roll and Done are. They are new
controls in the side panel, away from the last click, with keys that do nothing else.
"""

from collections.abc import Hashable

from gui.box import Box, Point
from gui.scenes.game.prompt_bar import Command, Prompt, draw_command
from gui.shell import Shell
from gui.ui import Id, Ui
from gui.widgets.buttons import show_key

_ROW, _GAP = 42, 6
_NEAR = 6
"""A click this close to a control may have been meant for it."""


class AnswerButtons:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self._offer: Hashable = None
        self._id = Id()
        self._commands: tuple[Command, ...] = ()
        self._last_used = Box(0, 0, 0, 0)
        self._pointer: Point = (-1, -1)

    def follow(self, prompt: Prompt, moment: Hashable) -> None:
        """`moment` tells an offer from the next one that has the same answers."""
        self._commands = (prompt.primary, *prompt.others) if prompt.is_offer else ()
        offer = moment, tuple(command.key for command in self._commands)
        if self._commands and offer != self._offer:
            # With a new id, no answer takes over the press or the focus of an earlier button.
            self._id, attention = Id(), self._app.ui.attention
            self._last_used, self._pointer = attention.last_used, attention.pointer
        self._offer = offer

    @property
    def are_wanted(self) -> bool:
        return bool(self._commands)

    def draw(self, ui: Ui, room: Box) -> tuple[Box, float]:
        """Draws at the bottom of the room, or else at its top.

        Returns the room that is left, and the height at its bottom that must hold no control.
        """
        height = 2 * _ROW + _GAP
        bottom, top = room.cut_bottom(height, 10), room.cut_top(height, 10)
        box, rest = min(bottom, top, key=lambda cut: self._risk(cut[0]))
        first, second = box.rows(2, _GAP)
        places = first, *second.columns(len(self._commands) - 1, _GAP)
        for index, (command, place) in enumerate(zip(self._commands, places, strict=True)):
            kind = command.weight(is_primary=not index)
            control = draw_command(ui, (self._id, command.key), place, command, kind)
            control.is_answer = True
            show_key(ui, control, command.key, kind)
        return rest, 0 if box == bottom[0] else height

    def _risk(self, box: Box) -> tuple[bool, bool]:
        """Whether this box is near the control that was last used, and near the pointer."""
        near = box.inset(-_NEAR)
        shared = near.overlap(self._last_used)
        return shared.w > 0 and shared.h > 0, near.contains(self._pointer)
