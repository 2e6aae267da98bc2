"""Prints a hundred of the coach's explanations, each under its board, to be read and judged.

    python benchmarks/explanations.py SEED [LANGUAGE]

The positions come from self-play with slips, in unlimited play and in matches. Of the 85 moves,
some are hints and some explain a mistake. The other 15 are cube decisions that are not obvious.
"""

import random
import sys
from collections.abc import Iterator

from ai.backgammon.coach.cube import answer_advice, doubling_advice
from ai.backgammon.coach.grading import gain_from_doubling, played
from ai.backgammon.coach.moves import explain_best, explain_move
from ai.backgammon.engine import Engine
from games.backgammon.match import Call, Match, Play, Roll, Rules
from games.backgammon.notation import move_text, roll_text
from games.backgammon.position import BAR, Side, facing, pip_count
from languages import ENGLISH, choose

MOVES, CUBES, DEPTH = 85, 15, 3
ENGINE = Engine()


def turns(chance: random.Random) -> Iterator[Match]:
    while True:
        length = chance.choice([0, 0, 0, 1, 5, 7])
        score = (chance.randrange(length), chance.randrange(length)) if length else (0, 0)
        first, second = chance.sample(range(1, 7), 2)
        match = Match.new(Rules(length, cube=True), score=score).after(Roll((first, second)))
        while not match.result:
            yield match
            position, stakes = match.position, match.stakes
            if match.dice:
                moves = ENGINE.plays(position, match.dice, stakes, 1).moves[:5]
                slip = max(moves, key=lambda known: known.equity + chance.gauss(0, 0.06))
                match = match.after(Play(slip.move.steps))
                continue
            cube = ENGINE.cube(position, stakes, 1)
            if match.may_double and cube.should_double and cube.should_take:
                match = match.after(Call.DOUBLE).after(Call.TAKE)
            match = match.after(Roll((chance.randint(1, 6), chance.randint(1, 6))))


def on_move(match: Match, chance: random.Random) -> str:
    assert match.dice
    position, stakes = match.position, match.stakes
    best, *others = ENGINE.plays(position, match.dice, stakes, 1).moves
    if not others:
        return ""
    errors = [one.move.after for one in others[:7] if best.equity - one.equity > 0.04][:3]
    keep = chance.choice(errors) if errors and chance.random() < 0.5 else None
    plays = ENGINE.plays(position, match.dice, stakes, DEPTH, keep=keep)
    best = plays.moves[0]
    if keep and keep != best.move.after:
        return str(explain_move(position, best, played(plays, keep), stakes))
    return f"Hint {move_text(best.move.steps)}: {explain_best(position, plays, stakes)}"


def on_cube(match: Match, chance: random.Random) -> str:
    if not match.may_double:
        return ""
    cube = ENGINE.cube(match.position, match.stakes, DEPTH)
    if gain_from_doubling(cube) < -0.15:
        return ""
    if chance.random() < 0.5:
        return f"To the opponent: {answer_advice(match.after(Call.DOUBLE), cube)}"
    return str(doubling_advice(match.position, match.stakes, cube))


def board(match: Match) -> str:
    """Both sides are in the numbers of the side on roll."""

    def checkers(side: Side, is_mine: bool) -> str:
        names = {point: point if is_mine else facing(point) for point in range(1, BAR)}
        points = (f"{names.get(p, 'bar')}:{side[p]}" for p in range(BAR, 0, -1) if side[p])
        return f"[{pip_count(side)}] {' '.join(points)}"

    stakes, length = match.stakes, match.rules.length
    score = f"{length - stakes.my_score}-{length - stakes.their_score} to go, " * bool(length)
    roll = roll_text(match.dice) if match.dice else "cube"
    sides = f"{checkers(match.position.mine, True)} | {checkers(match.position.theirs, False)}"
    return f"{roll}, {score}x{stakes.cube} {sides}"


def main() -> None:
    seed, *language = sys.argv[1:]
    choose(language[0] if language else ENGLISH)
    chance = random.Random(int(seed))
    wanted, number = {on_move: MOVES, on_cube: CUBES}, 0
    for match in turns(chance):
        explain = on_move if match.dice else on_cube
        if wanted[explain] and chance.random() < 0.05 and (words := explain(match, chance)):
            wanted[explain] -= 1
            number += 1
            print(f"{number}. {board(match)}\n   {words}")
        if number == MOVES + CUBES:
            return


if __name__ == "__main__":
    main()
