"""The processor time that a rollout needs for a standard error of 0.01, beside GNU Backgammon's.

    python -m benchmarks.rollouts --positions 12 --games 216

Both play cubeful money games to the end, with no lookahead and with variance reduction, after
the best move in positions of ordinary play.
The error falls with the root of the time, which gives the figure.
"""

import argparse
import re
import resource
import statistics
import subprocess
import tempfile
import time

from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.kernel.network import Champion
from ai.backgammon.rollout import Plan, Roller
from benchmarks.engine_speed import decisions_from_play
from benchmarks.peers import gnubg_program
from games.backgammon.ids import Situation, xgid
from games.backgammon.moves import legal_moves
from games.backgammon.stakes import Stakes

WANTED_ERROR = 0.01
GNUBG_SETTINGS = """set threads 1
set player 0 human
set player 1 human
set rollout truncation enable off
set rollout cubeful on
set rollout varredn on
set rollout chequerplay plies 0
set rollout cubedecision plies 0
set rollout limit enable off
set evaluation chequerplay evaluation plies 0
"""


def ours(roller: Roller, situation: Situation, games: int) -> tuple[float, float]:
    """The standard error and the seconds."""
    assert situation.dice
    decision = situation.position, situation.dice, situation.stakes
    best, started = Engine().plays(*decision, 1).moves[:1], time.process_time()
    *_, rolled = roller.plays(*decision, best, Plan(games))
    return rolled.moves[0].standard_error or 0, time.process_time() - started


def theirs(situation: Situation, games: int) -> tuple[float, float]:
    def run(commands: str) -> tuple[str, float]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        with tempfile.TemporaryDirectory() as home:
            text = subprocess.check_output(
                [gnubg_program(), "-t", "-q"], input=commands, env={"HOME": home}, text=True
            )
        return text, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    set_up = f"{GNUBG_SETTINGS}set rollout trials {games}\nset xgid {xgid(situation)}\nhint\n"
    text, seconds = run(set_up + "cmark move set rollout 1\nanalyse rollout move\nhint\n")
    return float(re.findall(r"CF +(\d\.\d+)\]", text)[-1]), seconds - run(set_up)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12)
    parser.add_argument("--games", type=int, default=216)
    parser.add_argument("--evaluator", default="champion", help="or a file of weights")
    args = parser.parse_args()
    champion = load_evaluator(args.evaluator)
    assert isinstance(champion, Champion)
    roller, ratios = Roller(champion), []
    contact = [
        each for each in decisions_from_play(12) if each[0].has_contact() and legal_moves(*each)[1:]
    ]
    for position, dice in contact[3 :: len(contact) // args.positions][: args.positions]:
        situation = Situation(position, Stakes(), dice)
        both = ours(roller, situation, args.games), theirs(situation, args.games)
        if not all(error for error, _ in both):  # The opponent cashes, so nothing is played.
            continue
        needed = [seconds * (error / WANTED_ERROR) ** 2 for error, seconds in both]
        ratios.append(needed[0] / needed[1])
        figures = (
            f"±{e:.4f} in {s:4.1f} s, so {n:5.1f} s" for (e, s), n in zip(both, needed, strict=True)
        )
        print(*figures, xgid(situation), sep="   ")
    print(f"Plyboard needs {statistics.geometric_mean(ratios):.2f} of the time (geometric mean)")


if __name__ == "__main__":
    main()
