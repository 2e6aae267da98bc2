"""Shows the best moves in a position, or the cube decision if the dice are not rolled yet."""

import argparse
import io
import json
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ai.opponent import level_named
from ai.search.catalogue import METHODS
from ai.students import is_python_file
from cli.arguments import add_threads, positive_number, whole_number
from cli.games import BUILT_IN, VARIANTS
from cli.games.shared import Answer, GameCommands
from games.errors import InputError
from games.position_text import parse_position, read_position
from games.reading import encoding_of, tidied

_PATIENCE_SECONDS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "position",
        nargs="?",
        help="an XGID, a GNU Backgammon ID, a file that holds one, or tic-tac-toe rows such as "
        "X.O/.X./...; - reads one a line and writes one JSON line for each",
    )
    add("--game", metavar="FILE.py", help="in place of a position: a one-file game, from its START")
    add("--depth", type=whole_number(1), metavar="N", help="moves to look ahead")
    add("--time", type=positive_number, metavar="S", help="deepen for this many seconds")
    add("--level", metavar="LEVEL[:STYLE]", help="put this level's move first, as in casual:runner")
    add("--algorithm", type=str.lower, choices=METHODS, help="run one plain textbook search")
    add("--evaluator", metavar="E", help="a built-in evaluator, a Python file or a saved network")
    add("--cubeless", action="store_true", help="backgammon: play as if there were no cube")
    add("--variant", type=str.lower, choices=VARIANTS, help="backgammon: judge by its rules")
    add("--rollout", type=whole_number(2), metavar="GAMES", help="backgammon: play each choice out")
    add("--cut-off", type=whole_number(2), metavar="TURNS", help="end a rollout's games early")
    add("--seed", type=int, metavar="S", help="for a rollout's dice (default: 0)")
    add_threads(parser)
    add("--top", type=_top, default=5, metavar="N|all", help="moves to list (default: 5)")
    add("--json", action="store_true", help="write JSON")


def _top(text: str) -> int | None:
    return None if text == "all" else whole_number(1)(text)


def run(args: argparse.Namespace) -> int:
    if not args.rollout and (args.cut_off or args.seed is not None):
        raise InputError("--seed and --cut-off belong to a rollout: add --rollout GAMES")
    args.level = None if args.level is None else level_named(args.level)
    games = [commands(args) for commands in BUILT_IN.values()]
    if args.game is not None:
        game, position = _load(args)
    elif args.position is None or is_python_file(args.position):
        raise InputError("hint needs a position, or --game FILE.py (see plyboard hint --help)")
    elif args.position == "-":
        _answer_each_line(games)
        return 0
    else:
        game, position = _read(games, args.position, may_be_a_file=True)
    with _word_when_slow(wanted=sys.stderr.isatty() and not (args.time or args.rollout)):
        answer = _answer(game, position)
    if args.json:
        print(json.dumps(answer))
    else:
        work = f"{answer['games']:,} games" if "games" in answer else f"Depth {answer['depth']}"
        effort = f"{work}, {answer['nodes']:,} nodes, {answer['seconds']:.3f} s"
        game.listing(position, answer).print(effort)
    return 0


def _answer(game: GameCommands, position: Any) -> Answer:
    if not game.can_roll_out:
        game.refuse("rollout", "no rollouts")
    if not game.variants:
        game.refuse("variant", "no variants")
    return game.answer(position)


def _read(
    games: list[GameCommands], text: str, may_be_a_file: bool = False
) -> tuple[GameCommands, Any]:
    is_named_so = text.lower().endswith((".xgp", ".xg", ".sgf", ".txt"))
    is_file = may_be_a_file and (is_named_so or os.path.isfile(text))  # noqa: PTH113 (never raises)
    position = read_position(Path(text)) if is_file else parse_position(text)
    return next(game for game in games if isinstance(position, game.position_type)), position


def _load(args: argparse.Namespace) -> tuple[GameCommands, Any]:
    from cli.games.one_file import FileCommands

    if args.position is not None:
        raise InputError("--game searches from the file's START, so it takes no position")
    if not is_python_file(args.game):
        raise InputError(f"--game needs a Python file, not {args.game!r}")
    commands = FileCommands(args)
    return commands, commands.game.start


def _answer_each_line(games: list[GameCommands]) -> None:
    """Writes one answer for each line. A bad line gets an error, so the answers stay aligned."""
    refusals = []
    for number, line in enumerate(_input_lines(), 1):
        if not tidied(line).strip():
            continue
        try:
            game, position = _read(games, line)
            answer = _answer(game, position)
        except InputError as error:
            answer = {"error": str(error)}
            refusals.append(f"line {number}: {error}")
        print(json.dumps(answer), flush=True)
    if refusals:
        others = f" ({len(refusals)} lines were refused in all)" if refusals[1:] else ""
        raise InputError(refusals[0] + others)


def _input_lines() -> Iterable[str]:
    """Standard input, with its encoding detected: Notepad saves UTF-8, and PowerShell UTF-16."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        # Each line is answered as it comes, so the first bytes must do. Plain IDs skip the
        # detector, whose loading would make the first answer late.
        start = stream.buffer.peek()
        encoding = "utf-8" if start[:2].isascii() and b"\0" not in start else encoding_of(start)
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    return stream


@contextmanager
def _word_when_slow(wanted: bool) -> Iterator[None]:
    """Tells the user when a search is slow, since a modest depth can take hours."""
    word = "Still searching. Ctrl+C gives up; with --time S it answers after S seconds."
    timer = threading.Timer(_PATIENCE_SECONDS, print, [word], {"file": sys.stderr})
    if wanted:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
