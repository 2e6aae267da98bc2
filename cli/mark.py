"""Marks every hand-in for an assignment that is in a folder, or in a course site's zip."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from rich.cells import cell_len

from classroom.class_work import class_files
from classroom.homework.assignment import ASSIGNMENT_FORMAT
from classroom.homework.marking import is_hand_in, mark_folder
from classroom.marks.results import homework_result, homework_table
from cli import returning
from cli.arguments import add_force
from cli.terminal import say, warn
from games.plain_text import plain_name

_KEYS = ("file", "student", "mark", "trees", "first_mistakes", "problem", "id", "late")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", type=Path, metavar="ASSIGNMENT", help="the file that `plyboard assign` made")
    add("folder", type=Path, metavar="FOLDER|ZIP", help="the hand-ins")
    returning.add_arguments(parser)
    add("--json", action="store_true", help="write JSON")
    add_force(parser)


def run(args: argparse.Namespace) -> int:
    assignment = ASSIGNMENT_FORMAT.read(args.assignment, warn)

    def inputs() -> Iterable[Path]:
        return chain([args.assignment], class_files(args.folder, is_hand_in))

    destinations = returning.destinations(args, args.folder, inputs, homework_table)
    destinations.check([])
    rows = mark_folder(assignment, args.folder)
    results = destinations.named([homework_result(assignment, row) for row in rows])
    rows = [replace(row, student=one.student) for row, one in zip(rows, results, strict=True)]
    for warning in destinations.save(results):
        warn(warning)
    if args.json:
        hand_ins = [{key: getattr(row, key) for key in _KEYS} for row in rows]
        print(json.dumps({"title": assignment.title, "hand_ins": hand_ins}))
        return 0
    names = [plain_name(row.student) for row in rows]
    width = max(map(cell_len, ("Student", *names)))
    headings = list(results[0].cells)[: 1 + len(assignment.tasks)]
    print("Student".ljust(width), *(f"{heading:>7}" for heading in headings))
    for name, row in zip(names, rows, strict=True):
        marks = [f"{mark:7.1f}" for mark in (row.mark, *row.trees) if mark is not None]
        note = " " + plain_name(f"{row.file}: {row.problem}") if row.problem else ""
        say(" ".join([name + " " * (width - cell_len(name)), *marks, note]).rstrip())
    marked = sum(row.mark is not None for row in rows)
    print(f"{marked} of {len(rows)} marked, out of 100.")
    return 0
