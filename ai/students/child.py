"""The child process: it runs the tasks that it is sent, and ends itself if a student's call hangs.

Requests are pickles on standard input. A reply is a line with a zero byte and a length, and then a
pickle. Any other line is `faulthandler` saying where the process died.
"""

import builtins
import ctypes
import faulthandler
import io
import os
import pickle
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from types import FrameType
from typing import Any, BinaryIO, NoReturn

from ai.search.context import Stopped
from ai.students import loading
from ai.students.descendants import end_descendants_too
from ai.students.mistakes import Ended, Halted
from ai.students.program import Program
from ai.students.protocol import Ask, Reply, child_stop
from games.errors import InputError
from languages import choose, tr

_WATCH_SECONDS = 0.2
_PR_SET_PDEATHSIG, _SIGKILL = 1, 9

_exit = os._exit


def serve() -> NoReturn:
    """The command line ends with a temporary folder, seconds for one call, and megabytes."""
    Program.in_child, seconds, megabytes = True, float(sys.argv[-2]), int(sys.argv[-1])
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    tempfile.tempdir = sys.argv[-3]  # It is removed when this process ends.
    end_descendants_too(requests, replies, tempfile.tempdir)
    _fence_in(replies, megabytes << 20)
    inbox: SimpleQueue[tuple[Ask, bytes]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    threading.Thread(target=_watch, args=(seconds, replies), daemon=True).start()

    def send(reply: Reply, content: object = None) -> None:
        packed = pickle.dumps((reply, content))
        with suppress(OSError):  # The parent has gone, and `_listen` is about to notice.
            replies.write(b"\0%d\n%b" % (len(packed), packed))
            replies.flush()

    loading.announce = lambda path: send(Reply.LOADING, path)
    loading.import_helpers_nearby()
    results: Iterator[Any] = iter(())
    while True:
        ask, task = inbox.get()
        try:
            if ask is Ask.START:
                language, work = pickle.loads(task)
                choose(language)  # The child writes messages, so it needs the language.
                results = iter(work())
            send(Reply.RESULT, next(results))
        except BaseException as error:
            send(*_ending(error))


def _ending(error: BaseException) -> tuple[Reply, Exception | None]:
    if isinstance(error, Halted):
        return Reply.ERROR, Ended(str(error))
    if isinstance(error, InputError | Stopped):
        return Reply.ERROR, error
    if explained := loading.explained(error):
        return Reply.ERROR, explained
    if isinstance(error, StopIteration):
        return Reply.END, None
    if isinstance(error, MemoryError | RecursionError):
        return Reply.ERROR, InputError(
            tr("this search does not fit in memory; try a smaller depth")
        )
    return Reply.ERROR, RuntimeError("".join(traceback.format_exception(error)))


def _fence_in(replies: BinaryIO, most_bytes: int) -> None:
    def exit_aloud(status: int) -> NoReturn:
        faulthandler.dump_traceback(replies)
        _exit(status)

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # Standard output is for a command's answer, which scripts read.
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    sys.stdout, builtins.input, os._exit = sys.stderr, loading.no_input, exit_aloud
    faulthandler.enable(replies)
    sys.setrecursionlimit(5000)
    if sys.platform == "linux":
        import resource

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, _SIGKILL)
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _listen(requests: BinaryIO, inbox: "SimpleQueue[tuple[Ask, bytes]]") -> None:
    try:
        while True:
            ask, task = pickle.load(requests)
            if ask is Ask.STOP:
                child_stop.set()
                continue
            if ask is Ask.START:
                child_stop.clear()
            inbox.put((ask, task))
    finally:
        _exit(0)  # The parent has gone.


def _watch(seconds: float, replies: BinaryIO) -> None:
    """Ends the process if a student's call takes too long, by resetting a timer again and again.

    The timer is written in C, so it fires even when one long built-in call blocks every thread.
    """
    began: dict[FrameType, float] = {}
    while True:
        now = time.monotonic()
        calls = filter(None, map(loading.outermost_call, sys._current_frames().values()))
        began = {call: began.get(call, now) for call in calls}
        left = seconds - (now - min(began.values(), default=now))
        faulthandler.dump_traceback_later(max(left, 0.001), exit=True, file=replies)
        time.sleep(_WATCH_SECONDS)
