"""Random matches, for tests and benchmarks of whatever reads, writes or reviews one."""

import random

from games.backgammon.match import Call, Match, Phase, Play, Resign, Roll
from games.backgammon.moves import legal_moves
from games.backgammon.transcript import transcript_of


def random_match(rules, seed=0, players=("West", "East"), games=99, start=None):
    rng, states, actions = random.Random(seed), [start or Match.new(rules)], []
    while not (states[-1].result and states[-1].game == games):
        if states[-1].phase is Phase.MATCH_OVER:
            break
        actions.append(_random_action(states[-1], rng))
        states.append(states[-1].after(actions[-1]))
    return transcript_of(players, states, actions)


def _random_action(match, rng):
    match match.phase:
        case Phase.OPENING:
            return Roll(tuple(rng.sample(range(1, 7), 2)))
        case Phase.MOVE:
            return Play(rng.choice(legal_moves(match.position, match.dice)).steps)
        case Phase.DOUBLED | Phase.BEAVERED | Phase.RACCOONED:
            raises = [Call.BEAVER] * match.may_beaver + [Call.RACCOON] * match.may_raccoon
            return rng.choice([Call.TAKE, Call.PASS, *raises])
        case Phase.RESIGNING:
            return rng.choice([Call.ACCEPT, Call.REFUSE])
        case Phase.GAME_OVER:
            return Call.NEXT_GAME
    if match.may_double and rng.random() < 0.03:
        return Call.DOUBLE
    if rng.random() < 0.01:
        return Resign(rng.randrange(2), rng.randint(1, 3))
    return Roll((rng.randint(1, 6), rng.randint(1, 6)))
