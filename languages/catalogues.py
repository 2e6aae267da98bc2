"""`python -m languages.catalogues [CODE]`: bring the catalogues up to date, or start a new one.

This is the translators' tool. The game itself needs neither it nor Babel.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from languages import FOLDER

_ROOT = Path(__file__).parents[1]
_PACKAGES = ("languages", "gui", "play", "ai", "games")


def phrases() -> Catalog:
    """Every marked phrase in the source, with the files that use it."""
    found = Catalog()
    in_context = ((1, "c"), 2)
    marks = {"tr": None, "phrase": None, "said": None, "tr_n": (1, 2), "said_n": (1, 2)}
    marks |= {"tr_in": in_context, "phrase_in": in_context}  # type: ignore[dict-item]
    for path in (path for name in _PACKAGES for path in sorted((_ROOT / name).rglob("*.py"))):
        place = [(path.relative_to(_ROOT).as_posix(), None)]
        for _, text, notes, context in extract_from_file(
            "python", path, marks, ("Translators:",), strip_comment_tags=True
        ):
            message = found.add(text, None, place, auto_comments=notes, context=context)  # type: ignore[arg-type]
            message.flags.discard("python-format")  # Babel takes the "% o" of "5% of" for a field.
    return found


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(code: str, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.discard("python-format")
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(new: list[str]) -> None:
    template, known = phrases(), [path.stem for path in FOLDER.glob("*.po")]
    for code in sorted({*known, *new}):
        catalogue = read(code) if code in known else Catalog(code, project="Plyboard", fuzzy=False)
        catalogue.update(template, update_creation_date=False)
        write(code, catalogue)
        to_do = sum(message.fuzzy or not message.string for message in catalogue)
        print(f"{code}.po: {to_do} of {len(catalogue)} phrases to translate or check")


if __name__ == "__main__":
    main(sys.argv[1:])
