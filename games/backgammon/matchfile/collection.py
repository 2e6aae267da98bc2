"""Many match files at once: finding them, and knowing a match that has been seen before."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from games.backgammon.match import Place, Play
from games.backgammon.transcript import Transcript

MATCH_SUFFIXES = (".mat", ".txt", ".sgf", ".xg", ".xgp")
"""Used only to find files. A file's format is decided by its content."""

_FEW_MOVES = 10


def files_in(paths: Iterable[Path], suffixes: tuple[str, ...] = MATCH_SUFFIXES) -> Iterator[Path]:
    """Each path that is not a folder, and the files with these suffixes in and below each folder.

    Hidden files are passed over. A folder that cannot be listed is itself given, to be refused.
    """
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            yield path
            continue
        unlisted: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=unlisted.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                if name.lower().endswith(suffixes) and not name.startswith("."):
                    yield Path(folder, name)
        yield from (Path(error.filename) for error in unlisted)


def fingerprint(transcript: Transcript) -> str:
    """32 hexadecimal digits that are the same for one match in any format.

    Formats differ in how they spell names, seat the players, count the last game's points and
    note blocked turns or automatic doubles. So it is made of the rolls that were played, and the
    boards that they met.
    """
    digest, moves = hashlib.sha256(f"{transcript.rules.length}".encode()), 0
    for game in transcript.games:
        for before, action, _ in game.entries:
            if before.dice and (
                action.steps if isinstance(action, Play) else type(action) is Place
            ):
                digest.update(bytes((*before.position.mine, *before.position.theirs)))
                digest.update(bytes(sorted(before.dice)))
                moves += 1
    if moves < _FEW_MOVES:  # Short matches can have the same moves, so add the names.
        ends = [
            (game.end.position, game.end.dice and sorted(game.end.dice), sorted(game.start.score))
            for game in transcript.games
        ]
        digest.update(ascii((sorted(transcript.players), ends)).encode())
    return digest.hexdigest()[:32]
