import random

import pytest

from ai.backgammon.coach.themes import PlayTheme
from ai.opponent import Level
from play.history.analysis import Side
from play.history.backgammon.progress import Progress, Strength, level_rating
from play.record import Assist
from tests.play.history.helpers import invent_analyses, keep, opened, resigned


def progress_of(tmp_path, records, sides=None):
    library = opened(tmp_path)
    for day, record in enumerate(records):
        keep(library.storage, record, day)
    if sides:
        invent_analyses(library, sides)
    return Progress(opened(tmp_path))


def test_only_unassisted_finished_games_move_the_rating(tmp_path):
    won = resigned(True)
    alone = progress_of(tmp_path / "a", [won]).rating
    others = [resigned(False).marked(Assist.HINT), won.first(1), resigned(False, level=None)]
    assert progress_of(tmp_path / "b", [won, *others]).rating == alone
    assert alone.points > Strength().points > progress_of(tmp_path, [resigned(False)]).rating.points


def test_a_win_counts_for_more_against_a_stronger_level_and_in_a_longer_match():
    weak, strong = (level_rating(level) for level in (Level.BEGINNER, Level.MASTER))
    gains = [
        Strength().after(*game, won=True).points for game in ((weak, 1), (strong, 1), (strong, 7))
    ]
    assert gains == sorted(gains)


@pytest.mark.parametrize("strength", [1100, 1900])
def test_the_rating_finds_a_players_true_strength(strength):
    rating, dice = Strength(), random.Random(0)
    for _ in range(300):
        chance = 1 / (1 + 10 ** ((1600 - strength) * 7**0.5 / 2000))
        rating = rating.after(1600, 7, dice.random() < chance)
    assert abs(rating.points - strength) < rating.doubt < 100


def test_pr_pools_the_decisions_with_checkers_and_cube_apart(tmp_path):
    sides = [
        Side((0.2, 10), (0, 0), {"race": (0.2, 1)}),
        Side((9, 10), (9, 10), {"primes": (0.3, 2), "from a later version": (5, 1)}),
        Side((0.2, 30), (0.1, 2), {"race": (0.2, 2)}),
    ]
    games = [resigned(True), resigned(True).marked(Assist.UNDO), resigned(True)]
    progress = progress_of(tmp_path, games, sides)
    history = [(one.checkers.pr, one.cube.pr) for _, one in progress.history(100, 50)]
    assert history == [(10, None), (5, 25)]
    assert progress.weaknesses(3) == [(PlayTheme.RACE, 0.4, 3), (PlayTheme.PRIMES, 0.3, 2)]
    assert [weakness.theme for weakness in progress.weaknesses(1)] == [PlayTheme.RACE]


@pytest.mark.parametrize(
    ("cost", "level"),
    [((9, 100), Level.BEGINNER), ((1.5, 100), Level.INTERMEDIATE), ((0, 5), Level.CASUAL)],
)
def test_the_suggested_level_is_the_nearest_once_there_is_enough_to_go_by(tmp_path, cost, level):
    progress = progress_of(tmp_path, [resigned(False)], [Side(cost, (0, 0), {})])
    assert progress.suggested_level() is level
