"""The hand-made evaluator's sum, term by term, for a position."""

import random
from typing import NamedTuple

from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.handcrafted import Term, handcrafted, terms, win_chance
from ai.coach.wording import percent
from games.backgammon.ids import parse_id
from games.backgammon.moves import Step
from games.backgammon.notation import move_text
from games.backgammon.position import START, Position
from games.backgammon.stakes import CUBELESS
from games.errors import InputError
from gui.boards.backgammon.view import BackgammonView
from gui.box import Box, clamp
from gui.clipboard import pasted_text
from gui.scene import Context, Scene
from gui.text import CAPTION, HEADING, NUMBER, SMALL, STRONG
from gui.theme import mix
from gui.ui import Control, Ui
from gui.widgets.buttons import button
from gui.widgets.page import page
from languages import number, tr
from languages.later import Words, said
from play.kits.backgammon.words import SIDE_NAMES

_LONGEST_BAR = 0.8


class _Turn(NamedTuple):
    """`position` is seen by `seat`, who is about to roll. `steps` led to it."""

    position: Position
    seat: int
    story: Words
    steps: tuple[Step, ...] = ()


class TermsScene(Scene):
    def __init__(self, app: Context) -> None:
        """It never begins from an unfinished game, because that would be unmarked help."""
        super().__init__(app)
        self._engine = Engine(handcrafted)
        self._dice = random.Random(0)
        self._board = BackgammonView(app)
        self._turns: list[_Turn] = []
        story = said("The opening position. Play a few turns to see the terms change.")
        self._show(_Turn(START, 0, story))

    def _show(self, turn: _Turn) -> None:
        self._turns.append(turn)
        self._board.show(turn.position, turn.seat)
        self._board.mark_move(1 - turn.seat, turn.steps)

    def _play_on(self) -> None:
        position, seat, *_ = self._turns[-1]
        low, high = sorted(self._dice.choices(range(1, 7), k=2))
        move = self._engine.quick_move(position, (high, low), CUBELESS)
        side = said(SIDE_NAMES[seat])
        if move.after.result():
            self._show(_Turn(START, 0, said("{side} won that game. Here is a new one.", side=side)))
        else:
            roll, played = f"{high}-{low}", move_text(move.steps)
            story = said("{side} rolled {roll}: {move}", side=side, roll=roll, move=played)
            self._show(_Turn(move.after.swapped(), 1 - seat, story, move.steps))

    def _go_back(self) -> None:
        self._turns.pop()
        self._show(self._turns.pop())

    def _paste(self) -> None:
        if not (text := pasted_text()).strip():
            raise InputError(tr("copy an XGID or a GNU Backgammon ID first"))
        situation = parse_id(text)
        if situation.position.result():
            raise InputError(tr("the game is over in this position"))
        seat = int(not situation.bottom_on_roll)
        self._show(_Turn(situation.position, seat, said("The position that you pasted.")))

    def draw(self, ui: Ui) -> None:
        turn = self._turns[-1]
        _, body = page(ui, tr("The hand-made evaluator"), self.back, tr("A weighted sum"))
        table, left = body.cut_right(440, 16)
        buttons, left = left.cut_bottom(46, 8)
        story, board = left.cut_bottom(26, 8)
        self._board.draw(ui, board)
        ui.text(story, str(turn.story), colour=ui.theme.muted, align="centre")
        back, on, paste = buttons.centred(560).columns(3, 8)
        may_go_back = len(self._turns) > 1
        label = tr("Take back")
        button(ui, "undo", back, label, self._go_back, icon="left", key="left", enabled=may_go_back)
        label = tr("Play a turn")
        button(ui, "play", on, label, self._play_on, "primary", icon="play", key="right space")
        tooltip = tr("An XGID or a GNU Backgammon ID")
        button(ui, "paste", paste, tr("Paste position"), self._paste, key="ctrl+v", tooltip=tooltip)
        ui.panel(table)
        _draw_sum(ui, table.inset(18, 16), terms(turn.position), tr(SIDE_NAMES[turn.seat]))


def _draw_sum(ui: Ui, box: Box, summed: list[Term], side: str) -> None:
    theme = ui.theme
    line, box = box.cut_top(26, 8)
    ui.text(line, tr("As {side} sees it, about to roll", side=side), HEADING)
    note, box = box.cut_bottom(20, 4)
    chance, box = box.cut_bottom(30)
    heads, *rows, last = box.rows(len(summed) + 2)
    titles = tr("AMOUNT"), tr("× WEIGHT"), tr("= TERM")
    for cell, text in zip(_cells(heads)[1:4], titles, strict=True):
        ui.text(cell, text, CAPTION, theme.muted, "right")
    for row, term in zip(rows, summed, strict=True):
        if ui.add(
            Control(term.name, row, tr(term.name), tooltip=tr(term.meaning), focusable=False)
        ).hovered:
            ui.rect(row.inset(-8, 1), theme.raised, 8)
        _draw_term(ui, row, term)
    total = sum(term.contribution for term in summed)
    ui.line((last.x, last.y), (last.right, last.y), theme.border, theme.line_width)
    name, _, _, value, bar = _cells(last)
    ui.text(name, tr("Sum"), STRONG)
    ui.text(value, _signed(total), STRONG._replace(aligned=True), align="right")
    _draw_bar(ui, bar, total)
    ui.text(chance, tr("{side}’s chance of winning", side=side), STRONG)
    ui.text(chance, percent(win_chance(total)), HEADING, theme.accent, "right")
    formula = tr("That is 1 / (1 + exp(−sum)). Point at a term for its meaning.")
    ui.text(note, formula, SMALL, theme.muted)


def _cells(row: Box) -> tuple[Box, ...]:
    bar, row = row.cut_right(52, 10)
    numbers, name = row.cut_right(222)
    return (name, *numbers.columns(3), bar)


def _draw_term(ui: Ui, row: Box, term: Term) -> None:
    ink = ui.theme.text if term.amount else ui.theme.muted
    name, amount, weight, value, bar = _cells(row)
    ui.text(name, tr(term.name), colour=ink)
    ui.text(amount, str(term.amount).replace("-", "−"), NUMBER, ink, "right")
    ui.text(weight, _signed(term.weight), NUMBER, ui.theme.muted, "right")
    ui.text(value, _signed(term.contribution) if term.amount else "0", NUMBER, ink, "right")
    _draw_bar(ui, bar, term.contribution)


def _draw_bar(ui: Ui, box: Box, value: float) -> None:
    middle, length = box.centre[0], clamp(abs(value) / _LONGEST_BAR) * box.w / 2
    ui.line((middle, box.y), (middle, box.bottom), mix(ui.theme.panel, ui.theme.muted, 0.4))
    bar = Box(middle if value > 0 else middle - length, box.centre[1] - 5, length, 10)
    ui.rect(bar, ui.theme.good if value > 0 else ui.theme.bad, 2)


def _signed(value: float) -> str:
    return number(value, "+z.2f").replace("-", "−")
