import random

from games.backgammon.match import Call, Match, Phase, Play
from games.backgammon.moves import legal_moves
from play.record import Record

SEED = "0123456789abcdef0123456789abcdef"


def random_action(record, rng):
    state = record.state
    if not isinstance(state, Match):
        return rng.choice(state.empty_cells())
    if state.phase is Phase.MOVE:
        return Play(rng.choice(legal_moves(state.position, state.dice)).steps)
    if state.may_double and rng.random() < 0.05:
        return Call.DOUBLE
    calls = {
        Phase.DOUBLED: Call.TAKE,
        Phase.GAME_OVER: Call.NEXT_GAME,
        Phase.RESIGNING: Call.REFUSE,
    }
    return calls.get(state.phase) or record.next_roll()


def played(setup, actions=100_000, seed=0):
    """A record of random legal actions, up to the end of the game."""
    record, rng = Record.new(setup, SEED), random.Random(seed)
    while not record.finished and len(record.actions) < actions:
        record = record.then(random_action(record, rng))
    return record
