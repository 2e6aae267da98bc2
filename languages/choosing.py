"""Which languages there are, and which of them the system asks for."""

import os
import re
import sys
from collections.abc import Callable, Iterable

from languages import ENGLISH, FOLDER, catalogue, speaking, tr_in

_UNIX_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def available() -> dict[str, str]:
    """The code of each language whose catalogue can be read, with its name in that language."""
    codes = sorted(path.stem for path in FOLDER.glob("*.mo") if catalogue(path.stem).info())
    return {code: _own_name(code) for code in (ENGLISH, *codes)}


def _own_name(code: str) -> str:
    with speaking(code):
        # Translators: The name of your own language, as Settings lists it. Not "English".
        name = tr_in("this language", "English")
    return name if name != "English" or code == ENGLISH else code


def best_of(wishes: Iterable[str]) -> str | None:
    """The first language that we have. A country's variety falls back to the language itself.

    >>> best_of(["tlh", "de_AT.UTF-8", "es"]), best_of(["tlh"])
    ('de', None)
    """
    codes = {path.stem.lower(): path.stem for path in FOLDER.glob("*.mo")} | {ENGLISH: ENGLISH}
    for wish in wishes:
        language, *rest = re.split("[-_.@]", wish.strip().lower())
        for name in ("_".join([language, *rest[:1]]), language):
            if name in codes:
                return codes[name]
    return None


def of_the_system(ask_desktop: Callable[[], Iterable[str]]) -> str:
    """Linux names it in the environment, as for any gettext program. Elsewhere the desktop does."""
    names = _UNIX_VARIABLES if sys.platform == "linux" else _UNIX_VARIABLES[:1]
    named = next(filter(None, map(os.environ.get, names)), "")
    return best_of(named.split(":") if named else ask_desktop()) or ENGLISH
