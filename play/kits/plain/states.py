"""What the kit, the analyst and the lab of a one-file game all need to know about its states."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ai.students.snapshot import Snapshot
from games.protocol import Turn
from languages import phrase_in

if TYPE_CHECKING:
    from ai.students.game import FileGame

SEATS = {Turn.FIRST: 0, Turn.SECOND: 1}
SIDES = phrase_in("side", "First"), phrase_in("side", "Second")


class FileRoot(NamedTuple):
    """A state for the lab to search, with the running file that knows its rules."""

    game: "FileGame"
    state: Snapshot


def as_action(state: Snapshot) -> Snapshot:
    """An action keeps only its move's number, and not the moves that came before it."""
    return replace(state, path=(state.move,))
