"""Grades a student's best_move(game, state, depth), or a folder of them.

Each hand-in runs in a sandbox, where it sees only its own files and the game.
"""

import argparse
import json
import textwrap
from functools import partial
from pathlib import Path

from ai.students import is_python_file
from classroom.class_work import class_files
from classroom.downloads import is_zip
from classroom.grading import wording
from classroom.grading.cases import ALGORITHMS
from classroom.grading.grader import grade
from classroom.grading.judge import SearchTask
from classroom.grading.starter import is_unchanged_starter, starter
from classroom.hand_ins import HandIn, files_used
from classroom.marks.gradescope import autograder, autograder_output
from classroom.marks.results import Result, graded, search_result, search_table, table
from classroom.spreadsheet import csv_text
from cli import classwork, returning
from cli.terminal import say, warn, with_progress
from games.errors import InputError
from play.documents import write_named
from play.outputs import Output, check_outputs

_LINE_WIDTH = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, nargs="?", metavar="FILE|FOLDER|ZIP", help="one hand-in, or a class's")
    add("--algorithm", type=_algorithm, choices=ALGORITHMS, required=True, help="what was set")
    add, only = parser.add_mutually_exclusive_group().add_argument, "alphabeta: accept only"
    add("--strict", action="store_const", const=True, help=f"{only} cuts at alpha > beta")
    tie_help = f"{only} cuts at alpha >= beta"
    add("--no-strict", dest="strict", action="store_const", const=False, help=tie_help)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--fail-hard", action="store_const", const=True, help=f"{only} fail-hard")
    soft_help = f"{only} fail-soft"
    add("--fail-soft", dest="fail_hard", action="store_const", const=False, help=soft_help)
    add = parser.add_argument
    add("--plain", action="store_true", help="accept no sorting, deepening, table or second search")
    add("--extra-turns", action="store_true", help="add cases in which a player moves twice")
    add("--starter", type=Path, metavar="FILE.py", help="save the students' starter for this task")
    returning.add_arguments(parser)
    gradescope_help = "make an autograder to upload, and grade nothing here"
    parser.add_argument("--gradescope", type=Path, metavar="FILE.zip", help=gradescope_help)
    classwork.add_arguments(parser)


def _algorithm(text: str) -> str:
    return text.lower().replace("-", "")


def run(args: argparse.Namespace) -> int:
    task = SearchTask(args.algorithm, args.strict, args.fail_hard, args.plain, args.extra_turns)
    if task.algorithm != "alphabeta" and (task.strict, task.fail_hard) != (None, None):
        raise InputError(f"{task.algorithm} makes no cuts, so it has no convention to choose")
    if args.starter:
        _make_starter(args, task)
    elif args.gradescope or not args.path:
        _make_autograder(args, task)
    elif args.path.is_dir() or is_zip(args.path.name):
        _grade_class(args, task)
    elif is_python_file(args.path.name) or not args.path.exists():
        _grade_file(args, task)
    else:
        raise InputError(f"{args.path} is not a Python file, a folder or a zip")
    return 0


def _make_starter(args: argparse.Namespace, task: SearchTask) -> None:
    if args.path or args.csv or args.gradebook or args.feedback or args.gradescope:
        raise InputError("--starter only saves the starter; grade in a command of its own")
    if not is_python_file(args.starter.name):
        raise InputError(f"--starter saves a Python file, so end its name in .py: {args.starter}")
    output = Output(args.starter, "an unchanged starter", is_unchanged_starter)
    check_outputs([output], force=args.force)
    write_named(args.starter, starter(task).encode())
    saved = json.dumps({"starter": str(args.starter)})
    say(saved if args.json else f"Saved {args.starter}. Its docstring is the task.")


def _make_autograder(args: argparse.Namespace, task: SearchTask) -> None:
    if not args.gradescope:
        raise InputError("name a Python file, or the folder or zip of a class's hand-ins")
    if args.path or args.csv or args.gradebook or args.feedback:
        raise InputError("--gradescope takes no hand-ins, and saves no marks: Gradescope does that")
    if not is_zip(args.gradescope.name):
        raise InputError(f"--gradescope saves a zip, so end its name in .zip: {args.gradescope}")
    check_outputs([autograder_output(args.gradescope)], force=args.force)
    write_named(args.gradescope, autograder(task, args.seed, classwork.limits(args), args.trust))
    say(f"Saved {args.gradescope}. Upload it as the autograder of an assignment worth 100 points.")


def _grade_file(args: argparse.Namespace, task: SearchTask) -> None:
    hand_in, inputs = HandIn.at(args.path), partial(files_used, args.path)
    destinations = returning.destinations(args, args.path, inputs, search_table)
    destinations.check([Result(hand_in.student)])
    mark = grade(hand_in.read(classwork.fence(args)), task, args.seed)
    row = (result := search_result(hand_in, hand_in.main_file(), mark)).row
    for warning in destinations.save([result]):
        warn(warning)
    if args.json:
        print(json.dumps(row))
        return
    cases = mark.passed + mark.failed
    say(f"{result.student}: passed {mark.passed} of {cases} cases. The mark is {mark.mark}.")
    if not (finding := mark.finding):
        return
    say("", textwrap.fill(str(row["explanation"]), _LINE_WIDTH))
    if lines := wording.drawing(finding):
        say(f"\nThe smallest tree that was found to fail, at depth {row['depth']}: {row['tree']}")
        say("", *lines)
    elif row["tree"]:
        say(f"\nIt fails at depth {row['depth']} in {row['tree']}")


def _grade_class(args: argparse.Namespace, task: SearchTask) -> None:
    inputs = partial(class_files, args.path)
    destinations = returning.destinations(args, args.path, inputs, search_table)
    with classwork.collect(args.path) as students:
        destinations.check(destinations.named([Result(one.student, one.id) for one in students]))
        grading = graded(students, task, args.seed, classwork.fence(args), args.threads)
        by_student = dict(with_progress(grading, "Grading", len(students)))
    results = destinations.named([by_student[student] for student in students])
    try:
        for warning in destinations.save(results):
            warn(warning)
    except (InputError, OSError):
        print(csv_text(table(results)), end="")  # The marks took a while, and must not be lost.
        raise
    rows = [result.row for result in results]
    passed = sum(not row["failed"] for row in rows)
    if args.json:
        print(json.dumps({"passed": passed, "failed": len(rows) - passed, "students": rows}))
        return
    if args.gradebook or not args.csv:  # A gradebook does not say which files were graded.
        print(csv_text(table(results)), end="")
    else:
        say(f"{passed} of {len(rows)} passed every case. The marks are in {args.csv}.")
