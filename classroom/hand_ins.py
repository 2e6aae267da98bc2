"""A class's work, as a folder: a file for each student, or a folder for each."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from modulefinder import ModuleFinder
from pathlib import Path
from typing import TypeVar

from ai.students import is_python_file
from ai.students.mistakes import one_line
from ai.students.process import keeping
from ai.students.program import Program
from ai.students.protocol import Fence
from games.errors import InputError

_LONGEST_NAME = 120
_Job = TypeVar("_Job")
_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class HandIn:
    student: str
    path: Path

    @staticmethod
    def at(path: Path) -> "HandIn":
        return HandIn(one_line(path.name if path.is_dir() else path.stem, _LONGEST_NAME), path)

    def read(self, fence: Fence) -> Program:
        """Reads the student's program. In a folder, that is the file with `best_move`."""
        if not self.path.is_dir():
            return Program.read(self.path, fence)
        files = [path for path in sorted(self.path.rglob("*")) if _is_work(path, self.path)]
        programs = [Program.read(path, fence) for path in files if _is_program(path)]
        for name in (b"best_move", b"evaluate"):
            pattern = re.compile(rb"^(?:\xef\xbb\xbf)?(?:def\s+%b\b|%b\s*=)" % (name, name), re.M)
            programs = [one for one in programs if pattern.search(one.source)] or programs
            if len(programs) == 1:
                return programs[0]
        if not programs:
            raise InputError("the folder has no Python file")
        names = one_line(", ".join(one.path.name for one in programs), 200)
        raise InputError(f"cannot tell which file is the work: {names}")


def files_used(path: Path) -> Iterator[Path]:
    """Every file in a student's folder; or one Python file and the files that it imports."""
    if path.is_dir():
        yield from path.rglob("*")
        return
    yield path
    finder = ModuleFinder([str(path.parent)])
    # What is wrong with the file is reported when it is run.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        Program.read(path)  # It refuses a file that is too large.
        finder.run_script(str(path))
    for module in finder.modules.values():
        if name := getattr(module, "__file__", None):
            yield Path(name)


def hand_ins(folder: Path) -> tuple[list[HandIn], list[str]]:
    """The hand-ins in the order of their names, and the files that are not Python."""
    try:
        paths = [path for path in folder.iterdir() if _is_work(path, folder)]
    except OSError as error:
        raise InputError(f"cannot read the folder {folder}: {error.strerror}") from error
    paths.sort(key=lambda path: (path.name.casefold(), path.name))
    found = [HandIn.at(path) for path in paths if path.is_dir() or _is_program(path)]
    if not found:
        raise InputError(f"{folder} has no hand-ins: a .py file, or a folder, for each student")
    names = Counter(one.student for one in found)  # `ada.py` and a folder `ada` must stay apart.
    found = [
        one if names[one.student] == 1 else HandIn(one_line(one.path.name, _LONGEST_NAME), one.path)
        for one in found
    ]
    times = Counter[str]()  # Two names may differ only in characters that are not shown.
    for index, one in enumerate(found):
        times[one.student] += 1
        if times[one.student] > 1:
            found[index] = HandIn(f"{one.student} ({times[one.student]})", one.path)
    taken = {one.path for one in found}
    return found, [one_line(path.name, _LONGEST_NAME) for path in paths if path not in taken]


def _is_work(path: Path, folder: Path) -> bool:
    parts = path.relative_to(folder).parts
    return not any(part.startswith((".", "__")) or part == "venv" for part in parts)


def _is_program(path: Path) -> bool:
    return is_python_file(path.name) and path.is_file()


def side_by_side(
    work: Callable[[_Job], _Answer], jobs: Iterable[_Job], threads: int, kept: int = 0
) -> Iterator[tuple[_Job, _Answer]]:
    """Runs jobs in parallel child processes, and yields each answer when it is ready.

    `kept` more children may wait between jobs. None is left afterwards, even after Ctrl+C.
    """
    with keeping(threads + kept) as called_off, ThreadPoolExecutor(threads) as pool:
        try:
            futures = {pool.submit(work, job): job for job in jobs}
            for future in as_completed(futures):
                yield futures[future], future.result()
        finally:
            called_off.set()
            pool.shutdown(cancel_futures=True)
