"""The end of a game: who won and how, the dice's seed, and what to do next."""

import math
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from games.backgammon.match import Call, Match
from gui import routes
from gui.box import Box
from gui.scenes.game.stage import draw_token
from gui.text import BODY, SMALL, Style
from gui.theme import faded
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Choice, Dialog
from play.commentary import verdict
from play.dice import in_groups
from play.record import Record

if TYPE_CHECKING:
    from gui.scenes.game.scene import GameScene

_HEADLINE = Style(30, "Bold")
_SCORE = Style(26, "Bold")
_CONFETTI = 70
_CONFETTI_SECONDS = 1.8


def _winner(record: Record) -> int | None:
    state = record.state
    if isinstance(state, Match) and state.result and not record.finished:
        return state.result.winner
    return record.winner


def result_sound(record: Record) -> str:
    if (winner := _winner(record)) is None:
        return "draw"
    return "win" if record.setup.seats[winner] is None else "lose"


class ResultDialog(Dialog):
    width = 520

    def __init__(self, scene: "GameScene") -> None:
        record = self._record = scene.record
        self._headline, message = verdict(record)
        self._opened = scene.app.clock()
        is_match = isinstance(record.state, Match)
        self._shows_seed = is_match and record.finished and not record.setup.manual_dice
        choices = [Choice("Review", partial(routes.review, scene.app, record))]
        if self._shows_seed:
            swap = partial(scene.play_again, record.with_dice_swapped())
            choices.append(Choice("Replay with dice swapped", swap))
        if record.finished:
            choices.append(Choice("Rematch", partial(scene.play_again, record.rematch()), True))
        else:
            if isinstance(record.state, Match) and record.state.rules.unlimited:
                choices.append(Choice("End session", partial(scene.act, Call.END_SESSION)))
            choices.append(Choice("Next game", partial(scene.act, Call.NEXT_GAME), True))
        super().__init__(scene.app, "", message, choices)

    @property
    def _running_match(self) -> Match | None:
        state = self._record.state
        return state if isinstance(state, Match) and not state.rules.single_game else None

    def body_height(self, ui: Ui, width: float) -> float:
        extras = 54 * bool(self._running_match) + 26 * bool(self._record.assisted)
        return 84 + super().body_height(ui, width) + extras + 70 * self._shows_seed

    def draw_body(self, ui: Ui, box: Box) -> None:
        theme, record = ui.theme, self._record
        # The emblem rises into the dialog's title row, which is empty.
        emblem = Box.around((box.centre[0], box.y - 6), 64, 64)
        self._draw_emblem(ui, emblem)
        headline, box = box.cut_top(36)[1].cut_top(42, 6)
        ui.text(headline, self._headline, _HEADLINE, align="centre")
        box = box.cut_top(ui.paragraph(box, self.message, BODY, theme.muted, "centre"))[1]
        if match := self._running_match:
            row, box = box.cut_top(14)[1].cut_top(40)
            _draw_score(ui, row, match, record.setup.names)
        if record.assisted:
            row, box = box.cut_top(6)[1].cut_top(20)
            helps = ", ".join(sorted(assist.value for assist in record.assisted))
            ui.text(row, f"Assisted: {helps}", SMALL, theme.muted, "centre")
        if self._shows_seed:
            self._draw_seed(ui, box.cut_bottom(52)[0])
        if result_sound(record) == "win" and self.app.settings.current.speed.scale:
            _draw_confetti(ui, emblem, ui.now - self._opened)

    def _draw_emblem(self, ui: Ui, box: Box) -> None:
        winner = _winner(self._record)
        seats = (0, 1) if winner is None else (winner,)
        for place, seat in enumerate(seats):
            spot = box.moved((place - (len(seats) - 1) / 2) * box.w, 0)
            draw_token(ui, spot.inset(3), seat, isinstance(self._record.state, Match))

    def _draw_seed(self, ui: Ui, box: Box) -> None:
        ui.rect(box, ui.theme.raised, 10)
        link, words = box.inset(12, 7).cut_right(116, 8)
        caption, seed = words.rows(2)
        ui.text(caption, "The seed of these dice was", SMALL, ui.theme.muted)
        ui.text(seed, in_groups(self._record.seed), SMALL)
        check = partial(routes.dice, self.app, self._record)
        button(ui, link.moved(5, 0), "Check dice", check, key="d")


def _draw_score(ui: Ui, box: Box, match: Match, names: tuple[str, str]) -> None:
    score = f"{match.score[0]} – {match.score[1]}"
    side = (box.w - ui.text_width(score, _SCORE)) / 2 - 18
    ui.text(box.cut_left(side)[0], names[0], align="right")
    ui.label(box.centre, score, _SCORE)
    ui.text(box.cut_right(side)[0], names[1])


def _draw_confetti(ui: Ui, source: Box, age: float) -> None:
    if age >= _CONFETTI_SECONDS:
        return
    ui.animate()
    theme, random = ui.theme, Random(0)
    colours = (theme.accent, theme.good, theme.second, theme.board.mark)
    flown = 1 - math.exp(-3.2 * age)
    for piece in range(_CONFETTI):
        angle, reach = random.uniform(0, math.tau), random.uniform(70, 330)
        x = source.centre[0] + math.cos(angle) * reach * flown
        y = source.centre[1] + math.sin(angle) * reach * flown * 0.6 + 55 * age**2
        opacity = min(1, 2 * (1 - age / _CONFETTI_SECONDS))
        ui.circle((x, y), 2.5 + piece % 3, faded(colours[piece % len(colours)], opacity))
