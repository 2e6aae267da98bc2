"""The ladder of levels, which shows who has been beaten, a custom opponent, and the styles."""

from collections.abc import Callable, Mapping
from functools import partial

from ai.opponent import STYLED_LEVELS, Custom, Level, Opponent, Style, Styled, level_of
from gui.box import Box
from gui.scenes.new_game.custom import CustomDialog, describe
from gui.shell import Shell
from gui.text import BODY, CAPTION, HEADING, SMALL, STRONG
from gui.ui import Control, Role, Ui
from gui.widgets.buttons import segmented
from gui.widgets.emblems import ANIMALS, draw_emblem
from languages import capitals, tr, tr_in
from play.history.library import LevelRecord
from play.kit import Kit
from play.setup import Seat

_Choose = Callable[[Opponent], object]


def draw_opponents(
    ui: Ui,
    box: Box,
    app: Shell,
    kit: Kit,
    chosen: Seat,
    on_choose: _Choose,
    records: Mapping[tuple[str, Level], LevelRecord],
) -> None:
    custom = chosen if isinstance(chosen, Custom) else None
    style = chosen.style if isinstance(chosen, Styled) else None
    levels = kit.analyst.levels
    if kit.styles:
        row, box = box.cut_bottom(34, 6)
        _draw_styles(ui, row, kit, level_of(chosen), style, on_choose)
    *rows, last = box.rows(len(levels) + 1, 6 if box.h > 50 * len(levels) + 50 else 0)
    for rank, (row, level) in enumerate(zip(rows, levels, strict=True), start=1):
        control = Control(level, row, tr(level.title), partial(on_choose, _styled(level, style)))
        line = _draw_row(ui, control, level, tr(levels[level]), level is level_of(chosen))
        ui.shortcut(str(rank), control.label, control.on_click)
        if record := records.get((kit.name, level)):
            line = _draw_record(ui, line, control, record)
        ui.text(line, tr(ANIMALS[level]), BODY, ui.theme.muted)

    def customise() -> None:
        app.open_dialog(CustomDialog(app, kit, custom or Custom(), on_choose))

    sentence = tr("Choose the algorithm, the evaluator and the limit.")
    sentence = describe(kit.analyst, custom) if custom else sentence
    label = tr_in("player", "Custom")
    _draw_row(ui, Control("custom", last, label, customise), Custom(), sentence, bool(custom))


def _styled(level: Level, style: Style | None) -> Opponent:
    return Styled(level, style) if style and level in STYLED_LEVELS else level


def _draw_styles(
    ui: Ui, box: Box, kit: Kit, level: Level | None, style: Style | None, on_choose: _Choose
) -> None:
    if level is None or level not in STYLED_LEVELS:
        note = tr("The levels below Master can also have a style.")
        ui.text(box.inset(8, 0), note, SMALL, ui.theme.muted)
        return
    label = tr("Style")
    caption, box = box.cut_left(ui.text_width(capitals(label), CAPTION), 10)
    ui.text(caption, capitals(label), CAPTION, ui.theme.muted)
    names = {None: tr("Balanced")} | {one: tr(one.title) for one in kit.styles}
    segmented(ui, "style", box, label, names, style, lambda one: on_choose(_styled(level, one)))


def _draw_row(ui: Ui, control: Control, seat: Seat, sentence: str, is_chosen: bool) -> Box:
    """Returns the room beside its name."""
    theme, box = ui.theme, control.box
    control.role, control.chosen = Role.CHOICE, is_chosen
    ui.add(control)
    if is_chosen:
        ui.rect(box, theme.selected, 12)
        ui.rect(box, theme.accent, 12, 1.5)
        ui.icon("check", (box.right - 22, box.centre[1]), theme.accent)
    elif control.hovered:
        ui.rect(box, theme.raised, 12)
    ui.focus_ring(control, box, 12)
    mark, words = box.inset(8, 0).cut_left(min(box.h * 0.86, 58), 12)
    draw_emblem(ui, mark, seat)
    roomy = box.h > 68 and box.w > 640
    line, detail = words.cut_right(32)[1].centred(h=50 if roomy else min(42, box.h - 5)).rows(2)
    type_style = HEADING if roomy else STRONG
    name, line = line.cut_left(ui.text_width(control.label, type_style), 10)
    ui.text(name, control.label, type_style)
    ui.text(detail, sentence, BODY if roomy else SMALL, theme.muted)
    return line


def _draw_record(ui: Ui, line: Box, control: Control, record: LevelRecord) -> Box:
    """Marks a beaten level at the end of the line, and returns the rest of the line."""
    control.tooltip = tr(
        "Won: {won} (with help: {won_with_help}). Lost: {lost}. Drawn: {drawn}.", **record._asdict()
    )
    if not record.won:
        return line
    if record.won > record.won_with_help:
        words, icon, colour = tr("Beaten"), "star", ui.theme.accent
    else:
        words, icon, colour = tr("Beaten with help"), "empty star", ui.theme.muted
    mark, line = line.cut_right(18, 5)
    place, line = line.cut_right(ui.text_width(words, SMALL), 8)
    ui.icon(icon, mark.centre, colour, 17)
    ui.text(place, words, SMALL, colour)
    return line
