"""`python -m languages.catalogues [CODE]`: update, check and compile, or start a language.

This is the translators' tool. The game itself needs neither it nor Babel.
"""

import string
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from languages import FOLDER

_ROOT = Path(__file__).parents[1]
_PACKAGES = ("languages", "gui", "classroom", "play", "ai", "games")
_MOST_SHOWN = 10
_IN_CONTEXT = ((1, "c"), 2)
MARKS: dict[str, Any] = {
    **dict.fromkeys(("tr", "phrase", "said"), (1,)),
    **dict.fromkeys(("tr_n", "said_n"), (1, 2)),
    **dict.fromkeys(("tr_in", "phrase_in"), _IN_CONTEXT),
}
"""The functions that mark a phrase, and which of their arguments hold it."""


def sources() -> list[Path]:
    """The files that can mark a phrase."""
    paths = (path for name in _PACKAGES for path in sorted((_ROOT / name).rglob("*.py")))
    return [path for path in paths if b"languages" in path.read_bytes()]


def phrases() -> Catalog:
    """Every marked phrase in the source, with the files that use it."""
    found = Catalog()
    for path in sources():
        place = [(path.relative_to(_ROOT).as_posix(), None)]
        for _, text, notes, context in extract_from_file(
            "python", path, MARKS, ("Translators:",), strip_comment_tags=True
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


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault(message, catalogue.num_plurals)):
            yield f"{fault}: {_forms(message.id)[0]!r}"


def _fault(message: Message, plural_forms: int) -> str:
    forms, english = _forms(message.string), [_fields(form) for form in _forms(message.id)]
    if not any(forms):
        return "not translated"
    if message.fuzzy:
        return "marked fuzzy"
    if message.pluralizable and (len(forms) != plural_forms or not all(forms)):
        return f"needs {plural_forms} plural forms"
    try:
        found = [_fields(form) for form in forms]
    except ValueError:
        return "a brace is not closed"
    # One plural form may spell its number out, as in "a mistake".
    needed = {field for field in english[-1] if not message.pluralizable or field[0] != "count"}
    allowed = set().union(*english)
    is_whole = all(needed <= fields <= allowed for fields in found)
    if not is_whole or not any(english[-1] <= fields for fields in found):
        return "the fields differ from the English ones"
    return ""


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fields(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


def _updated(code: str, template: Catalog) -> Catalog:
    if (FOLDER / f"{code}.po").exists():
        catalogue = read(code)
    else:
        catalogue = Catalog(Locale.parse(code), project="Plyboard", fuzzy=False)
        catalogue.header_comment = f"# Plyboard in {Locale.parse(code).english_name}."
    catalogue.update(template, update_creation_date=False)
    return catalogue


def main(codes: list[str]) -> None:
    template = phrases()
    for code in codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        try:
            catalogue = _updated(code, template)
        except (UnknownLocaleError, ValueError, PoFileError) as error:
            sys.exit(f"{code}: {error}")
        write(code, catalogue)
        with (FOLDER / f"{code}.mo").open("wb") as file:
            write_mo(file, catalogue)
        # The missing ones come last, since a new language has thousands.
        to_do = sorted(faults(catalogue), key=lambda fault: fault.startswith("not translated"))
        print(f"{code}.po: {len(to_do)} of {len(catalogue)} phrases to translate or mend")
        for fault in to_do[:_MOST_SHOWN]:
            print(" ", fault)


if __name__ == "__main__":
    main(sys.argv[1:])
