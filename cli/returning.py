"""What `grade` and `mark` share: the options that take marks back to a course site."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from classroom.marks.gradebook import Gradebook
from classroom.marks.saving import Destinations
from games.errors import InputError
from play.outputs import Output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--csv", type=Path, metavar="FILE", help="save the table, or the gradebook's copy")
    add("--gradebook", type=Path, metavar="EXPORT.csv", help="Canvas's or Moodle's, to fill in")
    add("--column", metavar="NAME", help="the gradebook's column that takes the marks")
    add("--feedback", type=Path, metavar="FOLDER", help="write a web page for each student")


def destinations(
    args: argparse.Namespace,
    source: Path,
    inputs: Callable[[], Iterable[Path]],
    table: Callable[[Path], Output],
) -> Destinations:
    if (args.gradebook or args.column) and not (args.gradebook and args.column and args.csv):
        raise InputError("give all of --gradebook EXPORT.csv --column NAME --csv OUT.csv")
    book = Gradebook(args.gradebook) if args.gradebook else None
    column, csv = book.column(args.column) if book else 0, args.csv and table(args.csv)
    return Destinations(source, inputs, csv, book, column, args.feedback, args.force)
