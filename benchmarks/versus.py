"""Plays the champion at depth 1 against a peer at the same depth: cubeless, with mirrored dice.

python -m benchmarks.versus gnubg --games 4000
uv run --with bgsage python -m benchmarks.versus sage --games 10000

With `--cube`, depth 3 plays GNU Backgammon's 2-ply for money, with no Jacoby rule and no beavers.
Each pair of games is added to the file. A later run goes on until the file holds `--games` games,
so `--games 0` only adds them up.

python -m benchmarks.versus gnubg --cube games.jsonl --games 2000 --minutes 30
"""

import argparse
import json
import math
import os
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from ai.backgammon.duel import Played, play_game
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.luck import LuckMeter
from ai.duel import DuelScore
from benchmarks import peers
from games.backgammon.match import MAX_CUBE
from games.backgammon.moves import Dice, roll_probability
from games.backgammon.position import Position
from games.backgammon.stakes import Stakes

# GNU Backgammon sleeps for most of each answer, so it takes many copies to keep a core busy.
PEERS = {"gnubg": (peers.gnubg, 16), "sage": (peers.sage, os.cpu_count() or 1)}


def play_pairs(args: argparse.Namespace, pairs: range) -> list[Played]:
    engine, meter, games = Engine(load_evaluator(args.evaluator)), LuckMeter(), []

    def champion(position: Position, dice: Dice, stakes: Stakes) -> Position:
        return engine.quick_move(position, dice, stakes).after

    with PEERS[args.peer][0]() as peer:
        for pair in pairs:
            dice = f"{args.seed} {pair}"
            games.append(play_game([champion, peer], random.Random(dice), meter=meter))
            games.append(play_game([peer, champion], random.Random(dice), meter=meter).swapped())
    return games


class DeepLuckMeter(LuckMeter):
    """Judges each roll at depth 2. The results then scatter less, so fewer games are needed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def of(self, position: Position, dice: Dice, stakes: Stakes, is_opening: bool) -> float:
        worth = {roll.dice: roll.equity for roll in self._engine.rolls(position, stakes, 2)}
        possible = [roll for roll in worth if not (is_opening and roll[0] == roll[1])]
        mean = statistics.fmean(map(worth.get, possible), [*map(roll_probability, possible)])
        return stakes.cube * (worth[max(dice), min(dice)] - mean)


def play_with_cube(seats: list[peers.CubePlayer], dice: str, meter: LuckMeter) -> Played:
    def cube_turn(seat: int, position: Position, stakes: Stakes) -> Stakes | None:
        if stakes.cube >= MAX_CUBE or not stakes.may_double():
            return stakes
        kept, *answers = seats[seat].cube(position, stakes)
        if min(answers) <= kept:
            return stakes
        _, taken, passed = seats[1 - seat].cube(position, stakes)
        return stakes.doubled() if taken <= passed else None

    return play_game([seat.move for seat in seats], random.Random(dice), cube_turn, meter)


def append_pairs(args: argparse.Namespace, deadline: float, all_dice: list[str]) -> None:
    engine = Engine(load_evaluator(args.evaluator))

    def move(position: Position, dice: Dice, stakes: Stakes) -> Position:
        return engine.plays(position, dice, stakes, 3).moves[0].move.after

    def cube(position: Position, stakes: Stakes) -> list[float]:
        found = engine.cube(position, stakes, 3)
        return [found.no_double, found.double_take, found.double_pass]

    champion, meter = peers.CubePlayer(move, cube), DeepLuckMeter(engine)
    with peers.gnubg_at(2) as peer:
        for dice in all_dice:
            if time.time() > deadline:
                return
            first = play_with_cube([champion, peer], dice, meter)
            second = play_with_cube([peer, champion], dice, meter).swapped()
            with args.cube.open("a") as file:
                file.write(json.dumps({"dice": dice, "games": [first, second]}) + "\n")


def read_pairs(path: Path) -> dict[str, list[Played]]:
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return {row["dice"]: [Played(*game) for game in row["games"]] for row in rows}


def duel_with_cube(args: argparse.Namespace) -> list[Played]:
    before = read_pairs(args.cube)
    wanted = (f"{args.seed} {pair}" for pair in range(args.games // 2))
    missing = [dice for dice in wanted if dice not in before]
    if copies := min(len(missing), 2 * (os.cpu_count() or 1)):
        play = partial(append_pairs, args, time.time() + 60 * args.minutes)
        with ProcessPoolExecutor(copies) as pool:
            list(pool.map(play, [missing[first::copies] for first in range(copies)]))
    pairs = read_pairs(args.cube)
    if added := 2 * (len(pairs) - len(before)):
        used = os.times().children_user + os.times().children_system
        print(f"{added:,} new games, {used / added:.2f} s of processor time each")
    return [game for pair in pairs.values() for game in pair]


def duel_without_cube(args: argparse.Namespace) -> list[Played]:
    copies = PEERS[args.peer][1]
    shares = [range(first, args.games // 2, copies) for first in range(copies)]
    with ProcessPoolExecutor(copies) as pool:
        return [game for share in pool.map(partial(play_pairs, args), shares) for game in share]


def report(name: str, points: list[float]) -> None:
    score = DuelScore.of(points)
    low, high = score.interval
    print(
        f"{name:14} {score.points_per_game:+.4f} a game (95% interval {low:+.4f} to {high:+.4f}), "
        f"standard deviation {statistics.stdev(points):.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--evaluator", default="champion", help="or a file of weights")
    parser.add_argument("--cube", type=Path, metavar="FILE", help="play with the cube, at depth 3")
    parser.add_argument("--minutes", type=float, default=math.inf, help="with --cube: when to stop")
    args = parser.parse_args()
    if args.cube and args.peer != "gnubg":
        parser.error("only gnubg plays with the cube")
    if not (games := duel_with_cube(args) if args.cube else duel_without_cube(args)):
        parser.error("no games have been played")
    print(f"{len(games):,} games, {sum(game.points > 0 for game in games):,} won by the champion")
    report("Points", [game.points for game in games])
    report("Luck-adjusted", [game.points - game.luck for game in games])


if __name__ == "__main__":
    main()
