import pytest

from ai.backgammon.review import review_match
from games.backgammon.match import Match
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import CUBELESS
from games.backgammon.transcript import transcript_of
from play.improve.exercise import action_named
from play.review.backgammon import MatchSubject

BEARING_OFF = side_with({6: 1, 5: 1, 4: 1, 3: 1, 2: 1, 1: 1})


@pytest.mark.parametrize(
    ("position", "move", "is_a_find"),
    [
        (START, "8/5 6/5", True),
        (START, "13/9", False),
        (Position(BEARING_OFF, BEARING_OFF), "3/off 1/off", False),
    ],
)
def test_a_find_is_the_best_move_while_there_is_contact(position, move, is_a_find):
    match = Match.from_position(position, CUBELESS, (3, 1))
    play = action_named(match, move)
    transcript = transcript_of(("Ann", "Bo"), [match, match.after(play)], [play])
    assert bool(MatchSubject(transcript).best_find(list(review_match(transcript)), 0)) == is_a_find
