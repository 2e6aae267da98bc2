"""Marks a folder of hand-ins against the teacher's own copy of the assignment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean

from classroom.homework.assignment import (
    HAND_IN_FORMAT,
    HAND_IN_SUFFIX,
    Assignment,
    Work,
    holds_all,
)
from classroom.homework.exercise import TreeExercise
from classroom.homework.names import identity
from games.errors import InputError
from play.copies import worth_keeping


@dataclass(frozen=True)
class Marked:
    """One hand-in. Marks are out of 100, and one that cannot be marked has none."""

    file: str
    student: str = ""
    mark: float | None = None
    trees: tuple[float, ...] = ()
    first_mistakes: tuple[str, ...] = ()
    problem: str = ""


def mark_folder(assignment: Assignment, folder: Path) -> list[Marked]:
    """Sorted by name. It looks in subfolders, since course sites make one for each student."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        # macOS adds a hidden file beside each file in a zip.
        if HAND_IN_SUFFIX in path.name.lower() and path.is_file() and not path.name.startswith("._")
    ]
    if not paths:
        raise InputError(f"{folder} holds no hand-ins, whose names end in {HAND_IN_SUFFIX}")
    rows: list[Marked] = []
    by_student: dict[str, dict[str, Work]] = {}
    guesses: dict[str, str] = {}
    for path in paths:
        file = path.relative_to(folder).as_posix()
        try:
            work = HAND_IN_FORMAT.read(path, partial(guesses.__setitem__, file))
        except InputError as error:
            rows.append(Marked(file, problem=str(error)))
            continue
        if problem := _misfit(assignment, work):
            rows.append(Marked(file, work.student, problem=problem))
        else:
            by_student.setdefault(identity(work.student), {})[file] = work
    for hand_ins in by_student.values():
        rows += _marked_copies(hand_ins)
    rows = [_with_warning(row, guesses.get(row.file, "")) for row in rows]
    return sorted(rows, key=lambda row: (not row.student, identity(row.student), Path(row.file)))


def _with_warning(row: Marked, warning: str) -> Marked:
    """Adds the warning without the file's name, which the row shows already."""
    warning = warning.removeprefix(f"{Path(row.file).name}: ")
    return replace(row, problem="; ".join(filter(None, (row.problem, warning))))


def _misfit(assignment: Assignment, work: Work) -> str:
    """Why the hand-in cannot be marked with this assignment; empty if it can."""
    if work.assignment != assignment:
        title = work.assignment.title
        which = "another version of this assignment" if title == assignment.title else f"“{title}”"
        return f"it answers {which}"
    if work.has_old_trees and not assignment.allows_old_trees:
        return "its trees are not the ones that this name was given"
    return ""


def _marked_copies(works: dict[str, Work]) -> Iterator[Marked]:
    """Marks one student's files. Spare copies and copies that disagree get a flag."""
    fullest = worth_keeping(works, lambda one, other: holds_all(works[one], works[other]))
    for file, work in works.items():
        problem = ""
        if file not in fullest:
            fuller = next(one for one in fullest if holds_all(works[one], work))
            problem = f"a spare copy: all its answers are in {fuller}"
        elif len(fullest) > 1:
            problem = "this name is on more than one hand-in, with other answers"
        with_boxes = work.assignment.with_boxes
        marks = [100 * exercise.mark(with_boxes) for exercise in work.exercises]
        mistakes = tuple(_first_mistake(one, with_boxes) for one in work.exercises)
        trees = tuple(round(mark, 1) for mark in marks)
        yield Marked(file, work.student, round(fmean(marks), 1), trees, mistakes, problem)


def _first_mistake(exercise: TreeExercise, with_boxes: bool) -> str:
    findings = exercise.findings(with_boxes)
    for finding in findings:
        if finding.reason:
            place = ".".join(str(move + 1) for move in finding.path)
            return f"Node {place}: {finding.reason}" if place else f"The root: {finding.reason}"
    return "Unfinished." if any(one.is_blank for one in findings) else ""
