"""Grades a student's best_move(game, state, depth), or a folder of them.

Each hand-in runs in a sandbox, where it sees only its own files and the game.
"""

import argparse
import json
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ai.students import is_python_file
from classroom.class_work import class_files
from classroom.downloads import is_zip
from classroom.grading import wording
from classroom.grading.cases import ALGORITHMS, cases_for
from classroom.grading.grader import SearchGrade, grade, refused
from classroom.grading.judge import SearchTask
from classroom.hand_ins import HandIn, files_used, side_by_side
from classroom.spreadsheet import csv_text, save_csv, table_output
from cli import classwork
from cli.terminal import say, with_progress
from games.errors import InputError
from play.outputs import check_outputs

_COLUMNS = ("student", "passed", "failed", "mistake", "explanation", "tree", "depth")
_LINE_WIDTH = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="FILE|FOLDER", help="a Python file, or a class's hand-ins")
    add("--algorithm", type=_algorithm, choices=ALGORITHMS, required=True, help="what was set")
    add, only = parser.add_mutually_exclusive_group().add_argument, "alphabeta: accept only"
    add("--strict", action="store_const", const=True, help=f"{only} cuts at alpha > beta")
    tie_help = f"{only} cuts at alpha >= beta"
    add("--no-strict", dest="strict", action="store_const", const=False, help=tie_help)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--fail-hard", action="store_const", const=True, help=f"{only} fail-hard")
    soft_help = f"{only} fail-soft"
    add("--fail-soft", dest="fail_hard", action="store_const", const=False, help=soft_help)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the rows in this file")
    classwork.add_arguments(parser)


def _algorithm(text: str) -> str:
    return text.lower().replace("-", "")


def run(args: argparse.Namespace) -> int:
    task = SearchTask(args.algorithm, args.strict, args.fail_hard)
    if task.algorithm != "alphabeta" and task != SearchTask(task.algorithm):
        raise InputError(f"{task.algorithm} makes no cuts, so it has no convention to choose")
    if args.path.is_dir() or is_zip(args.path.name):
        with classwork.collect(args.path) as students:
            _grade_folder(args, task, students)
    elif is_python_file(args.path.name) or not args.path.exists():
        _grade_file(args, task)
    else:
        raise InputError(f"{args.path} is not a Python file, a folder or a zip")
    return 0


def _check_csv(args: argparse.Namespace, inputs: Iterable[Path]) -> None:
    if args.csv:
        check_outputs([table_output(args.csv, "grade", lambda _: _COLUMNS)], inputs, args.force)


def _grade_file(args: argparse.Namespace, task: SearchTask) -> None:
    _check_csv(args, files_used(args.path))
    mark = grade(HandIn.at(args.path).read(classwork.fence(args)), task, args.seed)
    row = _row(HandIn.at(args.path), mark)
    if args.csv:
        save_csv(args.csv, _table([row]))
    if args.json:
        print(json.dumps(row))
        return
    say(f"{row['student']}: passed {mark.passed} of {mark.passed + mark.failed} cases.")
    if not (finding := mark.finding):
        return
    say("", textwrap.fill(row["explanation"], _LINE_WIDTH))
    if lines := wording.drawing(finding):
        say(f"\nThe smallest tree that was found to fail, at depth {row['depth']}: {row['tree']}")
        say("", *lines)
    elif row["tree"]:
        say(f"\nIt fails at depth {row['depth']} in {row['tree']}")


def _grade_folder(args: argparse.Namespace, task: SearchTask, students: list[HandIn]) -> None:
    fence = classwork.fence(args)
    _check_csv(args, class_files(args.path))
    cases_for(task.algorithm, args.seed)  # Made once now, and not by every thread.

    def row(hand_in: HandIn) -> dict[str, Any]:
        try:
            return _row(hand_in, grade(hand_in.read(fence), task, args.seed))
        except InputError as error:
            return _row(hand_in, refused(task, args.seed, str(error)))

    graded = side_by_side(row, students, args.threads)
    by_student = dict(with_progress(graded, "Grading", len(students)))
    rows = [by_student[student] for student in students]
    passed = sum(not row["failed"] for row in rows)
    try:
        if args.csv:
            save_csv(args.csv, _table(rows))
    except InputError:
        print(csv_text(_table(rows)), end="")  # The marks took a while, and must not be lost.
        raise
    if args.json:
        print(json.dumps({"passed": passed, "failed": len(rows) - passed, "students": rows}))
    elif args.csv:
        say(f"{passed} of {len(rows)} passed every case. The marks are in {args.csv}.")
    else:
        print(csv_text(_table(rows)), end="")


def _row(hand_in: HandIn, mark: SearchGrade) -> dict[str, Any]:
    finding = mark.finding
    return {
        "student": hand_in.student,
        "passed": mark.passed,
        "failed": mark.failed,
        "mistake": finding and wording.mistake_name(finding),
        "explanation": finding and wording.explanation(mark.task, finding),
        "tree": finding and (wording.place(finding) or None),
        "depth": finding and finding.case and finding.case.depth,
    }


def _table(rows: list[dict[str, Any]]) -> list[Any]:
    return [_COLUMNS, *([row[column] for column in _COLUMNS] for row in rows)]
