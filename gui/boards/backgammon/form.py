"""The rest of a backgammon position: the turn, the dice, the score and the cube."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from games.backgammon.match import MAX_CUBE, TAVLA_MATCH
from games.backgammon.stakes import CUBELESS, Owner, Stakes
from games.backgammon.variants import STANDARD, TAVLA
from gui.box import Box
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import button, segmented, toggle
from languages import phrase, phrase_in, tr
from play.kits.backgammon.draft import Draft
from play.kits.backgammon.kit import MAX_MATCH_LENGTH
from play.kits.backgammon.words import SIDE_NAMES

_ROW, _GAP = 31, 5
_LABEL_WIDTH = 84
_FACES = {0: "–"} | {face: str(face) for face in range(1, 7)}
_OWNERS = {
    Owner.MINE: SIDE_NAMES[0],
    Owner.CENTRE: phrase_in("cube", "Centre"),
    Owner.THEIRS: SIDE_NAMES[1],
}
_SINGLE, _MATCH, _UNLIMITED = CUBELESS, Stakes(match_length=7), Stakes()
_MODES = {_SINGLE: phrase("No cube"), _MATCH: phrase("Match"), _UNLIMITED: phrase("Unlimited")}
"""The names of the modes of play, keyed by the stakes that each starts with."""


def _mode(stakes: Stakes) -> Stakes:
    return _SINGLE if stakes.cubeless else _MATCH if stakes.match_length else _UNLIMITED


def _translated(names: Mapping[Any, str]) -> dict[Any, str]:
    return {value: tr(name) for value, name in names.items()}


def form_height(draft: Draft) -> float:
    rows = {_SINGLE: 8 if draft.stakes.match_length else 6, _UNLIMITED: 8, _MATCH: 11}
    return rows[_mode(draft.stakes)] * (_ROW + _GAP)


class Form:
    """Draws its rows from the top of `box` down. One is made for each frame."""

    def __init__(
        self, ui: Ui, box: Box, draft: Draft, on_change: Callable[[Draft], object]
    ) -> None:
        self._ui, self._rest, self._draft, self._on_change = ui, box, draft, on_change

    def draw(self) -> None:
        ui, draft, stakes = self._ui, self._draft, self._draft.stakes
        sides, mode = dict(enumerate(map(tr, SIDE_NAMES))), _mode(stakes)
        place = self._row(tr("On roll"))
        segmented(ui, "turn", place, tr("On roll"), sides, draft.turn, self._set_turn)
        for index, name in enumerate((tr("First die"), tr("Second die"))):
            choose = partial(self._set_die, index)
            segmented(ui, ("die", index), self._row(name), name, _FACES, draft.dice[index], choose)
        label = tr("Play for")
        segmented(ui, "mode", self._row(), label, _translated(_MODES), mode, self._set_mode)
        if mode is _SINGLE:
            toggle(ui, "tavla", self._row(), tr("Tavla"), stakes.variant == TAVLA, self._set_tavla)
        if mode is not _UNLIMITED:
            self._draw_score(stakes)
        if mode is _UNLIMITED:
            label = tr("Jacoby rule")
            toggle(ui, "jacoby", self._row(), label, stakes.jacoby, self._setter("jacoby"))
        if mode is not _SINGLE:
            cube = stakes.cube
            self._stepper(
                "cube",
                tr("Cube"),
                cube,
                cube // 2,
                2 * cube,
                range(1, MAX_CUBE + 1),
                self._set_cube,
            )
            on_owner, place = self._setter("owner"), self._row(tr("Owner"))
            segmented(ui, "owner", place, tr("Owner"), _translated(_OWNERS), stakes.owner, on_owner)
            doubled = tr("{side} has just doubled", side=sides[draft.turn])
            toggle(ui, "doubled", self._row(), doubled, draft.doubled, self._set_doubled)

    def _draw_score(self, stakes: Stakes) -> None:
        """With no cube, a length of 0 is a single game."""
        length, shortest = stakes.match_length, 0 if stakes.cubeless else 1
        rows = (
            (tr("Match to"), "match_length", range(shortest, max(length, MAX_MATCH_LENGTH) + 1)),
            (tr("Light has"), "my_score", range(length)),
            (tr("Dark has"), "their_score", range(length)),
        )
        for label, field, allowed in rows if length else rows[:1]:
            value = getattr(stakes, field)
            allowed = range(allowed.start, max(allowed.stop, value))
            self._stepper(field, label, value, value - 1, value + 1, allowed, self._setter(field))
        if not stakes.cubeless:
            words, change = tr("Crawford game"), self._setter("crawford")
            toggle(self._ui, "crawford", self._row(), words, stakes.crawford, change)

    def _row(self, label: str = "") -> Box:
        row, self._rest = self._rest.cut_top(_ROW, _GAP)
        if not label:
            return row
        words, row = row.cut_left(_LABEL_WIDTH, 4)
        self._ui.text(words, label, SMALL, self._ui.theme.muted)
        return row

    def _stepper(
        self,
        id: str,
        label: str,
        value: int,
        less: int,
        more: int,
        allowed: range,
        on_change: Callable[[int], object],
    ) -> None:
        row = self._row(label)
        shown = tr("One game") if id == "match_length" and not value else str(value)
        self._ui.text(row, shown, STRONG, align="centre")
        for place, name, icon, target in (
            (row.cut_left(44)[0], tr("{label}: less", label=label), "minus", less),
            (row.cut_right(44)[0], tr("{label}: more", label=label), "plus", more),
        ):
            go = partial(on_change, target)
            button(self._ui, (id, icon), place, name, go, icon=icon, enabled=target in allowed)

    def _setter(self, field: str) -> Callable[[object], object]:
        return lambda value: self._on_change(self._draft.with_stakes(**{field: value}))

    def _set_turn(self, turn: int) -> None:
        self._on_change(replace(self._draft, turn=turn))

    def _set_die(self, index: int, face: int) -> None:
        first, second = self._draft.dice
        dice = (first, face) if index else (face, second)
        self._on_change(replace(self._draft, dice=dice if face else (0, 0), doubled=False))

    def _set_mode(self, mode: Stakes) -> None:
        if mode is not _mode(self._draft.stakes):
            self._on_change(replace(self._draft, stakes=mode, doubled=False))

    def _set_tavla(self, is_on: bool) -> None:
        stakes = self._draft.stakes.under(TAVLA if is_on else STANDARD)
        length = stakes.match_length or TAVLA_MATCH.length * is_on
        self._on_change(replace(self._draft, stakes=replace(stakes, match_length=length)))

    def _set_cube(self, cube: int) -> None:
        """A cube that has been turned has an owner."""
        owner = self._draft.stakes.owner
        if owner is Owner.CENTRE:
            owner = Owner.THEIRS if self._draft.turn else Owner.MINE
        self._on_change(
            self._draft.with_stakes(cube=cube, owner=owner if cube > 1 else Owner.CENTRE)
        )

    def _set_doubled(self, doubled: bool) -> None:
        self._on_change(replace(self._draft, doubled=doubled, dice=(0, 0)))
