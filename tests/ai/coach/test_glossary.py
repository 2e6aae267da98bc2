import re

import pytest

from ai.coach.glossary import TERMS, mentions
from games.backgammon.position import START
from tests.ai.coach.claims import POINTS, fault_claims, idea_claims, plan_claims

PLAIN_WORDS = """
a about against ahead all although an and anything at away be before behind block bring brings but
by cannot checker checkers costs doing does else empty everyone expose exposed fills finish for from
gains get gives go has have hold holds in instead is it keep keeps last lead leaves lets level lone
lost
lowest make makes outside their misses move moves must next not of on one only opponent plan points
point pure
roll rolls s safely save sets so starts stays still tallest that the tidies to trail turn two up
wait want which while will would you your back breaks
"""


def test_every_word_of_the_coach_is_plain_or_explained():
    known = {**idea_claims(START, START), **fault_claims(START, START, START)}
    words = set()
    for pattern in known | plan_claims(START, START):
        text = pattern.replace(POINTS, "your 5-point").replace("N", "4").replace("s?", "s")
        for mention in reversed(list(mentions(text))):
            text = text[: mention.start] + text[mention.end :]
        words |= set(re.findall("[a-z]+", text.lower()))
    assert words <= set(re.findall("[a-z]+", PLAIN_WORDS))


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("bar/22 6/1* is best. It hits loose on your 1-point", ["loose_hit", "point"]),
        ("It makes a four-point prime", ["prime"]),
        ("Your opponent needs about 22% to take, and should pass.", ["take_point", "pass"]),
        ("The risk of 6 shots (outside their home board) is worth taking.", ["shot", "home_board"]),
        ("White's architecture", []),
    ],
)
def test_the_longest_term_is_found_and_no_part_of_a_word_or_move(text, ids):
    assert [mention.term.id for mention in mentions(text)] == ids


def test_ids_are_unique():
    assert len({term.id for term in TERMS}) == len(TERMS)
