"""Shows the best moves in a position, or the cube decision if the dice are not rolled yet."""

import argparse
import codecs
import io
import json
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ai.opponent import Level
from ai.search.run import WITH_CHANCE, WITHOUT_CHANCE
from cli.arguments import add_threads, positive_number, whole_number
from cli.hint_answer import Adviser
from games.errors import InputError
from games.position_text import parse_position

_PATIENCE_SECONDS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "position",
        help="an XGID, a GNU Backgammon ID, or tic-tac-toe rows such as X.O/.X./...; "
        "- reads one a line and writes one JSON line for each",
    )
    add("--depth", type=whole_number(1), metavar="N", help="moves to look ahead")
    add("--time", type=positive_number, metavar="S", help="deepen for this many seconds")
    levels = [level.value for level in Level]
    add("--level", type=str.lower, choices=levels, help="put this level's move first")
    algorithms = [*WITHOUT_CHANCE, *WITH_CHANCE]
    add("--algorithm", type=str.lower, choices=algorithms, help="run one plain textbook search")
    add("--evaluator", metavar="E", help="a built-in evaluator, a Python file or a saved network")
    add("--cubeless", action="store_true", help="backgammon: play as if there were no cube")
    add_threads(parser)
    add("--top", type=_top, default=5, metavar="N|all", help="moves to list (default: 5)")
    add("--json", action="store_true", help="write JSON")


def _top(text: str) -> int | None:
    return None if text == "all" else whole_number(1)(text)


def run(args: argparse.Namespace) -> int:
    adviser = Adviser(args)
    if args.position == "-":
        _answer_each_line(adviser)
        return 0
    position = parse_position(args.position)
    with _word_when_slow(wanted=sys.stderr.isatty() and not args.time):
        answer = adviser.answer(position)
    if args.json:
        print(json.dumps(answer))
    else:
        from cli.hint_table import print_answer  # rich is slow to import

        print_answer(position, answer)
    return 0


def _answer_each_line(adviser: Adviser) -> None:
    """One bad line must not cost the answers to the rest, nor shift them out of step."""
    refusals = []
    for number, line in enumerate(_input_lines(), 1):
        if not line.lstrip("\ufeff").strip():
            continue
        try:
            answer = adviser.answer(parse_position(line))
        except InputError as error:
            answer = {"error": str(error)}
            refusals.append(f"line {number}: {error}")
        print(json.dumps(answer), flush=True)
    if refusals:
        others = f" ({len(refusals)} lines were refused in all)" if refusals[1:] else ""
        raise InputError(refusals[0] + others)


def _input_lines() -> Iterable[str]:
    """Whatever the system's own encoding, Notepad saves UTF-8 and PowerShell UTF-16."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        is_wide = stream.buffer.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        stream.reconfigure(encoding="utf-16" if is_wide else "utf-8", errors="replace")
    return stream


@contextmanager
def _word_when_slow(wanted: bool) -> Iterator[None]:
    """Each move of depth multiplies the work, so a depth that looks modest can take hours."""
    word = "Still searching. Ctrl+C gives up; with --time S it answers after S seconds."
    timer = threading.Timer(_PATIENCE_SECONDS, print, [word], {"file": sys.stderr})
    if wanted:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
