"""A table for a person at a terminal."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from games.plain_text import plain_text


class PrintedTable(NamedTuple):
    """A table under an optional sentence. `figures` are the columns of numbers."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: Collection[str] = ()
    sentence: str = ""

    def print(self, footnote: str = "") -> None:
        print(self.text(footnote), end="")

    def text(self, footnote: str = "") -> str:
        from rich.console import Console  # rich is slow to import
        from rich.table import Table

        console = Console(highlight=False, markup=False, emoji=False)
        table = Table(box=None, pad_edge=False)
        for heading in self.headings:
            is_figure = heading in self.figures
            side: Literal["left", "right"] = "right" if is_figure else "left"
            table.add_column(plain_text(heading), justify=side, no_wrap=is_figure)
        for row in self.rows:
            table.add_row(*map(plain_text, row))
        with console.capture() as text:  # rich would exit by itself on a closed pipe.
            if self.sentence:
                console.print(plain_text(self.sentence))
            console.print(table)
            if footnote:
                console.print(footnote, style="dim")
        return text.get()
