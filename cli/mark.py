"""Marks every hand-in for an assignment that is in a folder, or in the folders inside it."""

import argparse
import json
from dataclasses import asdict
from itertools import chain
from pathlib import Path

from rich.cells import cell_len

from classroom.class_work import class_files
from classroom.homework.assignment import ASSIGNMENT_FORMAT
from classroom.homework.marking import Marked, is_hand_in, mark_folder
from classroom.spreadsheet import save_csv, table_output
from cli.arguments import add_force
from cli.terminal import say, warn
from games.plain_text import plain_name
from play.outputs import check_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", type=Path, metavar="ASSIGNMENT", help="the file that `plyboard assign` made")
    add("folder", type=Path, metavar="FOLDER", help="the hand-ins")
    add("--csv", type=Path, metavar="FILE", help="also write the marks, with each first mistake")
    add("--json", action="store_true", help="write JSON")
    add_force(parser)


def run(args: argparse.Namespace) -> int:
    assignment = ASSIGNMENT_FORMAT.read(args.assignment, warn)
    if args.csv:
        _check_csv(args)
    rows, count = mark_folder(assignment, args.folder), len(assignment.tasks)
    headings = _headings(count)
    if args.csv:
        save_csv(args.csv, [headings, *(_cells(row, count) for row in rows)])
    if args.json:
        print(json.dumps({"title": assignment.title, "hand_ins": list(map(_as_json, rows))}))
        return 0
    names = [plain_name(row.student) for row in rows]
    width = max(map(cell_len, ("Student", *names)))
    print("Student".ljust(width), *(f"{heading:>7}" for heading in headings[1 : 2 + count]))
    for name, row in zip(names, rows, strict=True):
        marks = [f"{mark:7.1f}" for mark in (row.mark, *row.trees) if mark is not None]
        note = " " + plain_name(f"{row.file}: {row.problem}") if row.problem else ""
        say(" ".join([name + " " * (width - cell_len(name)), *marks, note]).rstrip())
    marked = sum(row.mark is not None for row in rows)
    print(f"{marked} of {len(rows)} marked, out of 100.")
    return 0


def _as_json(row: Marked) -> dict[str, object]:
    return {key: value for key, value in asdict(row).items() if key != "is_spare"}


def _adds_up(row: list[str]) -> bool:
    """A mark that is not the mean of its trees, give or take rounding, was changed by hand."""
    mark, *trees = row[1 : len(row) // 2]
    if not mark or not trees:
        return not mark and not any(trees)
    return abs(float(mark) - sum(map(float, trees)) / len(trees)) < 0.11


def _check_csv(args: argparse.Namespace) -> None:
    output = table_output(args.csv, "mark", lambda columns: _headings((columns - 4) // 2), _adds_up)
    hand_ins = class_files(args.folder, is_hand_in)
    check_outputs([output], chain([args.assignment], hand_ins), args.force)


def _headings(count: int) -> list[str]:
    trees = [f"Tree {number + 1}" for number in range(count)]
    return ["Student", "Mark", *trees, *(f"{tree} mistake" for tree in trees), "Problem", "File"]


def _cells(row: Marked, count: int) -> list[object]:
    blanks = [""] * count
    trees, mistakes = row.trees or blanks, row.first_mistakes or blanks
    return [row.student, row.mark, *trees, *mistakes, row.problem, row.file]
