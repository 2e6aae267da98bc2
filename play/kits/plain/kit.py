"""The kit of a game in one file. A state is a `Snapshot`, and an action is the state it leads to.

The file's code runs only in a child process, and only once the user has chosen the file. So a saved
game holds each state as it was shown, and can be listed and looked at without the file.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePath
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct

from ai.students.mistakes import one_line, printable
from ai.students.snapshot import Snapshot
from games.errors import InputError
from games.protocol import Turn
from languages import number, phrase, phrase_in, tr
from play.analyst import Analyst
from play.documents import Json, parsed
from play.events import Deed, Ending, Event, Names
from play.kit import Kit, Row
from play.kits.plain.states import SEATS, SIDES, FileRoot, as_action

if TYPE_CHECKING:
    from ai.students.game import FileGame

CHOSEN: dict[str, Path] = {}
"""The files that the user has run since the launch, by name. It is never stored."""


class _Seen(Struct):
    turn: Turn
    text: Annotated[str, Meta(max_length=100_000)]
    move: Annotated[int, Meta(ge=0)] = 0
    label: str = ""
    utility: float = 0

    def snapshot(self, path: tuple[int, ...]) -> Snapshot:
        label, text = one_line(self.label, 80), printable(self.text)
        return Snapshot(path, self.turn, label, text, 0, (), self.utility)


class _Stored(Struct):
    file: Annotated[str, Meta(min_length=1, max_length=255)]
    first_state: _Seen


@dataclass(unsafe_hash=True)
class FileKit(Kit[Snapshot, Snapshot, None, None]):
    """`game` is None for a saved game, until the user chooses its file."""

    file: str
    start: Snapshot = field(compare=False, repr=False)
    game: "FileGame | None" = field(default=None, compare=False, repr=False)

    name, sides, usual_rules, can_review = "file", SIDES, None, False

    def __post_init__(self) -> None:
        words = PurePath(self.file).stem.replace("_", " ")
        # No catalogue has this context, so a file called back.py keeps its name.
        self.title = phrase_in("file name", words[:1].upper() + words[1:])
        self._offers: dict[Snapshot, tuple[Snapshot, ...]] = {}

    @staticmethod
    def run(path: Path) -> "FileKit":
        """Runs the file, and waits for it. The path must be one that the user has just chosen."""
        from ai.students.game import load_game

        game = load_game(path)
        CHOSEN[path.name] = game.path
        return FileKit(one_line(path.name, 255), game.start, game)

    @staticmethod
    def stored(setup: Json) -> "FileKit":
        stored = parsed(setup, _Stored)
        return FileKit(one_line(stored.file, 255), stored.first_state.snapshot(()))

    @property
    def running(self) -> "FileGame":
        if self.game is None:
            raise InputError(
                tr("choose {file} first: a saved game never runs code by itself", file=self.file)
            )
        return self.game

    @cached_property
    def analyst(self) -> Analyst[Snapshot, Snapshot]:
        from play.kits.plain.analyst import FileAnalyst

        return FileAnalyst(lambda: self.running)

    def same_moves(self, actions: Sequence[Snapshot]) -> Iterator[Snapshot]:
        """The actions of an earlier game, replayed with the file as it is now."""
        line = self.running.replay(tuple(action.move for action in actions))[1:]
        for count, (then, now) in enumerate(zip(actions, line, strict=True), start=1):
            if then.label != now.label:
                raise InputError(
                    tr(
                        "{file} plays another game now: "
                        "move {number} was “{then}”, and would be “{now}”",
                        file=self.file,
                        number=count,
                        then=then.label,
                        now=now.label,
                    )
                )
            yield as_action(now)

    def offers(self, state: Snapshot) -> tuple[Snapshot, ...]:
        """The actions that can follow. There are none until the `preparation` has run."""
        return self._offers.get(state, ())

    def preparation(self, state: Snapshot) -> Callable[[], Iterable[None]] | None:
        def list_moves() -> Iterable[None]:
            self._offers[state] = tuple(map(as_action, self.running.children(state)))
            return ()

        return None if state.turn is Turn.OVER or state in self._offers else list_moves

    def first_state(self, rules: None, start: None) -> Snapshot:
        return self.start

    def actor(self, state: Snapshot) -> int | None:
        return SEATS.get(state.turn)

    def after(self, state: Snapshot, action: Snapshot) -> Snapshot:
        if state.turn is Turn.OVER:
            raise InputError(tr("the game is over"))
        return replace(action, path=(*state.path, action.move))

    def ending(self, state: Snapshot) -> Ending | None:
        if state.turn is not Turn.OVER:
            return None
        return Ending(int(state.utility < 0) if state.utility else None)

    def deed(self, state: Snapshot, action: Snapshot) -> Deed:
        return Deed.CHANCE if state.turn is Turn.CHANCE else Deed.MOVE

    def may_roll(self, state: Snapshot) -> bool:
        return state.turn is Turn.CHANCE and state in self._offers

    def roll(self, state: Snapshot, seed: str, swapped: bool, set_up: bool) -> Snapshot:
        fraction = Random(f"{seed}:{len(state.path)}").random()
        return self.offers(state)[self.running.draw(state, fraction)]

    def rules_title(self, rules: None, start: None) -> str:
        return self.file

    def row(self, event: Event[Snapshot, Snapshot]) -> Row:
        return Row(self.actor(event.before), "", event.action.label)

    def recalled(self, event: Event[Snapshot, Snapshot], names: Names) -> str:
        seat, _, text = self.row(event)
        return f"{text}." if seat is None else f"{names[seat]}: {text}."

    def news(self, event: Event[Snapshot, Snapshot], names: Names) -> str:
        return self.recalled(event, names)

    def verdict(self, state: Snapshot, names: Names) -> tuple[str, str]:
        utility = number(state.utility, "g").replace("-", "−")
        how = tr("The game ends with a utility of {utility} for the first player.", utility=utility)
        if not state.utility:
            return tr("A draw"), how
        return names[state.utility < 0].says(phrase("You win"), phrase("{name} wins")), how

    def position_text(self, state: Snapshot) -> str:
        return state.text

    def root(self, state: Snapshot) -> object:
        return FileRoot(self.game, state) if self.game and state.turn is not Turn.OVER else None

    def played(self, event: Event[Snapshot, Snapshot]) -> int:
        return int(event.action.move)

    def rules_to_json(self, rules: None, start: None) -> Json:
        first = {"turn": self.start.turn.value, "text": self.start.text}
        return {"file": self.file, "first_state": first}

    def action_to_json(self, action: Snapshot) -> Json:
        seen = {"move": action.move, "label": action.label, "turn": action.turn.value}
        return seen | {"text": action.text, "utility": action.utility}

    def action_from_json(self, stored: Any) -> Snapshot:
        seen = parsed(stored, _Seen)
        return seen.snapshot((seen.move,))
