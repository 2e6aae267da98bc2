"""A student's own evaluator: the function `evaluate` in a Python file.

Loading a file runs it, so a path may only come from the user, never from anything stored.
"""

import inspect
import math
import numbers
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from games.errors import InputError

_MODULE_NAME = "plyboard_user_evaluator"
_MAX_BYTES = 1_000_000
_MAX_SECONDS = 10.0


def is_python_file(name: str) -> bool:
    return name.lower().endswith(".py")


class UserEvaluator:
    """Calls the file's `evaluate(position)`, which must give a number from `low` to `high`.

    Whatever goes wrong in the file becomes an InputError that shows the line.
    """

    def __init__(self, path: str | Path, low: float = -math.inf, high: float = math.inf) -> None:
        self._path = Path(path)
        self._low, self._high = low, high
        self._source = _read(self._path)
        self._last_line = 0
        module = ModuleType(_MODULE_NAME)
        # Standard output is for a command's answer, which scripts read.
        vars(module).update(__file__=str(self._path), print=partial(print, file=sys.stderr))
        sys.modules[_MODULE_NAME] = module  # Dataclasses look their module up there.
        self._guarded(lambda: exec(compile(self._source, str(self._path), "exec"), vars(module)))
        self._evaluate: Callable[[object], object] = self._function_of(module)

    def __call__(self, position: object) -> float:
        value = self._guarded(lambda: self._evaluate(position))
        try:
            number = float(value) if isinstance(value, numbers.Real) else math.nan
        except OverflowError:
            value = number = math.inf
        if math.isfinite(number) and self._low <= number <= self._high:
            return number
        is_bounded = math.isfinite(self._high)
        wanted = f"from {self._low:g} to {self._high:g}" if is_bounded else "that is finite"
        problem = f"evaluate returned {reprlib.repr(value)}, but it must return a number {wanted}"
        raise self._error(self._last_line, problem)

    def _function_of(self, module: ModuleType) -> Any:
        function: Any = getattr(module, "evaluate", None)
        if not inspect.isfunction(inspect.unwrap(function)):
            raise InputError(f"{self._path.name} must define a function evaluate(position)")
        self._last_line = inspect.unwrap(function).__code__.co_firstlineno
        try:
            inspect.signature(function).bind(None)
        except TypeError:
            problem = "evaluate must take one argument, the position"
            raise self._error(self._last_line, problem) from None
        return function

    def _guarded(self, action: Callable[[], object]) -> object:
        """Run the student's code, following its lines so that an endless loop can be ended."""
        filename = str(self._path)
        deadline = time.monotonic() + _MAX_SECONDS

        def follow(frame: FrameType, event: str, _: object) -> Any:
            if frame.f_code.co_filename != filename:
                return None
            self._last_line = frame.f_lineno or self._last_line
            if time.monotonic() > deadline:
                raise TimeoutError(f"no answer after {_MAX_SECONDS:g} seconds; an endless loop?")
            return follow

        debugger = sys.gettrace()
        sys.settrace(debugger or follow)
        try:
            return action()
        except (Exception, SystemExit) as error:
            raise self._explained(error) from error
        finally:
            sys.settrace(debugger)

    def _explained(self, error: BaseException) -> InputError:
        filename = str(self._path)
        if isinstance(error, SyntaxError) and error.filename == filename:
            return self._error(error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == filename]
        if isinstance(error, SystemExit):
            problem = "an evaluator may not exit the program"
        else:
            problem = f"{type(error).__name__}: {error}".removesuffix(": ")
        return self._error(lines[-1] if lines else self._last_line, problem)

    def _error(self, line: int, problem: str) -> InputError:
        lines = self._source.splitlines()
        place = self._path.name
        if 0 < line <= len(lines):
            code = lines[line - 1].decode(errors="replace").strip()
            place += f", line {line}, `{code[:120]}`"
        return InputError(f"{place}: {' '.join(problem.split())[:300]}")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(source) > _MAX_BYTES:
        raise InputError(f"{path.name} is over {_MAX_BYTES:,} bytes, the most for an evaluator")
    return source
