"""Times the solver on every position of some random games.

python -m benchmarks.tictactoe
"""

import argparse
import time
from random import Random

from ai.tictactoe.solver import analyse
from games.tictactoe import Board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="random games on each board")
    args = parser.parse_args()
    for size in 4, 5:
        random, timed = Random(0), []
        for _ in range(args.games):
            board = Board(size)
            while not board.is_over():
                started = time.process_time()
                analyse(board)
                timed.append((time.process_time() - started, str(board)))
                board = board.play(random.choice(board.empty_cells()))
        mean, (most, rows) = sum(seconds for seconds, _ in timed) / len(timed), max(timed)
        print(f"{size}×{size}: {len(timed)} boards, mean {mean:.3f} s, most {most:.2f} s: {rows}")


if __name__ == "__main__":
    main()
