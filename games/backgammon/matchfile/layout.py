"""Which column a lone cell stands in, where the file's white space still shows it.

Editors, mail and spreadsheets turn spaces into tabs of any width, or squeeze them. A wrong
guess would give a resigned game to the wrong player, so a doubtful cell has no column.
"""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import median_low

_RIGHT_COLUMN = 16
_LEFT_COLUMN = 9
_TAB_WIDTHS = (1, 2, 3, 4, 8)
_NEAR = 4


class ColumnLayout:
    """Where a file puts its two columns. A cell's "lead" is the text before it in its row."""

    def __init__(self, left_leads: Iterable[str] = (), right_leads: Iterable[str] = ()) -> None:
        """Takes the leads of the rolls whose column is known."""
        self._left_column = min(map(len, left_leads), default=0)
        leads = Counter(right_leads)
        self._gaps = {_gap(lead) for lead in leads} - {" "}
        self._right_columns = {}
        for width in _TAB_WIDTHS if leads else ():
            columns = [len(lead.expandtabs(width)) for lead in leads.elements()]
            usual = median_low(columns)
            lined_up = 4 * sum(abs(column - usual) <= 2 for column in columns) >= 3 * len(columns)
            # Accept a tab width of 1 only if every space was turned into a tab.
            if lined_up and (width > 1 or not any(" " in lead for lead in leads)):
                self._right_columns[width] = usual

    def seat(self, lead: str, indent: int, has_gaps: bool) -> int | None:
        """`indent` is the game's margin, and `has_gaps` whether any run of spaces has survived."""
        gap = _gap(lead)
        if "\t" not in lead and len(lead) - indent >= _RIGHT_COLUMN:
            return 1
        if gap == "\t" or self._gaps == {gap}:
            return None  # A gap of any length may have been squeezed to this.
        if "\t" not in lead:
            # An indent shorter than the row numbers was squeezed, so it shows no column.
            return 0 if has_gaps and len(lead) >= max(2, self._left_column - 2) else None
        if self._gaps == {"\t"} and "\t\t" in gap:
            return 1  # Tabs separate cells, as in a spreadsheet, and the left one is empty.
        seats = set()
        for width, right_column in self._right_columns.items():
            column = len(lead.expandtabs(width))
            if column >= max(right_column - _NEAR, _RIGHT_COLUMN):
                seats.add(1)
            elif column < _LEFT_COLUMN:
                seats.add(0)
        return seats.pop() if len(seats) == 1 else None


def _gap(lead: str) -> str:
    return re.sub(r"^.*\S", "", lead)
