"""What lets a player check the dice: the script, the manual's method and the statistics."""

import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from games.backgammon.match import Match, Rules
from games.backgammon.position import Position, side_with
from games.backgammon.stakes import Stakes
from play.dice import fingerprint
from play.kits.backgammon.dice_script import dice_script, rolls_of
from play.kits.backgammon.dice_statistics import Count, statistics
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.setup import Setup
from tests.games.backgammon.matchfile.test_reader import CLEAN, read
from tests.play.helpers import SEED, played, random_action

RACE = Position(side_with({6: 4}), side_with({6: 4}))


def run_alone(program, *arguments):
    """In a Python that cannot see this project."""
    command = [sys.executable, "-I", "-S", "-c", program, *arguments]
    return subprocess.check_output(command, text=True).splitlines()


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("start", [None, Match.from_position(RACE, Stakes(match_length=9))])
def test_the_script_recomputes_every_roll(swapped, start):
    record = Record.new(Setup(BACKGAMMON, rules=Rules(3, cube=True), start=start), SEED)
    record, rng = replace(record, swapped=swapped), random.Random(1)
    for _ in range(40):
        record = record.then(random_action(record, rng))
    first, *lines = run_alone(dice_script(record))
    assert first.endswith(fingerprint(SEED))
    assert lines[::2] == [f"Game {n}: {' '.join(rolls)}" for n, rolls in rolls_of(record).items()]
    assert set(lines[1::2]) == {"These are the rolls that were played."}


def test_the_script_notices_another_seed():
    script = dice_script(played(Setup(BACKGAMMON), 20)).replace(SEED, SEED[::-1])
    assert run_alone(script)[-1] == "THEY DIFFER."


def test_the_manuals_program_recomputes_a_game():
    manual = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    printed, *rolls = run_alone(program, SEED, "1", "30")
    assert (printed, rolls) == (fingerprint(SEED), rolls_of(played(Setup(BACKGAMMON), 60))[1])


def test_each_sides_rolls_are_counted_against_fair_dice():
    zoe = statistics(read(CLEAN), 0)  # 62, 66 and 43, the last two from the bar; then 65 and 53.
    assert [face.seen for face in zoe.faces] == [0, 1, 2, 1, 2, 4]
    assert (zoe.rolls, zoe.doubles.seen, zoe.pips.seen) == (5, 1, 58)
    assert zoe.doubles.expected == pytest.approx(4 / 6)  # An opening roll is never a double.
    assert zoe.pips.expected == pytest.approx(4 * 49 / 6 + 7)
    assert (zoe.rolls_from_bar, zoe.entries.seen) == (2, 1)
    assert zoe.entries.expected == pytest.approx(2 * (1 - (2 / 6) ** 2))


def test_only_a_count_beyond_two_deviations_is_unusual():
    assert [Count(seen, 10, 2).is_unusual for seen in (5, 6, 14, 15)] == [True, False, False, True]
