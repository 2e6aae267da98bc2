"""Calls a one-file game's functions in the child, and checks every answer."""

import math
import random
from collections import deque
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice
from typing import Any

from ai.students.contents import contents, is_plain
from ai.students.functions import GameFunctions
from ai.students.loading import Function, definition, explained, finite, module_of, shown
from ai.students.mistakes import mistake, one_line, printable
from ai.students.program import Program
from ai.students.snapshot import Snapshot
from games.errors import InputError
from games.protocol import Turn
from languages import phrase, tr

_MOST_MOVES = 10_000
_LONG_LIST, _LONG_LISTS_KEPT = 50, 200
_MOST_CHANCE_TURNS = 100
_MOST_CHARACTERS = 10_000
_LABEL_CHARACTERS = 80
_PLAYS_REPEATED = 300
_ROUNDING = 1e-6
_TURNS = {turn.value: turn for turn in Turn}
_HASHABLE = phrase(
    "a state must be hashable: use a tuple for each list, and a frozenset for each set"
)


@cache
def rules_of(program: Program) -> "FileRules":
    return FileRules(program)


class FileRules:
    def __init__(self, program: Program) -> None:
        self.program, names = program, vars(module_of(program))
        if "START" not in names:
            raise mistake([(program.path, 0)], tr("the file must define START, the first state"))
        self.turn, self.moves, self.utility = (
            Function(program, name, "state") for name in ("turn", "moves", "utility")
        )
        self.play = Function(program, "play", "state", "move")
        self.outcomes, self.evaluate, self.show = (
            Function(program, name, "state") if name in names else None
            for name in ("outcomes", "evaluate", "show")
        )
        self.describe = None
        if "describe" in names:
            self.describe = Function(program, "describe", "state", "move")
        self.value_range = self._range(names.get("VALUE_RANGE"))
        self.plays = 0
        self.with_long_lists: deque[Live] = deque()
        if not _hashes(start := names["START"]):
            problem = tr("START is {value}, but {rule}", value=shown(start), rule=tr(_HASHABLE))
            raise mistake([definition(program, "START")], problem)
        self._line = [Live(self, start, None, ())]

    def at(self, state: "Snapshot | Live") -> "Live":
        return state if isinstance(state, Live) else self.line(state.path)[-1]

    def line(self, path: tuple[int, ...]) -> list["Live"]:
        """The states along a path. The last line is kept, since the next is seldom far from it."""
        line = self._line
        while line[-1].path != path[: len(line) - 1]:
            line.pop()
        for move in path[len(line) - 1 :]:
            if not 0 <= move < line[-1].count:
                known = {"number": len(line), "file": self.program.path.name}
                raise InputError(tr("move {number} of this game is not allowed by {file}", **known))
            line.append(line[-1].after(move))
        return line[:]

    def offered(self) -> GameFunctions:
        """The functions without our checks, since a student's search may use them differently."""
        names, (low, high) = vars(module_of(self.program)), self.value_range
        optional: dict[str, Any] = {
            "outcomes": lambda state: [],
            "evaluate": lambda state: max(low, min(0, high)),
            "show": str,
            "describe": lambda state, move: str(move),
        }
        given = {name: names[name] for name in GameFunctions._fields if name in names}
        given["VALUE_RANGE"] = self.value_range
        return GameFunctions(**(optional | given))

    def _range(self, stated: Any) -> tuple[float, float]:
        if stated is None:
            return -math.inf, math.inf
        if isinstance(stated, tuple | list) and len(stated) == 2:
            low, high = map(finite, stated)
            if low is not None and high is not None and low < high:
                return low, high
        problem = tr(
            "VALUE_RANGE is {value}, but it must be two numbers, the lower first",
            value=shown(stated),
        )
        raise mistake([definition(self.program, "VALUE_RANGE")], problem)


def _hashes(state: object) -> bool:
    try:
        hash(state)
    except TypeError:
        return False
    return state is not None


class Live:
    """The student's own state, `raw`, with the attributes of a Snapshot. It is pickled as one."""

    children: "dict[int, Live] | None" = None
    """If this is a dictionary, `after` caches its results here, with their labels made."""

    def __init__(self, rules: FileRules, raw: Any, parent: "Live | None", path: tuple[int, ...]):
        self.rules, self.raw, self.parent, self.path = rules, raw, parent, path
        self._contents = None if is_plain(raw) else contents(raw)
        name = self._ask(rules.turn)
        if not isinstance(name, str) or name not in _TURNS:
            rule = tr('it must return "first", "second", "chance" or "over"')
            raise rules.turn.wrong(name, rule, raw)
        self.turn = _TURNS[name]
        self._chance_turns: int = 0
        if self.turn is Turn.CHANCE:
            self._chance_turns = 1 + (parent._chance_turns if parent else 0)
        if self._chance_turns > _MOST_CHANCE_TURNS:  # A depth limit counts only moves.
            rule = tr(
                "chance may not have more than {most} turns in a row", most=_MOST_CHANCE_TURNS
            )
            raise rules.turn.wrong(name, rule, raw)

    def __hash__(self) -> int:
        return hash(self.raw)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Live):
            return NotImplemented
        try:
            return self.path == other.path or bool(self.raw == other.raw)
        except Exception as error:
            raise explained(error, self.rules.play.place()) or error from None

    def __reduce__(self) -> tuple[object, ...]:
        at = self.outline
        return Snapshot, (at.path, at.turn, at.label, at.text, self.count, self.chances, at.utility)

    @cached_property
    def outline(self) -> Snapshot:
        """Enough to show the state, but not to play on: its moves are not listed."""
        utility = self.utility if self.turn is Turn.OVER else 0.0
        return Snapshot(self.path, self.turn, self.label, self.text, 0, (), utility)

    def after(self, move: int) -> "Live":
        if self.children is None:
            return self._played(move)
        if move not in self.children:
            self.children[move] = child = self._played(move)
            _ = child.outline
        return self.children[move]

    def _played(self, move: int) -> "Live":
        rules, arguments = self.rules, (self.raw, self._options[0][move])
        raw = self._ask(rules.play, arguments[1])
        if not _hashes(raw):
            rule = tr("it must return the next state") if raw is None else tr(_HASHABLE)
            raise rules.play.wrong(raw, rule, *arguments)
        if rules.plays < _PLAYS_REPEATED:
            rules.plays += 1
            luck = random.getstate()
            differs = contents(self._ask(rules.play, arguments[1])) != contents(raw)
            if differs and (is_plain(raw) or random.getstate() != luck):
                problem = tr(
                    "play gave two different states for one move; leave all luck to outcomes"
                )
                raise rules.play.blame(problem, arguments)
        return Live(rules, raw, self, (*self.path, move))

    def estimate(self, evaluate: Function) -> float:
        return evaluate.number(self._ask(evaluate), self.raw, *self.rules.value_range)

    @property
    def utility(self) -> float:
        return self.estimate(self.rules.utility)

    @property
    def move(self) -> int:
        return self.path[-1]

    @property
    def count(self) -> int:
        return len(self._options[0])

    @property
    def listed(self) -> str:
        """Its moves in their order, which may differ between two states that are equal."""
        return "\n".join(self._words(None, move) for move in self._options[0])

    @property
    def chances(self) -> tuple[float, ...]:
        return self._options[1]

    @property
    def label(self) -> str:
        return self.parent.label_of(self.move) if self.parent else ""

    def label_of(self, number: int) -> str:
        move = self._options[0][number]
        return one_line(self._words(self.rules.describe, move, move), _LABEL_CHARACTERS)

    @property
    def text(self) -> str:
        return printable(self._words(self.rules.show, self.raw)).strip("\n")

    def _words(self, function: Function | None, subject: object, *move: object) -> str:
        if function is None:
            has_no_words = type(subject).__str__ is object.__str__ and (
                type(subject).__repr__ is object.__repr__
            )
            if has_no_words:  # Python would give its address, which differs in every child.
                values = ", ".join(map(shown, getattr(subject, "__dict__", {}).values()))
                return f"{type(subject).__name__}({values})"
            return str(subject)[:_MOST_CHARACTERS]
        text = self._ask(function, *move)
        if not isinstance(text, str | int) or len(str(text)) > _MOST_CHARACTERS:
            rule = tr("it must return text of at most {most:,} characters", most=_MOST_CHARACTERS)
            raise function.wrong(text, rule, self.raw, *move)
        return str(text)

    @cached_property
    def _options(self) -> tuple[tuple[Any, ...], tuple[float, ...]]:
        """The moves, or the outcomes and their probabilities."""
        if self.turn is Turn.OVER:
            return (), ()
        if self.turn is not Turn.CHANCE:
            why_not_empty = phrase('turn should say "over" when nobody can move')
            return self._listed(self.rules.moves, why_not_empty), ()
        if not (outcomes := self.rules.outcomes):
            raise self.rules.turn.wrong(
                "chance", tr("there is no function outcomes(state)"), self.raw
            )
        pairs = self._listed(outcomes, phrase("chance needs an outcome"))
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
            raise outcomes.wrong(list(pairs), tr("each must be (outcome, probability)"), self.raw)
        chances = [finite(chance) for _, chance in pairs]
        if not all(chance is not None and chance >= 0 for chance in chances):
            raise outcomes.wrong(list(pairs), tr("a probability is a number from 0 to 1"), self.raw)
        possible = [(pair[0], p) for pair, p in zip(pairs, chances, strict=True) if p]
        if abs((total := sum(chance for _, chance in possible)) - 1) > _ROUNDING:
            problem = tr(
                "the probabilities from outcomes add up to {total:.7g}, not 1", total=total
            )
            raise outcomes.blame(problem, (self.raw,))
        return tuple(outcome for outcome, _ in possible), tuple(chance for _, chance in possible)

    def _listed(self, function: Function, why_not_empty: str) -> tuple[Any, ...]:
        answer = self._ask(function)
        if not isinstance(answer, Iterable) or isinstance(answer, str | dict):
            raise function.wrong(answer, tr("it must return a list"), self.raw)
        listed = tuple(islice(answer, _MOST_MOVES + 1))
        if not listed:
            rule = tr("it may not be empty in the state {state}", state=shown(self.raw))
            raise function.wrong([], f"{rule}: {tr(why_not_empty)}", self.raw)
        if len(listed) > _MOST_MOVES:
            rule = tr("it may list at most {most:,}", most=_MOST_MOVES)
            raise function.wrong(answer, rule, self.raw)
        if len(listed) > _LONG_LIST:
            self._forget_an_old_list()
        return listed

    def _forget_an_old_list(self) -> None:
        """A search keeps many states. With a long list in each, they would fill the memory."""
        holders = self.rules.with_long_lists
        holders.append(self)
        if len(holders) > _LONG_LISTS_KEPT:
            vars(holders.popleft()).pop("_options", None)

    def _ask(self, function: Function, *move: object) -> Any:
        answer = function(self.raw, *move)
        if self._contents is not None and (changed := contents(self.raw)) != self._contents:
            problem = tr(
                "{function} changed the state that it was given; make a new one instead",
                function=function.name,
            )
            arguments = (self.raw, *move)
            raise function.blame(problem, arguments, lambda: contents(self.raw) != changed)
        return answer
