"""How backgammon looks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from games.backgammon.game import BackgammonState
from games.backgammon.match import TAVLA_MATCH, Action, Match, Rules
from games.backgammon.moves import Move
from games.backgammon.variants import NACKGAMMON, STANDARD, TAVLA
from gui.boards.backgammon.dice import dice_boxes
from gui.boards.backgammon.geometry import ASPECT, Geometry, sides_of
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.boards.backgammon.pieces import draw_checker, draw_die
from gui.boards.backgammon.thumbnail import paint_thumbnail
from gui.boards.face import LEAD, Change, Details, Editor, Face, RulePage
from gui.boards.stage import Stage
from gui.box import Box
from gui.canvas import Canvas
from gui.shell import Shell
from gui.text import SMALL, STRONG
from gui.theme import Colour, Theme
from gui.ui import Ui
from gui.widgets.buttons import segmented, toggle
from gui.widgets.meters import slider
from gui.widgets.page import field_row
from languages import phrase, tr, tr_in, tr_n
from play.kits.backgammon.kit import MAX_MATCH_LENGTH
from play.setup import Setup

_ONE_GAME, _MATCH, _UNLIMITED = Rules(), Rules(5, cube=True), Rules(0, cube=True)
_LENGTHS = {
    _ONE_GAME: phrase("One game"),
    _MATCH: phrase("Match"),
    TAVLA_MATCH: phrase("Tavla"),
    _UNLIMITED: phrase("Unlimited"),
}


class BackgammonFace(Face[Match, Action, Rules]):
    pitch = phrase("Race your checkers home")
    aspect, node_aspect, emblem_size, options_height = 1.5, ASPECT, 64, 357
    has_details = True

    @property
    def stage(self) -> type[Stage[Match, Action]]:
        from gui.boards.backgammon.stage import BackgammonStage

        return BackgammonStage

    @property
    def editor(self) -> type[Editor[Match, Action]]:
        from gui.boards.backgammon.editor import BackgammonEditor

        return BackgammonEditor

    @property
    def rule_pages(self) -> Sequence[RulePage]:
        from gui.boards.backgammon.rule_pages import PAGES

        return PAGES

    def details(
        self, app: Shell, state: Match, played: Action, known: Any = None
    ) -> Details[Action]:
        from gui.boards.backgammon.details import MatchDetails

        return MatchDetails(app, state, played, known)

    def draw_token(self, canvas: Canvas, box: Box, seat: int) -> None:
        draw_checker(canvas, box.centre, min(box.w, box.h) / 2, seat)

    def colours(self, theme: Theme) -> tuple[Colour, Colour]:
        return theme.board.checkers

    def draw_lead(self, canvas: Canvas, row: Box, state: Match, seat: int) -> Box:
        lead, rest = row.cut_left(2 * LEAD + 3, 10)
        if not state.dice:
            self.draw_token(canvas, lead.centred(LEAD, LEAD), seat)
        for box, face in zip(lead.columns(2, 3), sorted(state.dice or ())[::-1], strict=False):
            draw_die(canvas, box.fitted(1), face, seat)
        return rest

    def draw_showpiece(self, canvas: Canvas, box: Box, setup: Setup[Rules], near: int = 0) -> None:
        board = Geometry(box, near, clockwise=False)
        draw_board(canvas, board)
        draw_checkers(canvas, board, sides_of(setup.rules.variant.start, 0))
        for place, value in zip(dice_boxes(board, near, 2), (5, 3), strict=True):
            draw_die(canvas, place, value, near)

    def draw_thumbnail(self, canvas: Canvas, box: Box, state: Match, near: int = 0) -> None:
        paint_thumbnail(canvas, box, state.position, state.turn, near)

    def draw_node(self, canvas: Canvas, box: Box, root: BackgammonState, last: Any) -> None:
        steps = last.steps if isinstance(last, Move) else ()
        paint_thumbnail(canvas, box, root.position, int(not root.first_on_roll), last=steps)

    def draw_emblem(self, canvas: Canvas, box: Box, state: Match, winner: int | None) -> None:
        seats = (0, 1) if winner is None else (winner,)
        for place, seat in enumerate(seats):
            centre = box.moved((place - (len(seats) - 1) / 2) * box.w, 0).centre
            draw_checker(canvas, centre, box.w / 2 - 3, seat)

    def draw_options(self, ui: Ui, box: Box, setup: Setup[Rules], change: Change) -> None:
        rules = setup.rules
        chosen = _MATCH if rules.length else _UNLIMITED if rules.cube else _ONE_GAME
        chosen = TAVLA_MATCH if rules.variant == TAVLA else chosen

        def amend(**changes: Any) -> None:
            change(rules=replace(rules, **changes))

        def choose_length(usual: Rules) -> None:
            if usual is not chosen:
                keeps_start = TAVLA_MATCH not in (usual, chosen)
                change(rules=replace(usual, variant=rules.variant) if keeps_start else usual)

        def switch(row: Box, label: str, name: str, why: str, values: Any = (False, True)) -> None:
            is_on = getattr(rules, name) == values[1]
            toggle(ui, name, row, label, is_on, lambda on: amend(**{name: values[on]}), tooltip=why)

        row, box = field_row(ui, box, tr("Length"))
        names = {usual: tr(name) for usual, name in _LENGTHS.items()}
        segmented(ui, "length", row, tr("Length"), names, chosen, choose_length)
        rows = iter(box.moved(0, -4).cut_top(175)[0].rows(5, 2))
        first = next(rows)
        if rules.length:
            words, track = first.cut_left(116, 4)
            ui.text(words, tr_n("To {count} point", "To {count} points", rules.length), STRONG)
            slider(
                ui,
                "points",
                track,
                tr_in("score", "Points"),
                rules.length,
                1,
                MAX_MATCH_LENGTH,
                lambda to: amend(length=int(to)),
            )
        if chosen is TAVLA_MATCH:
            about = tr(
                "The Turkish match, with no cube. A gammon (mars) counts 2, and nothing counts "
                "more. The winner of a game starts the next."
            )
            top, *_ = islice(rows, 3)
            ui.paragraph(top._replace(h=3 * top.h).inset(0, 4), about, SMALL, ui.theme.muted)
        elif rules.length:
            why = tr("Either side may offer to double the stakes.")
            switch(next(rows), tr("Doubling cube"), "cube", why)
            why = tr(
                "No doubling in the game after a player first comes within a point of winning."
            )
            if rules.cube:
                switch(next(rows), tr("Crawford rule"), "crawford", why)
        elif rules.cube:
            why = tr("Gammons count only once the cube has been turned.")
            switch(first, tr("Jacoby rule"), "jacoby", why)
            why = tr("Whoever is doubled may double again at once, and keep the cube.")
            switch(next(rows), tr("Beavers and raccoons"), "beavers", why)
        else:
            ui.text(first, tr("No doubling cube. The simplest way to play."), SMALL, ui.theme.muted)
        why = tr("Each side starts with four checkers back instead of two, for a longer fight.")
        if chosen is not TAVLA_MATCH:
            switch(next(rows), tr("Nackgammon start"), "variant", why, (STANDARD, NACKGAMMON))
        if not setup.is_demo:
            toggle(
                ui,
                "real dice",
                next(rows),
                tr("Enter real dice by hand"),
                setup.manual_dice,
                lambda on: change(manual_dice=on),
                tooltip=tr("Roll your own dice for both sides, and tell Plyboard what they show."),
            )
