"""A web page for each student, with the mark and the tree that shows the mistake."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from pathlib import Path

from classroom.marks.results import Result
from classroom.paper.seal import is_unchanged, sealed
from classroom.paper.svg import svg
from classroom.paper.tree import PaperNode, draw_tree
from games.plain_text import plain_name
from languages import current, tr
from play.outputs import Output

_LONGEST_NAME = 50
_STYLE = """body { font: 17px/1.5 Inter, system-ui, sans-serif; color: #222; background: white;
max-width: 46em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { font-size: 1.1em; margin: 1.6em 0 .3em } svg { max-width: 100%; height: auto; zoom: 1.4 }
.mark { font-size: 1.6em; margin: 0 } .file { color: #555; margin-top: 0 }"""


def page_outputs(folder: Path, results: Sequence[Result]) -> Iterator[Output]:
    """One for each result, in the same order."""
    is_own = partial(is_unchanged, title_ending="feedback", unsealed=b"(?!)")  # It never matches.
    times = Counter[str]()
    for result in results:
        words = re.findall(r"\w+", f"{result.student[:_LONGEST_NAME]} {result.id[:20]} feedback")
        times[key := "-".join(words).casefold()] += 1
        name = "-".join(words + [str(times[key])] * (times[key] > 1))
        yield Output(folder / f"{name}.html", "a page of feedback as Plyboard wrote it", is_own)


def page(result: Result) -> bytes:
    mark = result.note if result.mark is None else tr("{mark:g} of 100", mark=result.mark)
    lines = [
        f'<!doctype html>\n<html lang="{current()}">\n<meta charset="utf-8">',
        f'<meta name="viewport" content="width=device-width">\n<style>{_STYLE}</style>',
        f"<title>{_text(result.student)}</title>\n<h1>{_text(result.student)}</h1>",
        f'<p class="mark">{_text(mark)}</p>\n<p class="file">{_text(result.file)}</p>',
    ]
    for heading, text, tree in result.remarks:
        lines.append(f"<h2>{_text(heading)}</h2>\n<p>{_text(text)}</p>")
        if tree:
            key = [tr("The thick line leads to the mistake (!).")]
            key += [tr("A dashed branch was never read.")] * _has_unread(tree)
            picture = svg(draw_tree(tree, heading, key, has_payoffs=False))
            lines.append(re.sub(r"<!-- .* -->\n", "", picture))  # The page has a seal of its own.
    return sealed("\n".join([*lines, "</html>\n"]).encode(), "feedback", before=b"</html>")


def _has_unread(node: PaperNode) -> bool:
    return node.is_unread or any(map(_has_unread, node.children))


def _text(text: str) -> str:
    return escape(plain_name(text))
