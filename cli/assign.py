"""Makes an assignment: one file for the class, which gives each student trees of their own.

  plyboard assign homework1.plytask --tree minimax:2x3 --tree alphabeta:4x2

Students open it in Plyboard, type their name, and save a hand-in. `plyboard mark` marks those.
"""

import argparse
import re
from pathlib import Path

from classroom.homework.assignment import ASSIGNMENT_FORMAT, ASSIGNMENT_SUFFIX, Assignment, new_seed
from classroom.homework.task import ALGORITHMS, Task
from cli.arguments import add_force, seed_number
from cli.terminal import say
from games.errors import InputError
from play.outputs import Output, check_outputs

_USUAL = ("minimax:2x3", "alphabeta:3x2", "alphabeta:4x2")
_TASK = re.compile(r"([a-z0-9-]+):([0-9]{1,3})[x×]([0-9]{1,3})")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=f"the file to make; it ends in {ASSIGNMENT_SUFFIX}")
    add(
        "--tree",
        action="append",
        metavar="ALGORITHM:DEPTHxWIDTH",
        help=f"once for each tree, with {', '.join(ALGORITHMS)} (default: {' '.join(_USUAL)})",
    )
    add("--title", help="what the students see (default: the file's name)")
    add("--strict", action="store_true", help="cut only when alpha > beta, and not on a tie")
    add("--no-boxes", action="store_true", help="do not ask for alpha and beta at each node")
    add("--seed", type=seed_number, metavar="N", help="default: a new one each time")
    add_force(parser)


def run(args: argparse.Namespace) -> int:
    path: Path = args.file
    if path.suffix.lower() != ASSIGNMENT_SUFFIX:
        path = Path(f"{path}{ASSIGNMENT_SUFFIX}")
    seed = new_seed() if args.seed is None else args.seed
    tasks = tuple(_task(text, not args.strict) for text in args.tree or _USUAL)
    # With --seed, a teacher may be remaking an assignment that students did in Plyboard 1.0.
    may_be_old = args.seed is not None
    assignment = Assignment(args.title or path.stem, seed, tasks, not args.no_boxes, may_be_old)
    # Never replace a different assignment: only that file can mark the students' work on it.
    kind = "the same assignment with the same --seed (its hand-ins can only be marked with it)"
    output = Output(path, kind, lambda content: ASSIGNMENT_FORMAT.decode(content) == assignment)
    check_outputs([output], force=args.force)
    ASSIGNMENT_FORMAT.write(path, assignment)
    for number, task in enumerate(tasks, 1):
        about = f"Tree {number}: {task.algorithm}, depth {task.depth}, width {task.width}"
        if task.prunes:
            leaves, cuts = task.effort(task.fair_tree(""))
            about += (
                f"; everyone reads {leaves} of {task.width**task.depth} leaves, cut-offs: {cuts}"
            )
        say(about)
    say(f"Give {path} to the class. Then: plyboard mark {path} FOLDER")
    return 0


def _task(text: str, cut_on_ties: bool) -> Task:
    if not (parts := _TASK.fullmatch(text.lower().replace(" ", ""))):
        raise InputError(f"{text!r} is no tree; write ALGORITHM:DEPTHxWIDTH, such as alphabeta:3x2")
    return Task(parts[1].replace("-", ""), int(parts[2]), int(parts[3]), cut_on_ties)
