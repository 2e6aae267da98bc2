"""What Canvas and Moodle say about a student in the names of the files that they pack."""

import re
from collections.abc import Collection
from typing import NamedTuple

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?:(?P<name>[^A-Z]*?)_)??(?P<late>LATE_|late_)?"
    r"(?P<id>anon_[A-Za-z0-9]+|(?<=_)\d+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_HANDED_IN_AGAIN = re.compile(r"(-\d+| ?\(\d+\))+(?=\.\w+$)")


class Label(NamedTuple):
    student: str
    id: str = ""
    file: str = ""
    """The name that the student gave the file. Empty for a student's folder."""
    is_late: bool = False
    upload: int = 0
    """Canvas's number for the file. A later upload has a higher one."""


def site_labels(names: Collection[str]) -> dict[str, Label]:
    """The labels of those names that a course site made."""
    moodle = {
        name: Label(found["name"], found["id"], found["file"])
        for name in names
        if (found := _MOODLE.fullmatch(name))
    }
    canvas = {
        name: Label(
            found["name"] or found["id"],
            found["id"],
            found["file"],
            bool(found["late"]),
            int(found["upload"] or 0),
        )
        for name in names
        if (found := _CANVAS.fullmatch(name))
    }
    # Names such as hw_2024_1_ada.py and hw_2024_1_bob.py only look like Canvas's.
    labels = canvas.values()
    one_name_each = len({one[:2] for one in labels}) == len({one.id for one in labels})
    uploads = {(one.upload, one.file.partition(".")[0]) for one in labels if one.upload}
    one_file_each = len(uploads) == len({upload for upload, _ in uploads})
    is_canvas = one_name_each and one_file_each and 2 * len(canvas) >= len(names)
    return moodle or (canvas if is_canvas else {})


def original_name(file: str) -> str:
    """Canvas renames a second search.py as search-1.py, and then `import search` would fail."""
    return _HANDED_IN_AGAIN.sub("", file)
