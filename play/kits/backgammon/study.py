"""The numbers behind one decision: its search or its rollout, as a table and as text."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from ai.backgammon.analysis import (
    CubeAnalysis,
    MoveAnalysis,
    PlayAnalysis,
    Probabilities,
    best_first,
)
from ai.backgammon.coach.cube import take_point
from ai.backgammon.coach.grading import answer_equities
from ai.backgammon.engine import Engine
from ai.backgammon.review import CORES, Analysis, after_of
from ai.backgammon.rollout import Plan, Roller
from ai.search.context import Stopped
from games.backgammon.ids import Situation, xgid
from games.backgammon.match import Action, Call, Match, Phase, Play, Roll
from games.backgammon.notation import move_text
from games.backgammon.position import BAR, OFF, Position, facing, pip_count
from languages import ENGLISH, number, speaking, tr
from languages.later import Words, later, said
from play.kits.backgammon.words import CALL_LABELS, SIDE_NAMES, cubeless_rules, dashed, equity_text

ROLLOUT_GAMES = 1296
_MOST_ROLLED, _WORTH_ROLLING = 5, 0.1
_INTERVAL = 1.96
"""Standard errors on each side of a 95% interval."""
_MOST_WRITTEN = 8


class StudyLine(NamedTuple):
    """One choice. `behind` is how much less it is worth to the chooser than the best one."""

    label: Words
    equity: float
    behind: float
    is_best: bool
    is_played: bool
    depth: int
    margin: float | None = None
    """Half of its 95% interval, if it was rolled out."""
    chances: Probabilities | None = None
    play: Play | None = None


def search(match: Match, played: Action | None, depth: int, stop: Event) -> Iterator[Analysis]:
    """The move that was played is searched as deeply as the best one."""
    engine, position, stakes = Engine(), match.position, match.stakes
    with suppress(Stopped):
        if match.dice:
            yield engine.plays(position, match.dice, stakes, depth, stop, after_of(match, played))
        else:
            yield engine.cube(position, stakes, depth, stop)


def roll_out(
    match: Match,
    searched: Analysis,
    earlier: Analysis | None,
    also: set[Position | None],
    stop: Event,
) -> Iterator[Analysis]:
    """Rolls out the cube, or the close moves and those that leave a position in `also`.

    Adds to an `earlier` rollout, whose count of games is the seed, so that the dice are new.
    """
    roller, plan = Roller(threads=CORES), Plan(ROLLOUT_GAMES, earlier.games if earlier else 0)
    with suppress(Stopped):
        if isinstance(searched, CubeAnalysis):
            for cube in roller.cube(match.position, match.stakes, plan, stop):
                yield _pooled_cube(cube, earlier) if isinstance(earlier, CubeAnalysis) else cube
            return
        assert match.dice
        old = earlier.moves if isinstance(earlier, PlayAnalysis) else ()
        before = {one.move.after: one for one in old if one.games}
        least = searched.moves[0].equity - _WORTH_ROLLING
        close = [
            known
            for rank, known in enumerate(searched.moves)
            if rank < 2
            or (rank < _MOST_ROLLED and known.equity >= least)
            or known.move.after in also | before.keys()
        ]
        for rolled in roller.plays(match.position, match.dice, match.stakes, close, plan, stop):
            moves = [_pooled_move(one, before.get(one.move.after)) for one in rolled.moves]
            # The others stay as far behind the search's leader as they were.
            leader = next(one for one in moves if one.move.after == close[0].move.after)
            shift = leader.equity - close[0].equity
            others = (
                replace(one, equity=one.equity + shift, standard_error=None, games=0)
                for one in searched.moves
                if one not in close
            )
            yield replace(rolled, moves=(*sorted(moves, key=best_first), *others))


class _Pool(NamedTuple):
    """Joins the figures of two independent rollouts, which had these numbers of games."""

    new: int
    old: int

    def mean(self, new: float, old: float) -> float:
        return old + (new - old) * self.new / sum(self)

    def error(self, new: float | None, old: float | None) -> float:
        return math.hypot(self.new * (new or 0), self.old * (old or 0)) / sum(self)


def _pooled_move(new: MoveAnalysis, old: MoveAnalysis | None) -> MoveAnalysis:
    if not old:
        return new
    pool = _Pool(new.games, old.games)
    return replace(
        new,
        equity=pool.mean(new.equity, old.equity),
        probabilities=Probabilities(*map(pool.mean, new.probabilities, old.probabilities)),
        standard_error=pool.error(new.standard_error, old.standard_error),
        games=sum(pool),
    )


def _pooled_cube(new: CubeAnalysis, old: CubeAnalysis) -> CubeAnalysis:
    pool = _Pool(new.games, old.games)
    kept, taken = map(pool.error, new.standard_errors or (0, 0), old.standard_errors or (0, 0))
    return replace(
        new,
        no_double=pool.mean(new.no_double, old.no_double),
        double_take=pool.mean(new.double_take, old.double_take),
        probabilities=Probabilities(*map(pool.mean, new.probabilities, old.probabilities)),
        standard_errors=(kept, taken),
        games=sum(pool),
    )


def lines(match: Match, analysis: Analysis, played: Action | None) -> list[StudyLine]:
    if isinstance(analysis, PlayAnalysis):
        after = after_of(match, played)
        return [_move_line(known, analysis.moves[0], after) for known in analysis.moves]
    if match.cube_offered and match.phase is not Phase.DOUBLED:
        worth = answer_equities(match, analysis)
        best = max(worth.values())
        return [
            StudyLine(
                later(tr, CALL_LABELS[call]),
                equity,
                best - equity,
                equity == best,
                call is played,
                0,
            )
            for call, equity in worth.items()
        ]
    return _cube_lines(analysis, played)


def _margin(error: float | None) -> float | None:
    return None if error is None else _INTERVAL * error


def _move_line(known: MoveAnalysis, best: MoveAnalysis, played: Position | None) -> StudyLine:
    return StudyLine(
        later(move_text, known.move.steps),
        known.equity,
        best.equity - known.equity,
        known is best,
        known.move.after == played,
        known.depth,
        _margin(known.standard_error),
        known.probabilities,
        Play(known.move.steps),
    )


def _cube_lines(cube: CubeAnalysis, played: Action | None) -> list[StudyLine]:
    """Each equity is the doubler's, and `behind` its distance from that of correct play."""
    kept, taken = map(_margin, cube.standard_errors or (None, None))
    answer = Call.BEAVER if cube.should_beaver else Call.TAKE if cube.should_take else Call.PASS
    rows: list[tuple[Words, Call | None, float, float | None]] = [
        (said("No double"), None, cube.no_double, kept)
    ]
    if cube.available:
        rows.append((said("Double, take"), Call.TAKE, cube.double_take, taken))
        rows.append((said("Double, pass"), Call.PASS, cube.double_pass, None))
    if cube.available and (cube.should_beaver or played is Call.BEAVER):
        rows.append(
            (said("Double, beaver"), Call.BEAVER, 2 * cube.double_take, taken and 2 * taken)
        )
    best, right = (answer, cube.doubled) if cube.should_double else (None, cube.no_double)
    # A double is graded against the best answer to it.
    done = answer if played is Call.DOUBLE else played
    return [
        StudyLine(
            label,
            equity,
            right - equity,
            call is best,
            call is done if call else isinstance(played, Roll),
            cube.depth,
            margin,
        )
        for label, call, equity, margin in rows
    ]


def percentages(match: Match, chances: Probabilities) -> list[list[str]]:
    """Wins, gammons and, where they count, backgammons; then the same for the opponent."""
    sides = (side[: match.stakes.largest_win] for side in (chances, chances.swapped()))
    return [[number(100 * max(0, chance), ".1f") for chance in side] for side in sides]


def standing(match: Match, names: tuple[str, str]) -> tuple[str, str]:
    """The pips, and then the score and the cube. The side on roll comes first."""
    stakes, me, them = match.stakes, names[match.turn], names[1 - match.turn]
    facts = [tr("Unlimited play") if match.rules.cube else tr("Single game")]
    if length := stakes.match_length:
        score = f"{stakes.my_score}–{stakes.their_score}"
        facts = [tr("{score} in a match to {length}", score=score, length=length)]
    if match.crawford:
        facts.append("Crawford")
    elif match.rules.cube and match.owner is None:
        facts.append(tr("Cube in the centre"))
    elif match.rules.cube:
        facts.append(tr("Cube on {cube}", cube=match.cube))
    facts += ["Jacoby"] * stakes.jacoby + cubeless_rules(match.rules)
    mine, theirs = map(pip_count, match.position)
    pips = tr("Pips: {me} {mine}, {them} {theirs}", me=me, mine=mine, them=them, theirs=theirs)
    return pips, "  ·  ".join(facts)


def take_point_text(match: Match, cube: CubeAnalysis) -> str:
    chance, needed = 1 - cube.probabilities.win, take_point(match.stakes, cube)
    if not cube.available or needed is None:
        return ""
    return tr(
        "The taker wins {chance:.1%} of the games. The take point is {needed:.1%}.",
        chance=chance,
        needed=needed,
    )


@speaking(ENGLISH)
def report(match: Match, analysis: Analysis, played: Action | None = None) -> str:
    """Plain text, for a forum or a mail. It can be pasted back, since it holds the XGID."""
    task = f"to play {dashed(match.dice)}" if match.dice else "on roll"
    if match.cube_offered:
        task = f"is on roll, and the cube is offered at {2 * match.cube}"
    text = [xgid(Situation.of(match)), "", *_diagram(match.position), ""]
    text += [f"{SIDE_NAMES[match.turn]} (X) {task}", *standing(match, SIDE_NAMES), ""]
    if isinstance(analysis, CubeAnalysis):
        text.append(f"Chances  {_chances_text(match, analysis.probabilities)}")
    for rank, line in enumerate(lines(match, analysis, played)):
        if rank < _MOST_WRITTEN or line.is_played:
            gap = "best" if line.is_best else equity_text(-line.behind)
            row = f"{line.label!s:24}{equity_text(line.equity)}  {gap:>6}"
            if line.chances:
                row += f"  {_chances_text(match, line.chances)}"
            if line.margin is not None:
                row += f"  ±{line.margin:.3f}"
            elif line.chances:
                row += f"  depth {line.depth}"
            text.append(row + "  played" * line.is_played)
    if isinstance(analysis, CubeAnalysis):
        text.append(take_point_text(match, analysis))
    how = f"at depth {analysis.depth}"
    if analysis.games:
        how = f"by a rollout of {analysis.games:,} games, with 95% intervals"
    text += ["", f"Analysed by Plyboard {how}."]
    sizes = ", ".join(("win", "gammon", "backgammon")[: match.stakes.largest_win])
    text.append(f"Chances are in percent: {sizes} / the same for the opponent.")
    return "\n".join(text).replace("−", "-").replace("  ·  ", ", ") + "\n"


def _chances_text(match: Match, chances: Probabilities) -> str:
    sides = percentages(match, chances)
    return " / ".join(" ".join(map(str.rjust, side, (5, 4, 4))) for side in sides)


def _diagram(position: Position) -> list[str]:
    """X is on roll, and moves towards point 1."""
    mine, theirs = position

    def checker(point: int, height: int) -> str:
        count = mine[point] or theirs[facing(point)]
        if height == 4 and count > 5:
            return str(count)
        return "" if height >= count else "X" if mine[point] else "O"

    def row(cells: list[str], edge: str = "|") -> str:
        left, right = ("".join(f"{cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))
        return f"{edge}{left} {edge}{right} {edge}".rstrip()

    top, bottom, rule = range(13, 25), range(12, 0, -1), "+" + ("-" * 19 + "+") * 2
    rows = [row(list(map(str, top)), " "), rule]
    rows += [row([checker(point, height) for point in top]) for height in range(5)]
    rows.append(row([""] * 12))
    rows += [row([checker(point, height) for point in bottom]) for height in reversed(range(5))]
    rows += [rule, row(list(map(str, bottom)), " ")]
    return [*rows, f"Bar: X {mine[BAR]}, O {theirs[BAR]}   Off: X {mine[OFF]}, O {theirs[OFF]}"]
