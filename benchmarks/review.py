"""Times the review of a 7-point match, and the reading of a long match and one ten times as long.

    python -m benchmarks.review [FILE ...]

With no files, the engine plays the match itself. Any files are reviewed in its place.

    python -m benchmarks.review --gnubg FILE [ROUNDS]

times the whole `review` command beside GNU Backgammon's 2-ply analysis, each on every core.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from ai.backgammon.engine import Engine
from ai.backgammon.review import CORES, review_match
from benchmarks.peers import gnubg_program
from games.backgammon.match import Call, Match, Phase, Play, Roll, Rules
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.writer import match_text
from games.backgammon.transcript import Transcript, transcript_of


def self_played(length, seed):
    """Nobody doubles, so this is as long as a match of its length gets."""
    engine, rng = Engine(), random.Random(seed)
    states, actions = [Match.new(Rules(length, cube=True))], []
    while (state := states[-1]).phase is not Phase.MATCH_OVER:
        if state.dice:
            action = Play(engine.quick_move(state.position, state.dice, state.stakes).steps)
        elif state.phase is Phase.OPENING:
            action = Roll(tuple(rng.sample(range(1, 7), 2)))
        else:
            action = Call.NEXT_GAME if state.result else Roll(tuple(rng.choices(range(1, 7), k=2)))
        actions.append(action)
        states.append(state.after(action))
    return transcript_of(("West", "East"), states, actions)


def size(transcript):
    moves = sum(game.moves for game in transcript.games)
    return f"{len(transcript.games)} games, {moves} moves"


def time_review(transcript):
    wall, processor = time.perf_counter(), time.process_time()
    decisions = list(review_match(transcript, depth=3))
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(
        f"Review at depth 3, {size(transcript)}, {len(decisions)} decisions: "
        f"{wall:.1f} s ({processor:.1f} s of processor time)"
    )


def time_reading(transcript):
    data = match_text(transcript).encode()
    started = time.process_time()
    parse_match(data)
    seconds = time.process_time() - started
    tracemalloc.start()
    parse_match(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"Reading, {size(transcript)}, {len(data) / 1e3:.0f} kB: "
        f"{seconds:.2f} s of processor time, {peak / 1e6:.1f} MB at the peak"
    )


def time_command(command, typed=""):
    """Seconds on the clock, seconds of processor time, and what it printed."""
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"HOME": home, "PLYBOARD_DATA": home}
        wall, processor = time.perf_counter(), sum(os.times()[2:4])
        done = subprocess.run(
            command, input=typed, env=settings, capture_output=True, text=True, errors="replace"
        )
        done.check_returncode()
        return time.perf_counter() - wall, sum(os.times()[2:4]) - processor, done.stdout


def beside_gnubg(path, rounds=3):
    settings = [f"set threads {CORES}"] + [
        f"set analysis {kind} evaluation {setting}"
        for kind in ("chequerplay", "cubedecision")
        for setting in ("plies 2", "prune on", "cubeful on")
    ]
    typed = [*settings, f'import auto "{path.resolve()}"', "analyse match", "show statistics match"]
    main = Path(__file__).parents[1] / "main.py"
    ours, theirs = [], []
    for _ in range(rounds):
        ours.append(time_command([sys.executable, main, "review", path]))
        theirs.append(time_command([gnubg_program(), "-t", "-q"], "\n".join(typed) + "\n"))
        if "Error rate" not in theirs[-1][2]:
            sys.exit(f"GNU Backgammon did not analyse {path}")
    walls = []
    for name, runs in (("Plyboard", ours), ("GNU Backgammon", theirs)):
        wall, processor = (statistics.median(run[n] for run in runs) for n in (0, 1))
        print(f"{name:15} {wall:5.2f} s ({processor:.2f} s of processor time)")
        walls.append(wall)
    print(f"{walls[0] / walls[1]:.3f} of its time, on {CORES} cores: the median of {rounds} rounds")


if __name__ == "__main__" and sys.argv[1:2] == ["--gnubg"]:
    beside_gnubg(Path(sys.argv[2]), *map(int, sys.argv[3:]))
elif __name__ == "__main__":
    for match in [parse_match(Path(name).read_bytes()) for name in sys.argv[1:]] or [
        self_played(7, seed=1)
    ]:
        time_review(match)
    if not sys.argv[1:]:
        games = self_played(25, seed=1).games
        for times in (1, 10):
            time_reading(Transcript(("West", "East"), Rules(cube=True), games * times))
