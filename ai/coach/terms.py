"""A term of a game's glossary, and how to find terms in a text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from languages import current, tr


class Term(NamedTuple):
    """All but `id` are phrases. `forms` lists, with commas, how the term appears in a sentence.

    `*` stands for any letters and `#` for a number. Words in brackets must follow, but are not
    part of the term. A form that starts with `!` only looks like the term, and is passed over.
    """

    id: str
    title: str
    forms: str
    meaning: str


_SIGNS = {"*": r"\w*", "#": r"\d+", " ": r"\s"}


class Mention(NamedTuple):
    term: Term
    start: int
    end: int


def mentions(text: str, terms: tuple[Term, ...]) -> Iterator[Mention]:
    finder, meant = _finder(terms, current())
    for found in finder.finditer(text):
        if term := meant[found.lastindex or 0]:
            yield Mention(term, *found.span())


@cache
def _finder(terms: tuple[Term, ...], _language: str) -> tuple[re.Pattern[str], list[Term | None]]:
    """A pattern with a group for each form, and each group's term."""
    forms = [(form.strip(), term) for term in terms for form in tr(term.forms).split(",")]
    # Where two forms start at the same place, the longer one wins.
    forms.sort(key=lambda pair: -len(pair[0]))
    options = "|".join(f"({_pattern(form.removeprefix('!'))})" for form, _ in forms)
    finder = re.compile(rf"(?<![\w/-])(?:{options})(?![\w/])", re.IGNORECASE)
    return finder, [None, *(None if form.startswith("!") else term for form, term in forms)]


def _pattern(form: str) -> str:
    words, _, following = form.removesuffix(")").partition(" (")
    pattern = "".join(_SIGNS.get(sign) or re.escape(sign) for sign in words)
    return rf"{pattern}(?=\s{_pattern(following)}\b)" if following else pattern
