"""The two strongest free engines, as players. They are only rulers:
Plyboard neither ships them nor learns from them."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ai.backgammon.duel import Mover
from ai.backgammon.kernel.movegen import legal_positions
from games.backgammon.moves import Dice, Step, apply_step
from games.backgammon.position import BAR, OFF, Position, facing
from games.backgammon.stakes import Owner, Stakes


def gnubg_program() -> str:
    program = shutil.which("gnubg", path=os.environ["PATH"] + ":/usr/games")
    return program or sys.exit("GNU Backgammon is not installed: apt-get install gnubg")


class CubePlayer(NamedTuple):
    move: Mover
    cube: Callable[[Position, Stakes], list[float]]
    """The doubler's equities: no double, double and take, double and pass."""


@contextmanager
def gnubg() -> Iterator[Mover]:
    """Its 0-ply."""
    with gnubg_at(0) as player:
        yield player.move


@contextmanager
def gnubg_at(plies: int) -> Iterator[CubePlayer]:
    """For unlimited play. It runs `gnubg_opponent.py`, and answers over a pair of pipes."""
    (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
    script = Path(__file__).with_name("gnubg_opponent.py")
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [gnubg_program(), "-t", "-q", "-p", script],
            env={"HOME": home, "PIPES": f"{their_in} {their_out}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=(their_in, their_out),
        ),
        os.fdopen(our_out, "w") as questions,
        os.fdopen(our_in) as answers,
    ):
        os.close(their_in)
        os.close(their_out)

        def ask(position: Position, dice: Dice | None, stakes: Stakes) -> list:
            board = [position.theirs[1:], position.mine[1:]]
            owner = {Owner.CENTRE: -1, Owner.THEIRS: 0, Owner.MINE: 1}[stakes.owner]
            question = [board, dice, plies, int(not stakes.cubeless), stakes.cube, owner]
            print(json.dumps(question), file=questions, flush=True)
            return json.loads(answers.readline())

        def move(position: Position, dice: Dice, stakes: Stakes) -> Position:
            if len(legal := legal_positions(position, dice)) == 1:
                return legal[0]
            points = ask(position, dice, stakes)
            for source, target in zip(points[::2], points[1::2], strict=True):
                if source <= OFF:
                    break
                hit = target > OFF and position.theirs[facing(target)] == 1
                position = apply_step(position, Step(source, max(target, OFF), 0, hit))
            assert position in legal
            return position

        yield CubePlayer(move, lambda position, stakes: ask(position, None, stakes))


@contextmanager
def sage() -> Iterator[Mover]:
    """Open Sage's 1-ply."""
    try:
        from bgsage import BgBotAnalyzer
    except ImportError:
        sys.exit("Open Sage is not installed: run this with `uv run --with bgsage`")
    analyzer = BgBotAnalyzer(eval_level="1ply", cubeful=False, parallel_threads=1)

    def move(position: Position, dice: Dice, _: Stakes) -> Position:
        legal = {_sage_board(after): after for after in legal_positions(position, dice)}
        found = analyzer.checker_play(list(_sage_board(position)), *dice, jacoby=False).moves
        return legal[tuple(found[0].board)] if found else position

    yield move


def _sage_board(position: Position) -> tuple[int, ...]:
    mine, theirs = position
    points = (mine[point] - theirs[facing(point)] for point in range(1, BAR))
    return theirs[BAR], *points, mine[BAR]
