"""Prints 200 of the coach's explanations, each under its board, to be read and judged.

    python benchmarks/explanations.py SEED [LANGUAGE]

Half of the games are self-play with slips, and half are weak play. They are played for money, at
match scores and as tavla. Of the 170 hints and reviews of errors, 50 are from endings. The other 30
explanations are of cube decisions that are not obvious.
"""

import random
import sys
from collections.abc import Iterator

from ai.backgammon.analysis import MoveAnalysis, Probabilities
from ai.backgammon.coach.cube import answer_advice, doubling_advice
from ai.backgammon.coach.grading import gain_from_doubling, played
from ai.backgammon.coach.moves import explain_best, explain_move
from ai.backgammon.engine import Engine
from games.backgammon.match import Call, Match, Play, Roll, Rules
from games.backgammon.notation import move_text, roll_text
from games.backgammon.position import BAR, OFF, Side, facing, pip_count, rearmost
from games.backgammon.variants import TAVLA
from languages import ENGLISH, choose

WANTED, DEPTH = {"move": 120, "ending": 50, "cube": 30}, 3
KEY = """\
Boards are before the move, as point:checkers, with the pip count in brackets. Both sides are in the
numbers of the side on roll, which moves from 24 to 1 and is home on 1-6. The other side moves from
1 to 24 and is home on 19-24. * is a hit. Chances are those of the side on roll, in per cent: win
(with a gammon, a backgammon), then lose a gammon, a backgammon. Equity counts the cube and score.
A shot is one of the opponent's 36 rolls that can hit.
"""
ENGINE = Engine()


def turns(chance: random.Random) -> Iterator[Match]:
    while True:
        length = chance.choice([0, 0, 0, 3, 5, 7, 7])
        score = (chance.randrange(length), chance.randrange(length)) if length else (0, 0)
        first, second = chance.sample(range(1, 7), 2)
        rules = Rules(length, cube=True) if chance.random() < 0.8 else Rules(length, variant=TAVLA)
        match = Match.new(rules, score=score).after(Roll((first, second)))
        noise = chance.choice([0.03, 0.25])
        while not match.result:
            yield match
            position, stakes = match.position, match.stakes
            if match.dice:
                moves = ENGINE.plays(position, match.dice, stakes, 1).moves[:8]
                slip = max(moves, key=lambda known: known.equity + chance.gauss(0, noise))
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
        label, other = "played", played(plays, keep)
        words = f"REVIEW: {explain_move(position, best, other, stakes)}"
    else:
        label, other = "second", plays.moves[1]
        words = (
            f"HINT, titled {move_text(best.move.steps)}: {explain_best(position, plays, stakes)}"
        )
    return f"{move_line('best', best)}\n{move_line(label, other)}\n{words}"


def move_line(label: str, move: MoveAnalysis) -> str:
    numbers = f"{chances(move.probabilities)}, equity {move.equity:+.3f}"
    return f"{label} {move_text(move.move.steps)}: {numbers}"


def chances(found: Probabilities) -> str:
    return "win {:.1f} ({:.1f}, {:.1f}) lose {:.1f}, {:.1f}".format(*(100 * one for one in found))


def on_cube(match: Match, chance: random.Random) -> str:
    if not match.may_double:
        return ""
    cube = ENGINE.cube(match.position, match.stakes, DEPTH)
    if gain_from_doubling(cube) < -0.15:
        return ""
    numbers = (
        f"{chances(cube.probabilities)}; equity: no double {cube.no_double:+.3f}, "
        f"take {cube.double_take:+.3f}, pass {cube.double_pass:+.3f}"
    )
    if chance.random() < 0.5:
        return f"{numbers}\nTO THE OTHER SIDE: {answer_advice(match.after(Call.DOUBLE), cube)}"
    return f"{numbers}\nTO THE SIDE ON ROLL: {doubling_advice(match.position, match.stakes, cube)}"


def board(match: Match) -> str:
    """Both sides are in the numbers of the side on roll."""

    def checkers(side: Side, is_mine: bool) -> str:
        names = {point: point if is_mine else facing(point) for point in range(1, BAR)}
        points = (f"{names.get(p, 'bar')}:{side[p]}" for p in range(BAR, 0, -1) if side[p])
        return f"[{pip_count(side)}] {' '.join(points)}" + f" off:{side[OFF]}" * bool(side[OFF])

    stakes, length = match.stakes, match.rules.length
    needs = f"needs {length - stakes.my_score}, other side {length - stakes.their_score}"
    cube = f"cube {stakes.cube} {stakes.owner.name.lower()}" + ", Crawford" * stakes.crawford
    return (
        f"{f'roll {roll_text(match.dice)}' if match.dice else 'cube decision'}; "
        f"{needs if length else 'money'}; "
        f"{'tavla (no cube, no backgammons)' if stakes.cubeless else cube}\n"
        f"on roll {checkers(match.position.mine, True)}\n"
        f"other   {checkers(match.position.theirs, False)}"
    )


def main() -> None:
    seed, *language = sys.argv[1:]
    choose(language[0] if language else ENGLISH)
    chance = random.Random(int(seed))
    wanted, number = dict(WANTED), 0
    print(KEY)
    for match in turns(chance):
        is_ending = min(map(rearmost, match.position)) <= 8
        kind = "cube" if not match.dice else "ending" if is_ending else "move"
        explain = on_move if match.dice else on_cube
        if wanted[kind] and chance.random() < 0.06 and (words := explain(match, chance)):
            wanted[kind] -= 1
            number += 1
            print(f"{number}. {board(match)}\n{words}\n")
        if not any(wanted.values()):
            return


if __name__ == "__main__":
    main()
