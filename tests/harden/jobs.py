"""The jobs that are killed.

`prepare` makes a data folder. `work` yields how many steps are safe on disk, given how many were
before. `check` looks at a folder after a kill, and `outcome` describes one after the whole job.
"""

from collections import deque
from random import Random

from classroom.homework.assignment import HAND_IN_FORMAT, Assignment, Work
from classroom.homework.drafts import drafts_to_open
from classroom.homework.task import Task
from games.backgammon.match import Rules
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.backgammon.transcript import transcript_of
from play.database import FILE, MIGRATED_FOLDER
from play.history.importing import Report, import_files
from play.history.library import Library
from play.history.listing import Shelf
from play.improve.cards import Deck
from play.improve.notebook import Notebook
from play.kits.backgammon.kit import BACKGAMMON
from play.record_file import GAME_FORMAT
from play.setup import Setup
from play.storage import Storage
from tests.harden.on_disk import rows
from tests.harden.playpen import SAMPLES, copy_old_data
from tests.play.helpers import played


def _blank_work():
    return Work(Assignment("Week 3", 5, (Task("minimax", 3, 2),)), "Bo")


def _settle(storage):
    storage.flush()
    notices = storage.take_notices()
    assert storage.all_saved and not notices, notices


def _files(folder):
    """Without the database, and without the drafts that a later launch deletes."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".part" and not path.name.startswith(FILE)
    }


class Migration:
    """A step opens one kind of store, which takes in its old files."""

    def __init__(self, scratch):
        copy_old_data(sample := scratch / "sample")
        self._old_files = _files(sample)
        self._rows = [{}, *(rows(sample) for _ in self.work(sample, 0))]

    def prepare(self, folder):
        copy_old_data(folder)

    def work(self, folder, _done):
        library = Library(storage := Storage(folder))
        steps = (
            lambda: deque(library.refresh(), 0),
            lambda: Deck(storage, library),
            lambda: Notebook(storage),
            lambda: drafts_to_open(storage, _blank_work()),
            storage.tidy,
        )
        for number, step in enumerate(steps, 1):
            step()
            _settle(storage)
            yield number

    def check(self, folder, done):
        stored, files = rows(folder), _files(folder)
        assert self._rows[done].items() <= stored.items(), "a migrated row is lost"
        taken_in = [name for (store, _), name in stored.items() if store == "migrated"]
        for name, data in self._old_files.items():
            spare = f"{MIGRATED_FOLDER}/{name.replace('.json', '-1.json')}"
            assert files.get(name, files.get(spare)) == data, f"{name} is lost"
            assert name in files or name in taken_in, f"{name} was set aside too early"

    def outcome(self, folder):
        return list(rows(folder).items()), _files(folder)


class Homework:
    """A step gives, corrects or takes back an answer. Some reopen the work, or save a hand-in."""

    def __init__(self, _scratch):
        work, random = _blank_work(), Random(0)
        places = [
            f"{tree} values {number}"
            for tree, exercise in enumerate(work.exercises)
            for number, child in enumerate(exercise.trace.root.children)
            if child.children
        ]
        self._edits = [{random.choice(places): str(n) if n % 5 else ""} for n in range(1, 25)]
        self._stages = [{}]
        for edit in self._edits:
            work.fill_in(edit)
            self._stages.append(work.pieces())

    def prepare(self, folder):
        folder.mkdir()

    def work(self, folder, done):
        storage = Storage(folder, background=True)
        (draft,) = drafts_to_open(storage, _blank_work())
        for number, edit in list(enumerate(self._edits, 1))[done:]:
            draft.work.fill_in(edit)
            draft.sync()
            if number % 6 == 0:
                draft.save_as(folder / "hand-in.plywork")
                storage.tidy()
            _settle(storage)
            yield number

    def check(self, folder, done):
        (draft,) = drafts_to_open(storage := Storage(folder), _blank_work())
        assert draft.work.pieces() in self._stages[done : done + 2], "an answer is lost"
        if done >= 6:
            handed_in = HAND_IN_FORMAT.read(folder / "hand-in.plywork").pieces()
            assert handed_in in self._stages[done - done % 6 :: 6], "the hand-in is an older one"
        _settle(storage)

    def outcome(self, folder):
        drafts = drafts_to_open(Storage(folder), _blank_work())
        return [draft.work.pieces() for draft in drafts], _files(folder)


class Import:
    """A step adds a file: a new match or game, a fuller copy, a lesser one, or a different one."""

    def __init__(self, scratch):
        setup = Setup(BACKGAMMON, rules=Rules(5, cube=True))
        records = [played(setup, 40, seed) for seed in range(3)]
        a, b, c = (sgf_text(transcript_of(("Ann", "Bo"), r.states, r.actions)) for r in records)
        remarks = (a.replace(";W[", f"C[{words}];W[", 1) for words in ("bold", "timid"))
        matches = (a[: len(a) * 2 // 3], a, b + c, b[: len(b) // 2], *remarks)
        game = GAME_FORMAT.read(SAMPLES / "game-v2.plyboard")
        files = [
            *((".sgf", text.encode()) for text in matches),
            *((".mat", path.read_bytes()) for path in sorted(SAMPLES.glob("*/imported/*.mat"))),
            *((".plyboard", GAME_FORMAT.encode(one)) for one in (game.first(2), game)),
        ]
        self._paths = [scratch / f"{n}{suffix}" for n, (suffix, _) in enumerate(files)]
        for path, (_, data) in zip(self._paths, files, strict=True):
            path.write_bytes(data)
        self.prepare(sample := scratch / "sample")
        self._stages = [self.outcome(sample), *(self.outcome(sample) for _ in self.work(sample, 0))]

    def prepare(self, folder):
        copy_old_data(folder)

    def work(self, folder, _done):
        """The user adds all the files again."""
        library, report = Library(Storage(folder)), Report()
        for _ in import_files(library, self._paths, report):
            _settle(library.storage)
            yield report.read
        assert not report.refused, report.refused

    def check(self, folder, done):
        """What was acknowledged is there, unless the step that was cut short replaces it."""
        now, (acknowledged, *later) = self.outcome(folder), self._stages[done : done + 2]
        if lost := [one for one in acknowledged if one not in now]:
            assert later and all(one in now for one in later[0]), f"lost: {lost}"

    def outcome(self, folder):
        """What Past games lists. Opening each one checks its file against its card."""
        library = Library(Storage(folder))
        deque(library.refresh(), 0)
        for one in (listings := library.listings()):
            library.original(one, 10**6) if one.shelf is Shelf.IMPORTED else library.record(one)
        _settle(library.storage)
        return sorted((one.shelf.value, one.id, one.edition, one.source) for one in listings)


JOBS = {"migration": Migration, "homework": Homework, "import": Import}
