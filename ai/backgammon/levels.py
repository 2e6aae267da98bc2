"""The backgammon levels: how deep each looks, and how it misjudges what it sees."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ai.backgammon.analysis import CubeAnalysis, MoveAnalysis, PlayAnalysis
from ai.backgammon.evaluators.registry import load_judge
from ai.backgammon.habits import appeal
from ai.opponent import Level, Style, Styled
from games.backgammon.position import HOME_POINTS, OFF, Position, pip_count
from games.backgammon.stakes import Stakes


@dataclass(frozen=True)
class Skill:
    depth: int
    naivety: float = 0
    """How much of a simple network's error it shares. Above 1, it exaggerates that error."""
    habit: float = 0
    """How strongly a move's appeal sways it."""
    noise: float = 0
    """The standard deviation of a further, random error, which varies its games."""
    considered: int = 1
    """It plays one of this many best moves..."""
    worst_loss: float = 0
    """...and none that gives up more than this, so that no move is absurd."""
    timidity: float = 0
    """The most equity by which it underrates its own side in a cube decision."""
    rolls_out: bool = False
    style: Style | None = None


SKILLS = {
    # Depth, naivety, habit and noise come first.
    Level.BEGINNER: Skill(1, 5.2, 3.5, 0.35, considered=8, worst_loss=0.3, timidity=0.64),
    Level.CASUAL: Skill(1, 3.2, 3, 0.04, considered=4, worst_loss=0.22, timidity=0.45),
    Level.INTERMEDIATE: Skill(1, 1.25, 2, 0.025, considered=3, worst_loss=0.14, timidity=0.29),
    Level.EXPERT: Skill(2, 0.35, 0.5, 0.008, considered=3, worst_loss=0.07, timidity=0.12),
    Level.MASTER: Skill(3),
    Level.GRANDMASTER: Skill(3, rolls_out=True),
}

_KEPT = {Style.ATTACKER: 0.85, Style.PRIMER: 0.95, Style.RUNNER: 0.75, Style.BACK_GAME: 0.65}
"""A style costs equity, so it keeps only this share of its level's naivety, to stay as strong."""
_WORST_LOSS_IN_A_RACE = 0.03


def skill_of(player: Level | Styled) -> Skill:
    if isinstance(player, Styled):
        plain = SKILLS[player.level]
        return replace(plain, naivety=_KEPT[player.style] * plain.naivety, style=player.style)
    return SKILLS[player]


def misjudge_moves(
    position: Position, analysis: PlayAnalysis, skill: Skill, chance: random.Random
) -> PlayAnalysis:
    """The same true values, with the move that this level would play put first."""
    best, *rivals = analysis.moves[: skill.considered]
    rivals = [known for known in rivals if _is_plausible(position, known, best, skill)]
    if not rivals:
        return analysis
    # Another processor may rank near ties in another order, which must not change their noise.
    moves = sorted([best, *rivals], key=lambda known: known.move.after)
    seen = _impressions(moves, skill) if position.has_contact() else [m.equity for m in moves]
    seen = [value + chance.gauss(0, skill.noise) for value in seen]
    chosen = moves[seen.index(max(seen))]
    return replace(analysis, moves=(chosen, *(m for m in analysis.moves if m is not chosen)))


def _impressions(moves: Sequence[MoveAnalysis], skill: Skill) -> Iterator[float]:
    """How good each move looks. A network that sees only the raw board misses what people miss."""
    replies = load_judge("td-gammon-0")([known.move.after.swapped() for known in moves])
    for known, reply in zip(moves, replies, strict=True):
        overrated = -reply.cubeless_equity() - known.probabilities.cubeless_equity()
        liking = appeal(known.move.after, skill.style)
        yield known.equity + skill.naivety * overrated + skill.habit * liking


def _is_plausible(
    position: Position, known: MoveAnalysis, best: MoveAnalysis, skill: Skill
) -> bool:
    mine, ideal = known.move.after.mine, best.move.after.mine
    # Even a beginner hurries home and bears off once nothing can be hit.
    is_farther_out = pip_count(mine[HOME_POINTS:]) > pip_count(ideal[HOME_POINTS:])
    dawdles = is_farther_out or mine[OFF] < ideal[OFF]
    if known.move.after.result() or (dawdles and not best.move.after.has_contact()):
        return False
    # The score or the cube can make all moves equal, and a silly one would still look silly.
    cubeless_loss = best.probabilities.cubeless_equity() - known.probabilities.cubeless_equity()
    limit = skill.worst_loss if position.has_contact() else _WORST_LOSS_IN_A_RACE
    return max(best.equity - known.equity, cubeless_loss) <= limit


def misjudge_cube(
    cube: CubeAnalysis, stakes: Stakes, skill: Skill, chance: random.Random, answering: bool
) -> CubeAnalysis:
    """The decision as seen by a pessimist, who doubles late and passes soon."""
    fear = skill.timidity * chance.uniform(-0.15, 1)  # Now and then it is a little bold.
    as_taker = _shifted(cube, fear)
    if answering or not fear:
        return as_taker
    risks_nothing = 0 < stakes.match_length <= stakes.their_score + stakes.cube
    as_doubler = cube if risks_nothing else _shifted(cube, -fear)
    if not as_doubler.should_double:
        return as_doubler
    # It doubles, and expects the answer that it would give itself.
    return replace(as_taker, no_double=min(as_taker.no_double, as_taker.doubled))


def _shifted(cube: CubeAnalysis, error: float) -> CubeAnalysis:
    return replace(cube, no_double=cube.no_double + error / 2, double_take=cube.double_take + error)
