"""Ends the programs that a student's code starts, even if Plyboard is killed."""

import ctypes
import os
import select
import shutil
import signal
import struct
import sys
from typing import BinaryIO

_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000


def end_descendants_too(requests: BinaryIO, replies: BinaryIO, scratch: str) -> None:
    """Call it in the child, before any thread starts."""
    child = os.getpid()
    if sys.platform == "win32":
        # Only this process holds the job, so Windows ends all in the job when this process ends.
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        limits = struct.pack("16xI124x", _KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, handle(-1))  # -1 means this process.
    elif not os.fork():
        # The student's code may block the child, so a second process waits for the parent to end.
        try:
            replies.close()
            os.close(1)
            (watcher := select.poll()).register(requests, select.POLLHUP)
            watcher.poll()
            shutil.rmtree(scratch, ignore_errors=True)
            os.killpg(child, signal.SIGKILL)
        finally:
            os._exit(0)
