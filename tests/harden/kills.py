"""Kills Plyboard at random moments. All that it had acknowledged must still be there.

    python -m tests.harden.kills --during game|migration|homework|import --kills 200 --seed 1

Games are played in the real window. The other jobs need none, so a kill of theirs costs little.
"""

import argparse
import tempfile
from pathlib import Path

from tests.harden import killed_games, killed_jobs
from tests.harden.jobs import JOBS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--during", choices=("game", *JOBS), default="game")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.during == "game":
            actions, drafts = killed_games.run(Path(scratch), args.kills, args.seed)
            print(f"{args.kills} kills lost none of {actions} actions, and left {drafts} drafts")
        else:
            counts = killed_jobs.run(JOBS[args.during], Path(scratch), args.kills, args.seed)
            print(f"{args.kills} kills during {args.during} lost nothing:", dict(counts))


if __name__ == "__main__":
    main()
