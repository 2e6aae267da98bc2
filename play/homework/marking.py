"""Marks a folder of hand-ins against the teacher's own copy of the assignment."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from games.errors import InputError
from play.homework.assignment import HAND_IN_FORMAT, HAND_IN_SUFFIX, Assignment, Work, identity
from play.homework.exercise import Exercise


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
    """By name. Course sites give each student a folder, and may add to a file's name."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        # macOS leaves a hidden twin beside each file in a zip.
        if HAND_IN_SUFFIX in path.name.lower() and path.is_file() and not path.name.startswith("._")
    ]
    if not paths:
        raise InputError(f"{folder} holds no hand-ins, whose names end in {HAND_IN_SUFFIX}")
    rows = [_marked(assignment, path, path.relative_to(folder).as_posix()) for path in paths]
    times = Counter(identity(row.student) for row in rows if not row.problem)
    twice = "this name is on more than one hand-in"
    rows = [
        replace(row, problem=twice) if times[identity(row.student)] > 1 and not row.problem else row
        for row in rows
    ]
    return sorted(rows, key=lambda row: (not row.student, identity(row.student)))


def _marked(assignment: Assignment, path: Path, name: str) -> Marked:
    try:
        work: Work = HAND_IN_FORMAT.read(path)
    except InputError as error:
        return Marked(name, problem=str(error))
    if work.assignment != assignment:
        title = work.assignment.title
        which = "another version of this assignment" if title == assignment.title else f"“{title}”"
        return Marked(name, work.student, problem=f"it answers {which}")
    marks = [100 * exercise.mark(assignment.with_boxes) for exercise in work.exercises]
    mistakes = tuple(_first_mistake(one, assignment.with_boxes) for one in work.exercises)
    trees = tuple(round(mark, 1) for mark in marks)
    return Marked(name, work.student, round(fmean(marks), 1), trees, mistakes)


def _first_mistake(exercise: Exercise, with_boxes: bool) -> str:
    findings = exercise.findings(with_boxes)
    for finding in findings:
        if finding.reason:
            place = ".".join(str(move + 1) for move in finding.path)
            return f"Node {place}: {finding.reason}" if place else f"The root: {finding.reason}"
    return "Unfinished." if any(one.is_blank for one in findings) else ""
