"""An assignment, one student's work on it, and the files that hold the two."""

import secrets
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct, structs

from games.errors import InputError
from games.trees.tree import written
from languages import phrase, tr
from play.documents import Format, Json, parsed
from play.homework.answers import ALPHA, BETA, Path
from play.homework.exercise import Exercise
from play.homework.task import Task

ASSIGNMENT_SUFFIX = ".plytask"
HAND_IN_SUFFIX = ".plywork"
MOST_TREES = 10
LONGEST_NAME = 60
LARGEST_SEED = 999_999_999
_BOXES = {"alpha": ALPHA, "beta": BETA}
_BAD_TITLE = (
    phrase("a title needs from 1 to {most} characters"),
    phrase("a title may hold only printable characters"),
)
_BAD_NAME = (
    phrase("a name needs from 1 to {most} characters"),
    phrase("a name may hold only printable characters"),
)


@dataclass(frozen=True)
class Assignment:
    title: str
    seed: int
    tasks: tuple[Task, ...]
    with_boxes: bool = True
    """Whether alpha-beta's α and β boxes are asked for."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", _tidy(self.title, *_BAD_TITLE))
        if not 0 <= self.seed <= LARGEST_SEED:
            raise InputError(tr("a seed is from 0 to {most:,}", most=LARGEST_SEED))
        if not 1 <= len(self.tasks) <= MOST_TREES:
            raise InputError(tr("an assignment has from 1 to {most} trees", most=MOST_TREES))


@dataclass
class Work:
    assignment: Assignment
    student: str

    def __post_init__(self) -> None:
        self.student = _tidy(self.student, *_BAD_NAME)

    @cached_property
    def exercises(self) -> list[Exercise]:
        seed, who = self.assignment.seed, identity(self.student)
        return [
            Exercise(task, task.fair_tree(f"{seed} {index} {who}"))
            for index, task in enumerate(self.assignment.tasks)
        ]


def new_seed() -> int:
    return secrets.randbelow(LARGEST_SEED)


def identity(student: str) -> str:
    """The name, whatever its letter case or the keyboard that typed it."""
    return unicodedata.normalize("NFKC", student).casefold()


def _tidy(text: str, wrong_length: str, unprintable: str) -> str:
    words = " ".join(text.split())
    if not 0 < len(words) <= LONGEST_NAME:
        raise InputError(tr(wrong_length, most=LONGEST_NAME))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
        raise InputError(tr(unprintable))
    return words


def _assignment_to_json(assignment: Assignment) -> Json:
    return {
        "title": assignment.title,
        "seed": assignment.seed,
        "boxes": assignment.with_boxes,
        "trees": [vars(task) for task in assignment.tasks],
    }


class _StoredTask(Struct):
    algorithm: str
    depth: int
    width: int
    cut_on_ties: bool


class _StoredAssignment(Struct):
    title: str
    seed: int
    boxes: bool
    trees: list[_StoredTask]


class _StoredAnswers(Struct):
    tree: str
    values: dict[str, str]
    alpha: dict[str, str]
    beta: dict[str, str]
    cuts: list[str]


class _StoredWork(Struct):
    student: str
    assignment: Json
    answers: list[_StoredAnswers]


def _assignment_from_json(document: Json) -> Assignment:
    stored = parsed(document, _StoredAssignment)
    tasks = tuple(Task(*structs.astuple(task)) for task in stored.trees)
    return Assignment(stored.title, stored.seed, tasks, stored.boxes)


def _work_to_json(work: Work) -> Json:
    return {
        "student": work.student,
        "assignment": _assignment_to_json(work.assignment),
        "answers": [_answers_to_json(exercise) for exercise in work.exercises],
    }


def _answers_to_json(exercise: Exercise) -> Json:
    answers = exercise.answers
    values = {at: f"{one.bound.symbol}{written(one.value)}" for at, one in answers.values.items()}
    document: Json = {"tree": str(exercise.tree), "values": _by_node(values)}
    for key, letter in _BOXES.items():
        boxes = {at: written(one) for (at, which), one in answers.boxes.items() if which == letter}
        document[key] = _by_node(boxes)
    return document | {"cuts": [_name(path) for path in sorted(answers.cuts)]}


def _work_from_json(document: Json) -> Work:
    stored = parsed(document, _StoredWork)
    work = Work(_assignment_from_json(stored.assignment), stored.student)
    if [sheet.tree for sheet in stored.answers] != [str(one.tree) for one in work.exercises]:
        raise InputError(tr("its trees are not the ones that this name was given"))
    for exercise, sheet in zip(work.exercises, stored.answers, strict=True):
        paths = {_name(node.path()): node.path() for node in exercise.trace.root.nodes()}
        if not {*sheet.values, *sheet.alpha, *sheet.beta, *sheet.cuts} <= paths.keys():
            raise InputError(tr("it has an answer for a node that is not in the tree"))
        for name, text in sheet.values.items():
            exercise.answers.set_value(paths[name], text)
        for key, letter in _BOXES.items():
            for name, text in getattr(sheet, key).items():
                exercise.answers.set_box(paths[name], letter, text)
        exercise.answers.cuts = {paths[name] for name in sheet.cuts}
    return work


def _name(path: Path) -> str:
    return ".".join(map(str, path)) or "root"


def _by_node(texts: dict[Path, str]) -> Json:
    return {_name(path): text for path, text in sorted(texts.items())}


ASSIGNMENT_FORMAT = Format("plyboard-assignment", 1, _assignment_to_json, _assignment_from_json)
HAND_IN_FORMAT = Format("plyboard-hand-in", 1, _work_to_json, _work_from_json)
