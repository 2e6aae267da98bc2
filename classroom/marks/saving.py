"""Saves a class's marks where the teacher has asked, under the rule for outputs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from classroom.marks.feedback import page, page_outputs
from classroom.marks.gradebook import Gradebook
from classroom.marks.results import Result, table
from classroom.spreadsheet import save_csv
from games.errors import InputError
from languages import tr
from play.documents import check_folder, make_folder, write_named
from play.outputs import Output, check_outputs


@dataclass(frozen=True)
class Destinations:
    source: Path
    inputs: Callable[[], Iterable[Path]]
    csv: Output | None = None
    """Takes the gradebook's copy if there is a gradebook, and the table if not."""
    gradebook: Gradebook | None = None
    column: int = 0
    feedback: Path | None = None
    force: bool = False

    def named(self, results: Sequence[Result]) -> list[Result]:
        return self.gradebook.named(results) if self.gradebook else list(results)

    def check(self, results: Sequence[Result], filled: bytes | None = None) -> None:
        """Refuses an output that must not be replaced. The results need only names so far."""
        book, outputs = self.gradebook, [self.csv] if self.csv else []
        if book and self.csv:
            kind = f"a copy of {book.path.name} with no other marks than these"
            outputs = [
                Output(self.csv.path, kind, lambda old: book.is_copy(old, self.column, filled))
            ]
        if folder := self.feedback:
            check_folder(folder)
            if folder.resolve().is_relative_to(self.source.resolve()) or folder.is_file():
                raise InputError(tr("the feedback needs a folder outside the hand-ins"))
            outputs += page_outputs(folder, results) if folder.exists() else ()
        check_outputs(outputs, chain(self.inputs(), [book.path] if book else ()), self.force)

    def save(self, results: Sequence[Result]) -> list[str]:
        """Returns a warning for each student whose row of the gradebook needs a look."""
        book = self.gradebook
        filled, warnings = book.filled(self.column, results) if book else (None, [])
        self.check(results, filled)
        if self.csv and filled:
            write_named(self.csv.path, filled)
        elif self.csv:
            save_csv(self.csv.path, table(results))
        if self.feedback:
            make_folder(self.feedback)
            for output, result in zip(page_outputs(self.feedback, results), results, strict=True):
                write_named(output.path, page(result))
        return warnings
