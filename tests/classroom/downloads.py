"""Downloads as the course sites pack them."""

import io
import zipfile
from pathlib import Path

from tests.classroom.grading.solutions import HEAD, MINIMAX, TEXTBOOK

STARTER = (Path(__file__).parents[2] / "examples/search_starter.py").read_text(encoding="utf-8")
RIGHT, NO_CUTS = HEAD + TEXTBOOK, HEAD + MINIMAX


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


CANVAS = {
    "lovelaceada_101_9001_search-1.py": "from helper import best_move\n",
    "lovelaceada_101_9002_helper-2.py": RIGHT,
    "lovelaceada_101_9003_search_starter.py": STARTER,
    "ngzoë_LATE_102_9004_work.zip": zipped({"hw/a.py": NO_CUTS, "__MACOSX/hw/._a.py": "x"}),
    "turingalan_103_9005_report.pdf": "%PDF",
}
CANVAS_BOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Search (8),Current Score\r\n"
    ",,,,,,Manual Posting,\r\n"
    "    Points Possible,,,,,10.00,20.00,(read only)\r\n"
    '"Lovelace, Ada",101,00123,ada,A,9.50,,95.00\r\n'
    '"Ng, Zoë",102,00124,zoe,A,EX,,\r\n'
    '"Turing, Alan",103,00125,alan,A,,,\r\n'
    '"=Hopper, Grace",104,00126,grace,"B",7.00,,70.00\r\n'
)
