import pytest

from ai.backgammon.evaluators.handcrafted import handcrafted, terms, win_chance
from games.backgammon.position import Position, side_with

# I hold a four-point prime and an anchor. They are on the bar, with a blot three pips ahead of me.
FIGHT = Position(
    side_with({20: 2, 13: 2, 8: 2, 7: 2, 6: 3, 5: 3, 3: 1}),
    side_with({25: 1, 24: 1, 8: 1, 6: 12}),
)


def amounts(position):
    return {term.name: term.amount for term in terms(position)}


def test_each_term_counts_what_it_names():
    assert amounts(FIGHT) == {
        "Race lead": 129 - 132 + 4,
        "Borne off": 0,
        "Brought home": 7 - 12,
        "Home points": 2 - 1,
        "Longest prime": 4 - 1,
        "Anchor": 1,
        "Back checkers": 2 - 2,
        "On the bar": -1,
        "Blots to hit": 2,
        "Blots to cover": 1,
    }


def test_a_race_has_no_terms_for_blocking_or_hitting():
    race = Position(side_with({6: 2, 5: 2, 1: 1}), side_with({9: 1, 6: 14}))
    assert [name for name, amount in amounts(race).items() if amount] == [
        "Race lead",
        "Borne off",
        "Brought home",
    ]


def test_the_terms_shown_are_the_sum_that_plays():
    total = sum(term.contribution for term in terms(FIGHT))
    assert handcrafted([FIGHT])[0].win == pytest.approx(win_chance(total))
