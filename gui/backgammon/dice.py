"""Are the dice fair? The proof, the statistics, and how much of the result was luck."""

from functools import partial

from gui.boards.backgammon.pieces import draw_die
from gui.boards.registry import FACES
from gui.box import Box
from gui.canvas import Align
from gui.clipboard import copy_text
from gui.scene import Context, Scene
from gui.scenes.game.consent import ask_before_help
from gui.scenes.review.running import RunningReview
from gui.text import BODY, CAPTION, HEADING, SMALL, SMALL_NUMBER, STRONG, Style
from gui.theme import mix
from gui.ui import Control, Ui
from gui.widgets.buttons import button
from gui.widgets.meters import progress_bar
from gui.widgets.page import page
from languages import number, tr, tr_in, tr_n
from play.dice import fingerprint, in_groups
from play.kits.backgammon.dice_script import dice_script, rolls_of
from play.kits.backgammon.dice_statistics import Count, Statistics, statistics
from play.record import Record
from play.review.opening import subject_of
from play.review.ratings import luck_text, split_text

_ROOMY_PROOF, _ROOMY_TABLE = 460, 360
_DIGITS_A_LINE = 32
_DIGITS = Style(12.5, aligned=True)
_ROLLS_SHOWN = 36


class DiceScene(Scene):
    def __init__(self, app: Context, source: Record | RunningReview) -> None:
        super().__init__(app)
        review = RunningReview(app, subject_of(source)) if isinstance(source, Record) else source
        self._review, self._subject = review, review.subject
        transcript = review.subject.transcript
        assert transcript
        self._statistics = [statistics(transcript, seat) for seat in (0, 1)]
        record = review.subject.record
        games = rolls_of(record) if record else {}
        self._rolls = " ".join(games.get(1, [])[:_ROLLS_SHOWN])
        self._has_result = any(game.winner is not None for game in transcript.games)

    def enter(self) -> None:
        if self._has_result:
            self._review.resume()

    def leave(self) -> None:
        self._review.pause()

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("The dice"), self.back, self._subject.title, width=1180)
        body = body.cut_top(min(body.h, 640))[0]
        record = self._subject.record
        if record and not record.setup.manual_dice:
            proof, body = body.cut_left(body.w * 0.42, 16)
            self._draw_proof(ui, proof, record)
        lines = self._split_lines(ui, body.w - 36)
        height = max(1, len(lines)) * ui.line_height() + 2 * ui.line_height(SMALL) + 66
        luck, table = body.cut_bottom(height, 12)
        self._draw_statistics(ui, table)
        self._draw_luck(ui, luck, lines)

    def _draw_proof(self, ui: Ui, box: Box, record: Record) -> None:
        ui.panel(box)
        heading, box = box.inset(18, 16).cut_top(26, 6)
        ui.text(heading, tr("Nobody can steer these dice"), HEADING)
        if box.h < _ROOMY_PROOF:
            buttons, box = box.cut_bottom(40, 8)
            copy, replay = buttons.cut_left(40, 8)
        else:
            buttons, box = box.cut_bottom(2 * 40 + 8, 8)
            copy, replay = buttons.rows(2, 8)
        box = _draw_step(
            ui,
            box,
            tr("1. The fingerprint"),
            tr(
                "Every roll follows from a secret seed, drawn before the game. No other seed "
                "has this fingerprint."
            ),
        )
        words = tr("Copy the fingerprint"), tr("Copied the fingerprint")
        box = self._draw_digits(ui, "fingerprint", box, fingerprint(record.seed), *words)
        if record.finished:
            box = _draw_step(ui, box, tr("2. The seed"), tr("The game is over, so here it is."))
            box = self._draw_digits(
                ui, "seed", box, record.seed, tr("Copy the seed"), tr("Copied the seed")
            )
        else:
            hidden = tr(
                "It appears here when the match is over: it would give away the next rolls."
            )
            box = _draw_step(ui, box, tr("2. The seed"), hidden).cut_top(6)[1]
        how = tr("A short Python script turns the seed into the fingerprint and every roll.")
        box = _draw_step(ui, box, tr("3. Check without Plyboard"), how)
        began = tr("The rolls began: {rolls}", rolls=self._rolls)
        if self._rolls and box.h >= ui.paragraph_height(began, box.w, SMALL):
            ui.paragraph(box, began, SMALL)
        script = partial(self._copy_script, record)
        label, enabled = tr("Copy the script"), record.finished
        button(ui, "script", copy, label, script, icon="copy", key="ctrl+c", enabled=enabled)
        button(
            ui,
            "replay",
            replay,
            tr("Replay with the dice swapped"),
            lambda: ask_before_help(
                self.app, partial(self.app.go.game, record.with_dice_swapped())
            ),
            "primary",
            icon="swap",
            tooltip=tr("Each side gets the rolls that the other had"),
            enabled=record.finished,
        )

    def _draw_digits(self, ui: Ui, id: str, box: Box, digits: str, label: str, copied: str) -> Box:
        lines = [digits[at : at + _DIGITS_A_LINE] for at in range(0, len(digits), _DIGITS_A_LINE)]
        field, rest = box.cut_top(20 * len(lines) + 16, 12)
        ui.rect(field, ui.theme.raised, 10)
        copy, words = field.cut_right(36, 4)
        action = partial(self._copy, digits, copied)
        button(ui, id, copy.centred(h=36), label, action, "quiet", icon="copy")
        rows = words.cut_left(12)[1].inset(0, 8).rows(len(lines))
        for row, line in zip(rows, lines, strict=True):
            ui.text(row, in_groups(line), _DIGITS)
        return rest

    def _copy_script(self, record: Record) -> None:
        self._copy(dice_script(record), tr("Copied the script"))

    def _copy(self, text: str, copied: str) -> None:
        copy_text(text)
        self.app.toast(copied)

    def _draw_statistics(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        margin, gap, line = (16, 9, 24) if box.h >= _ROOMY_TABLE else (10, 3, 20)
        heading, box = box.inset(18, margin).cut_top(26, gap)
        ui.text(heading, tr("What each side rolled"), HEADING)
        note, box = box.cut_bottom(2 * ui.line_height(SMALL), gap)
        tallest = max(
            max(face.seen, face.expected) for one in self._statistics for face in one.faces
        )
        for seat, column in enumerate(box.columns(2, 28)):
            name, column = column.cut_top(24, gap)
            piece, name = name.cut_left(18, 8)
            FACES[self._subject.kit.name].draw_token(ui, piece, seat)
            rolls, name = name.cut_right(70, 4)
            ui.text(name, self._subject.names[seat], STRONG)
            count = self._statistics[seat].rolls
            many = tr_n("{count} roll", "{count} rolls", count) if count else tr("no rolls")
            ui.text(rolls, many, SMALL, ui.theme.muted, "right")
            table, chart = column.cut_bottom(4 * line, gap)
            _draw_faces(ui, chart, self._statistics[seat], seat, tallest)
            _draw_counts(ui, table, self._statistics[seat], seat)
        ui.paragraph(note, self._verdict(), SMALL, ui.theme.muted)

    def _verdict(self) -> str:
        counts = [count for one in self._statistics for count in one.counts]
        unusual = sum(count.is_unusual for count in counts)
        if not any(one.rolls for one in self._statistics):
            return tr("No dice have been rolled yet.")
        marks = tr("Lines mark what fair dice give on average.")
        total = len(counts)
        if not unusual:
            return marks + " " + tr("All {total} counts are within the usual range.", total=total)
        return (
            marks
            + " "
            + tr(
                "Unusual (!): {unusual} of {total}. By chance, up to 1 in 20 are.",
                unusual=unusual,
                total=total,
            )
        )

    def _split_lines(self, ui: Ui, width: float) -> tuple[str, ...]:
        """Splits the text into lines. They may be slightly too long: `ui.text` shrinks them."""
        if not (split := self._review.split):
            return ()
        return ui.wrap(split_text(split, self._subject.short_names), width, Style(14))

    def _draw_luck(self, ui: Ui, box: Box, split_lines: tuple[str, ...]) -> None:
        ui.panel(box)
        heading, box = box.inset(18, 14).cut_top(26, 6)
        ui.text(heading, tr("Luck or skill?"), HEADING)
        split, names = self._review.split, self._subject.short_names
        if split:
            result = tr_n(
                "Result: {name} by {count} point",
                "Result: {name} by {count} points",
                abs(split.result),
                name=names[split.result < 0],
            )
            result = result if split.result else tr("Result: level")
            ui.text(heading.cut_left(150)[1], result, SMALL, ui.theme.muted, "right")
            place, box = box.cut_top(len(split_lines) * ui.line_height(), 4)
            for row, line in zip(place.rows(len(split_lines)), split_lines, strict=True):
                ui.text(row, line)
            for word, row in zip(("lucky", "unlucky"), box.rows(2), strict=True):
                ui.text(row, luck_text(self._review.decisions, names, word), SMALL, ui.theme.muted)
        elif self._has_result:
            progress_bar(ui, box.centred(h=8), self._review.share)
        else:
            ui.paragraph(box, tr("This is added up once a game is finished."), BODY, ui.theme.muted)


def _draw_step(ui: Ui, box: Box, title: str, text: str) -> Box:
    heading, box = box.cut_top(22, 2)
    ui.text(heading, title, STRONG)
    return box.cut_top(ui.paragraph(box, text, SMALL, ui.theme.muted), 6)[1]


def _draw_faces(ui: Ui, box: Box, rolled: Statistics, seat: int, tallest: float) -> None:
    colour = (ui.theme.first, ui.theme.second)[seat]
    for face, (column, count) in enumerate(zip(box.columns(6, 8), rolled.faces, strict=True), 1):
        tooltip = tr(
            "{face}s: {seen} rolled, {expected:.1f} expected",
            face=face,
            seen=count.seen,
            expected=count.expected,
        )
        label = tr("{face}s", face=face)
        ui.add(Control((seat, face), column, label, tooltip=tooltip, focusable=False))
        die, column = column.cut_bottom(24, 6)
        draw_die(ui, die.centred(24, 24), face, seat)
        track = column.cut_top(20)[1].centred(w=34)
        bar = track.cut_bottom(max(2, track.h * count.seen / (tallest or 1)))[0]
        ui.rect(bar, mix(ui.theme.panel, colour, 0.8), 4)
        level = track.bottom - track.h * count.expected / (tallest or 1)
        ui.rect(Box(track.x - 3, level - 1, track.w + 6, 2), ui.theme.text)
        _draw_seen(ui, Box(column.x, min(bar.y, level) - 20, column.w, 18), count, "centre")


def _draw_counts(ui: Ui, box: Box, rolled: Statistics, seat: int) -> None:
    counts = {
        tr_in("rolls", "Doubles"): rolled.doubles,
        tr("Pips"): rolled.pips,
        tr("Bar entries"): rolled.entries,
    }
    heading, *rows = (_cells(row) for row in box.rows(len(counts) + 1))
    ui.text(heading[1], tr("Rolled"), CAPTION, ui.theme.muted, "right")
    ui.text(heading[2], tr("Expected"), CAPTION, ui.theme.muted, "right")
    for (label, seen, expected), (name, count) in zip(rows, counts.items(), strict=True):
        if count is rolled.entries:
            tooltip = tr_n(
                "Of {count} roll from the bar, those that came in",
                "Of {count} rolls from the bar, those that came in",
                rolled.rolls_from_bar,
            )
            ui.add(Control((seat, "entries"), label, name, tooltip=tooltip, focusable=False))
        ui.text(label, name, SMALL)
        _draw_seen(ui, seen, count, "right")
        ui.text(expected, number(count.expected, ".1f"), SMALL_NUMBER, ui.theme.muted, "right")


def _cells(row: Box) -> tuple[Box, Box, Box]:
    expected, row = row.cut_right(72, 4)
    seen, label = row.cut_right(52)
    return label, seen, expected


def _draw_seen(ui: Ui, box: Box, count: Count, align: Align) -> None:
    colour = ui.theme.warning if count.is_unusual else ui.theme.text
    ui.text(box, f"{count.seen}{' !' * count.is_unusual}", SMALL_NUMBER, colour, align)
