"""The list of levels, each with a description, and a row for a custom opponent."""

from collections.abc import Callable
from functools import partial

from ai.opponent import Custom, Opponent
from gui.box import Box
from gui.scenes.new_game.custom import CustomDialog, describe
from gui.shell import Shell
from gui.text import BODY, HEADING, SMALL, STRONG
from gui.theme import mix
from gui.ui import Control, Role, Ui
from languages import tr, tr_in
from play.kit import Kit
from play.setup import Seat


def draw_opponents(
    ui: Ui,
    box: Box,
    app: Shell,
    kit: Kit,
    chosen: Seat,
    on_choose: Callable[[Opponent], object],
) -> None:
    custom = chosen if isinstance(chosen, Custom) else None
    levels = kit.analyst.levels
    *rows, last = box.rows(len(levels) + 1, 6 if box.h > 50 * len(levels) + 50 else 0)
    for rank, (row, level) in enumerate(zip(rows, levels, strict=True), start=1):
        choose, sentence = partial(on_choose, level), tr(levels[level])
        label = tr(level.title)
        mark = _draw_row(ui, Control(level, row, label, choose), sentence, level is chosen)
        ui.shortcut(str(rank), tr(level.title), choose)
        _draw_strength(ui, mark, rank, len(levels))

    def customise() -> None:
        app.open_dialog(CustomDialog(app, kit, custom or Custom(), on_choose))

    sentence = tr("Choose the algorithm, the evaluator and the limit.")
    sentence = describe(kit.analyst, custom) if custom else sentence
    label = tr_in("player", "Custom")
    mark = _draw_row(ui, Control("custom", last, label, customise), sentence, bool(custom))
    ui.icon("settings", mark.centre, ui.theme.accent, 24)


def _draw_row(ui: Ui, control: Control, sentence: str, is_chosen: bool) -> Box:
    """Returns the room for its emblem."""
    theme, box = ui.theme, control.box
    control.role, control.chosen = Role.CHOICE, is_chosen
    ui.add(control)
    if is_chosen:
        ui.rect(box, theme.selected, 12)
        ui.rect(box, theme.accent, 12, 1.5)
        ui.icon("check", (box.right - 24, box.centre[1]), theme.accent)
    elif control.hovered:
        ui.rect(box, theme.raised, 12)
    ui.focus_ring(control, box, 12)
    mark, words = box.inset(14, 0).cut_left(34, 14)
    roomy = box.h > 76 and box.w > 640
    name, detail = words.cut_right(26)[1].centred(h=50 if roomy else min(42, box.h - 8)).rows(2)
    ui.text(name, control.label, HEADING if roomy else STRONG)
    ui.text(detail, sentence, BODY if roomy else SMALL, theme.muted)
    return mark


def _draw_strength(ui: Ui, box: Box, rank: int, count: int) -> None:
    """Rising bars, as many of them lit as the level's rank."""
    unlit = mix(ui.theme.panel, ui.theme.muted, 0.28)
    for index, bar in enumerate(box.centred(32, 24).columns(count, 3)):
        colour = ui.theme.accent if index < rank else unlit
        ui.rect(bar.cut_bottom(8 + 16 * index / (count - 1))[0], colour, 1.5)
