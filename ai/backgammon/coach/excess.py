"""Sentences for a move that leaves more of something bad than the better move does."""

from collections.abc import Callable

from ai.backgammon.coach import facts
from ai.coach.wording import or_none
from games.backgammon.position import Side, pip_count
from languages.later import Words, said_n

Measure = Callable[[Side], int]


def excess(measure: Measure, count: int, fewer: int) -> Words:
    other = or_none(fewer)
    sentences: dict[Measure, Words] = {
        facts.pips_to_reach: said_n(
            "It leaves {count} pip to get everyone home instead of {other}.",
            "It leaves {count} pips to get everyone home instead of {other}.",
            count,
            other=other,
        ),
        facts.checkers_outside_home: said_n(
            "It leaves {count} checker to bring home instead of {other}.",
            "It leaves {count} checkers to bring home instead of {other}.",
            count,
            other=other,
        ),
        facts.empty_home_points: said_n(
            "It leaves {count} gap in your home board instead of {other}.",
            "It leaves {count} gaps in your home board instead of {other}.",
            count,
            other=other,
        ),
        facts.crossovers: said_n(
            "It leaves {count} crossover to make instead of {other}.",
            "It leaves {count} crossovers to make instead of {other}.",
            count,
            other=other,
        ),
        pip_count: said_n(
            "It leaves {count} pip to bear off instead of {other}.",
            "It leaves {count} pips to bear off instead of {other}.",
            count,
            other=other,
        ),
        facts.buried_checkers: said_n(
            "It leaves {count} checker on your two lowest points instead of {other}.",
            "It leaves {count} checkers on your two lowest points instead of {other}.",
            count,
            other=other,
        ),
        facts.tallest_stack: said_n(
            "It leaves {count} checker on your tallest point instead of {other}.",
            "It leaves {count} checkers on your tallest point instead of {other}.",
            count,
            other=other,
        ),
        facts.lone_home_checkers: said_n(
            "It leaves {count} lone checker in your home board instead of {other}.",
            "It leaves {count} lone checkers in your home board instead of {other}.",
            count,
            other=other,
        ),
    }
    return sentences[measure]
