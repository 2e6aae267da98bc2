"""Runs inside GNU Backgammon for `peers.py`: answers a roll with its play, and no roll with its
cube equities."""

import json
import os

import gnubg

NO_HOPE_OF_DOUBLING = 0.4
"""With a lower chance of winning at 0-ply, the search for a double is skipped to save time."""


def answer(board, dice, plies, cubeful, cube, owner):
    money = gnubg.cubeinfo(cube, owner, 1, 0, (0, 0), 0, 0)
    assert not money["jacoby"] and set(sum(money["gammonprice"], ())) == {1}, money
    context = {"cubeful": cubeful, "plies": plies, "deterministic": 1, "prune": 1, "noise": 0.0}
    if dice:
        return gnubg.findbestmove(board, money, context, tuple(dice)) or []
    glance = context | {"plies": 0}
    is_behind = gnubg.evaluate(board, money, glance)[0] < NO_HOPE_OF_DOUBLING
    return gnubg.cfevaluate(board, money, glance if is_behind else context)[1:4]


for setting in ("threads 1", "player 0 human", "player 1 human", "jacoby off", "beavers 0"):
    gnubg.command(f"set {setting}")
gnubg.command("new game")
question_pipe, answer_pipe = map(int, os.environ["PIPES"].split())
with os.fdopen(question_pipe) as questions, os.fdopen(answer_pipe, "w") as answers:
    for line in questions:
        print(json.dumps(answer(*json.loads(line))), file=answers, flush=True)
