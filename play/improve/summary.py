"""A reviewed match in figures: for each player, and for each game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ai.coach.grades import Decision, Grade
from games.backgammon.match import Call
from games.backgammon.transcript import Transcript
from languages import number, phrase, tr
from play.review.backgammon import luck_and_skill
from play.review.ratings import Performance, Tally, performance

Rows = list[list[str]]
"""The first row holds the headings."""

_CUBE_ERRORS = {
    "missed_doubles": phrase("Missed doubles"),
    "wrong_doubles": phrase("Wrong doubles"),
    "wrong_takes": phrase("Wrong takes"),
    "wrong_passes": phrase("Wrong passes"),
    "beaver_errors": phrase("Wrong or missed beavers"),
}


class Part(NamedTuple):
    """One player's figures over some games. `luck` is in points, and needs a finished game."""

    play: Performance
    luck: float | None
    share: float | None
    """How much of all the equity that this player lost was lost here."""


def _cube_error(decision: Decision) -> str:
    if not decision.before.cube_offered:
        return "wrong_doubles" if decision.action is Call.DOUBLE else "missed_doubles"
    if decision.action is Call.PASS:
        return "wrong_passes"
    return "wrong_takes" if decision.best is Call.PASS else "beaver_errors"


class MatchSummary:
    """Each list of two is by seat."""

    def __init__(self, transcript: Transcript, decisions: Sequence[Decision]) -> None:
        self._transcript, self._decisions = transcript, decisions
        self._lost = [performance(decisions, seat).overall.loss for seat in (0, 1)]
        self.whole = self._parts(0, len(transcript.games))
        self.games = [self._parts(game, game + 1) for game in range(len(transcript.games))]
        rules = transcript.rules
        kinds = [kind for kind in _CUBE_ERRORS if kind != "beaver_errors" or rules.beavers]
        self.cube_errors = {kind: [Tally(), Tally()] for kind in kinds if rules.cube}
        for one in decisions:
            if one.is_cube and one.grade is not Grade.BEST:
                tallies = self.cube_errors.setdefault(_cube_error(one), [Tally(), Tally()])
                tallies[one.seat] = tallies[one.seat].plus(Tally(one.loss, 1))

    def _parts(self, start: int, end: int) -> list[Part]:
        own = [replace(d, game=d.game - start) for d in self._decisions if start <= d.game < end]
        split, parts = luck_and_skill(self._transcript.games[start:end], own), []
        for seat, lost in enumerate(self._lost):
            play, luck = performance(own, seat), split and split.luck * (-1 if seat else 1)
            parts.append(Part(play, luck, play.overall.loss / lost if lost else None))
        return parts

    def as_json(self, seat: int) -> dict[str, Any]:
        def figures(part: Part) -> dict[str, Any]:
            play = part.play
            named = {"pr": play.overall.pr, "checker_pr": play.checkers.pr, "cube_pr": play.cube.pr}
            rates = {key: pr and round(pr, 2) for key, pr in named.items()}
            return rates | {"luck": part.luck and round(part.luck, 3)}

        errors = {
            kind: {"count": tallies[seat].decisions, "loss": round(tallies[seat].loss, 4)}
            for kind, tallies in self.cube_errors.items()
        }
        parts = [game[seat] for game in self.games]
        games = [figures(one) | {"share": one.share and round(one.share, 3)} for one in parts]
        return figures(self.whole[seat]) | errors | {"games": games}

    def player_rows(self, names: Sequence[str]) -> Rows:
        plays = [part.play for part in self.whole]
        rows = [[tr("Player"), *names], ["PR", *(_shown(one.overall.pr) for one in plays)]]
        if self.cube_errors:
            rows.append([tr("Checker PR"), *(_shown(one.checkers.pr) for one in plays)])
            rows.append([tr("Cube PR"), *(_shown(one.cube.pr) for one in plays)])
        for kind, tallies in self.cube_errors.items():
            counts = (f"{n} ({number(loss, '.3f')})" if n else "0" for loss, n in tallies)
            rows.append([tr(_CUBE_ERRORS[kind]), *counts])
        return [*rows, [tr("Luck, in points"), *(_shown(one.luck, "+.2f") for one in self.whole)]]

    def game_rows(self, names: Sequence[str]) -> Rows:
        """Empty if there is only one game."""
        titles = (tr("PR (share): {name}", name=name) for name in names)
        rows = [[tr("Game by game"), *titles, tr("Luck: {name}", name=names[0])]]
        for place, parts in enumerate(self.games, 1):
            shares = (f"{_shown(p.play.overall.pr)} ({_shown(p.share, '.0%')})" for p in parts)
            rows.append([tr("Game {number}", number=place), *shares, _shown(parts[0].luck, "+.2f")])
        return rows if len(self.games) > 1 else []

    @property
    def legend(self) -> str:
        costs = tr("Counts include the smallest slips, with their cost in brackets.")
        shares = tr("A game’s share is its part of all the equity that the player lost.")
        words = [tr("A lower PR is better."), *[costs] * bool(self.cube_errors)]
        return " ".join(words + [shares] * (len(self.games) > 1))


def _shown(value: float | None, form: str = ".1f") -> str:
    return "–" if value is None else number(value, form).replace("-", "−")
