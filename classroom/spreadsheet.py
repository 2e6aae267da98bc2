"""CSV tables in which a spreadsheet never takes a user's text for a formula or a number."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from games.errors import InputError
from games.plain_text import plain_text
from play.documents import write_named
from play.outputs import Output

_NOT_READ_AS_TEXT = re.compile(r"\s*([=+\-@＝＋－＠]|([\d\s.,:/%-]+|\d+e\d+|true|false)$)", re.I)
"""A formula; or a number, a date or a truth value, as the student number 00123 would be."""


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Give numbers as numbers. Text that would be taken for something else gets a ' before it."""
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    for row in rows:
        writer.writerow(_as_words(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def save_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Saves with a byte order mark, since Excel otherwise garbles names that have accents."""
    write_named(path, csv_text(rows).encode("utf-8-sig", "replace"))


def table_output(
    path: Path,
    command: str,
    headings: Callable[[int], Sequence[str]],
    adds_up: Callable[[list[str]], bool] = lambda _: True,
) -> Output:
    """`headings` gives the command's own, for a table of so many columns.

    `adds_up` says whether a row's figures still agree with each other.
    """
    if str(path) == "-" or path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError(f"--csv saves a CSV file, so end its name in .csv; '{path}' would mislead")

    def is_own(content: bytes) -> bool:
        try:
            rows = list(csv.reader(io.StringIO(text := content.decode("utf-8-sig"), newline="")))
        except (UnicodeError, csv.Error):
            return False
        if not rows or rows[0] != list(headings(len(rows[0]))):
            return False
        # A spreadsheet program saves with other quotes or line ends, so someone has worked on it.
        csv.writer(again := io.StringIO(), lineterminator="\n").writerows(rows)
        is_whole = again.getvalue() == text and all(len(row) == len(rows[0]) for row in rows)
        try:
            return is_whole and all(map(adds_up, rows[1:]))
        except ValueError:  # Someone has put words in place of a figure.
            return False

    return Output(path, f"a table as `{command}` left it", is_own)


def _as_words(cell: str) -> str:
    words = plain_text(cell).replace("\n", " ")
    return f"'{words}" if _NOT_READ_AS_TEXT.match(words) else words
