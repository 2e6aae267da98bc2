"""Runs inside the sandbox. A student can change any of this, so the host trusts none of it."""

import builtins
import gc
import gettext
import io
import json
import os
import pickle
import pkgutil
import random
import sys
import time
import traceback
from collections import namedtuple
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from types import CodeType
from typing import Any

import languages
from ai.students import loading
from ai.students.program import Program
from games.errors import InputError

HOME = "/work"
"""Where the guest finds the copies of the files."""
_LEFT_OUT = """antigravity asyncio ensurepip idlelib imaplib mailbox pydoc_data smtplib this tkinter
    turtle turtledemo venv""".split()  # noqa: SIM905
_ALSO = """collections.abc concurrent.futures encodings.ascii encodings.cp1252 encodings.latin_1
    encodings.unicode_escape encodings.utf_16 encodings.utf_8_sig importlib.util unittest.mock
    pathlib._local games.backgammon.game games.tictactoe""".split()  # noqa: SIM905
_JUMPS_PER_LOOK, _JUMPS_PER_QUESTION = 1000, 100
"""Reading the clock is slow, so it is done only after this much work."""

_known: list[Any] = []
"""The states and moves that the host has sent. The host has the same list."""
_numbers: dict[int, int] = {}
_shapes: dict[int, Any] = {}
"""A state's turn. In a tree, also its children's shapes and its path, but never a value."""
_unreported: list[list[Any]] = []
"""The questions that were answered from `_shapes`. The marking counts those questions too."""
_luck: list[Any] = []
"""The last state of `random` that the host sent. It is long, so `()` stands for the same again."""
_ask_host: Callable[[str], str]
_program: Program
_deadline, _jumps = 0.0, 0


def prepare(ask_host: Callable[[str], str]) -> None:
    """Runs while the guest is built. Only the modules that are imported now will exist."""
    global _ask_host
    _ask_host = ask_host
    for name in (*sorted(sys.stdlib_module_names.difference(_LEFT_OUT)), *_ALSO):
        with suppress(Exception):  # WebAssembly lacks some.
            import_module(name)
    loading.import_helpers_nearby()
    builtins.input, time.sleep = loading.no_input, partial(_sleep, time.sleep)
    sys.stdout, vars(os)["_exit"] = sys.stderr, lambda status: _give_up("exit")
    vars(sys)["stderr"].reconfigure(line_buffering=True, write_through=False)  # Whole lines.
    monitoring = sys.monitoring  # type: ignore[attr-defined]
    monitoring.use_tool_id(3, "plyboard")
    monitoring.register_callback(3, monitoring.events.JUMP, _jumped)
    monitoring.set_events(3, monitoring.events.JUMP)
    gc.freeze()  # Or each new guest would search all of these modules for garbage.


def run(packed: str) -> str:
    """Does one task for the host. The host's pickles are safe to read, and JSON goes back."""
    global _deadline
    seconds, task = pickle.loads(packed.encode("latin-1"))
    _deadline = time.monotonic() + seconds
    _shapes.clear()
    _unreported.clear()
    try:
        work, *arguments = pickle.loads(task)
        return json.dumps(["answer", work(*arguments)])
    except InputError as error:
        return json.dumps(["mistake", str(error)])
    finally:
        sys.stderr.flush()


def load(program: Program, catalogue: bytes) -> list[str]:
    """Gives the names that the file defines."""
    global _program
    _program = program
    if catalogue:
        words = gettext.GNUTranslations(io.BytesIO(catalogue))
        vars(languages)["catalogue"] = lambda _: words
    os.chdir(program.path.parent)
    return list(vars(loading.module_of(program)))


def check(*function: Any) -> None:
    loading.function_in(_program, *function)


def call(
    function: Any, arguments: Any, luck: Any, shape: Any, is_fresh: bool, is_watched: bool
) -> Any:
    if is_fresh:
        _known.clear()
        _numbers.clear()
    _remember(known_in("call", arguments))
    if shape:
        _shapes[id(arguments[1])] = shape
    if luck is not None:
        _luck[:] = luck or _luck
        random.setstate(tuple(_luck))
    own = loading.function_in(_program, *function)
    report = partial(_ask, "returned") if is_watched else None
    try:
        return _described(own.watched(report, *arguments))
    finally:
        if _unreported:
            _ask("nothing")  # This reports the last questions.


def blame(function: Any, problem: str, arguments: Any) -> None:
    _remember(known_in("call", arguments))
    raise loading.function_in(_program, *function).blame(problem, arguments)


def known_in(name: str, value: Any) -> list[Any]:
    """The states and moves within a value that the host sends, by the function that gave it."""
    if name == "call":
        return [getattr(one, "START", one) for one in value]
    if name == "outcomes":
        return [outcome for outcome, _ in value]
    return list(value) if name == "moves" else [value] if name == "play" else []


def game_function(name: str) -> Callable[..., Any]:
    def function(state: Any, *move: Any, **named: Any) -> Any:
        move += tuple(named.values())
        answer, children, _ = _shapes.get(id(state), (None, (), None))
        is_number = len(move) == 1 and type(move[0]) is int
        if name == "moves" and children and not move:
            answer = list(range(len(children)))
        elif name == "play" and is_number and 0 <= move[0] < len(children):
            child = children[move[0]]
            child[2] = child[2] or state.path + move  # A state keeps the first path to it.
            _remember([answer := tuple.__new__(type(state), (state.game, child[2]))])
            _shapes[id(answer)] = child
        elif name != "turn" or move or not answer:
            return _ask(name, state, *move)
        _unreported.append([name, _numbers[id(state)], *move])
        if len(_unreported) > _JUMPS_PER_LOOK:
            _ask("nothing")
        return answer

    function.__name__ = function.__qualname__ = name
    return function


@cache
def _tuple_class(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields)


def named_tuple(name: str, fields: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    return _tuple_class(name, fields)(*values)


def games_class(game: Program, module: str, name: str) -> Any:
    """A class of a one-file game. Only a game whose states or moves need one is run here too."""
    loading.module_of(game)
    return pkgutil.resolve_name(f"{module}:{name}")


def _ask(name: str, *arguments: Any) -> Any:
    _step(_JUMPS_PER_QUESTION)
    earlier = str(_unreported).replace("'", '"')
    reply = _ask_host(f'["{name}", {", ".join([earlier, *map(_json, arguments)])}]')
    _unreported.clear()
    value, is_bare, turn, error = pickle.loads(reply.encode("latin-1"))
    if error:
        kind, is_ordinary, words = error
        usual = Exception if is_ordinary else BaseException
        raise getattr(builtins, kind, type(kind, (usual,), {"__module__": "builtins"}))(words)
    if is_bare:
        value = tuple.__new__(type(arguments[0]), value)
    _remember(known_in(name, value))
    if turn:
        _shapes[id(value)] = turn, (), None
    return value


def _remember(values: list[Any]) -> None:
    for value in values:
        _numbers[id(value)] = len(_known)
        _known.append(value)


def _json(value: Any) -> str:
    """Known values are by far the most common, and `json` would double the time of a question."""
    number = _numbers.get(id(value))
    return json.dumps(_described(value)) if number is None else f'["known", {number}]'


def _described(value: Any, levels: int = 8) -> Any:
    """A value as JSON, for `values.rebuilt`."""
    if value is None or type(value) in (bool, float, str):
        return value
    if type(value) is int and value.bit_length() < 4096:
        return value
    if (number := _numbers.get(id(value))) is not None:
        return ["known", number]
    with suppress(Exception):  # A copy is as good as the original.
        return ["known", len(_known) - 1 - _known[::-1].index(value)]
    if (number := loading.finite(value)) is not None:  # type: ignore[assignment]
        return number
    if isinstance(value, tuple | list | frozenset) and levels and len(value) <= 1000:
        return [type(value).__name__, [_described(one, levels - 1) for one in value]]
    return ["other", loading.shown(value)]


def _jumped(code: CodeType, source: int, target: int) -> Any:
    """Python calls this in every loop. The host could stop a loop too, but not tell its line."""
    if target > source or not code.co_filename.startswith(HOME):
        return sys.monitoring.DISABLE  # type: ignore[attr-defined]
    return _step(1)


def _step(jumps: int) -> None:
    global _jumps
    _jumps += jumps
    if _jumps >= _JUMPS_PER_LOOK:
        _jumps = 0
        if time.monotonic() > _deadline:
            _give_up()


def _sleep(sleep: Callable[[float], None], seconds: float) -> None:
    if time.monotonic() + seconds > _deadline:
        _give_up()
    sleep(seconds)


def _give_up(why: str = "late") -> None:
    calls = traceback.walk_stack(sys._getframe())
    places = [(call.f_code.co_filename, line) for call, line in calls if loading.is_students(call)]
    _ask_host(json.dumps([why, [], *places[:100]]))
