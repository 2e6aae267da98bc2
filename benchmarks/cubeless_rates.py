"""Measures the rates from which `ai/backgammon/match_equity.py` computes a match with no cube."""

import random
from collections import Counter

from ai.backgammon.duel import play_game
from ai.backgammon.engine import Engine
from games.backgammon.variants import STANDARD, TAVLA

GAMES = 20_000


def main() -> None:
    engine, dice = Engine(), random.Random(1)
    seats = [lambda *decision: engine.quick_move(*decision).after] * 2
    for variant in (STANDARD, TAVLA):
        points = [play_game(seats, dice, variant=variant).points for _ in range(GAMES)]
        sizes = sorted(Counter(map(abs, points)).items())
        shares = ", ".join(f"{size}: {count / GAMES:.1%}" for size, count in sizes)
        won = sum(one > 0 for one in points) / GAMES
        print(f"{variant.name}: the starter wins {won:.1%}; games by points: {shares}")


if __name__ == "__main__":
    main()
