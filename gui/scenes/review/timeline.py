"""The review's win-chance graph, with the controls that move through a match."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from ai.coach.grades import Decision
from ai.coach.wording import percent
from gui.box import Box
from gui.scenes.review.marks import grade_colour
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import button, with_key
from gui.widgets.graph import Dot, GraphLine, line_graph
from languages import phrase, tr, tr_in
from play.review.subject import Subject

_game_of = attrgetter("game")


def timeline_height(room: float) -> float:
    return max(104, room * 0.2)


def draw_timeline(
    ui: Ui,
    box: Box,
    subject: Subject,
    moves: Sequence[Decision],
    selected: int,
    people: Sequence[int],
    on_select: Callable[[int], object],
) -> None:
    """The graph spans one game. It has the first person's chances, and each person's errors."""
    ui.panel(box)
    if not moves:
        return
    number, seat = moves[selected].game, people[0]
    first = bisect_left(moves, number, key=_game_of)
    end = bisect_right(moves, number, key=_game_of)
    chances = {n: abs(seat - moves[n].chance) for n in range(first, end)}
    row, graph = box.inset(14, 6).cut_top(30)
    following = selected + 1 if selected + 1 < len(moves) else None
    steps = [
        (tr("Next move"), "forward", "right", following),
        (tr("Previous move"), "back", "left", selected - 1 if selected else None),
    ]
    if subject.game_count > 1:
        steps.insert(0, (tr("Next game"), "last", "pagedown", end if end < len(moves) else None))
        steps.append((tr("Previous game"), "first", "pageup", _start_of_game_before(moves, first)))
    for label, icon, key, target in steps:
        place, row = row.cut_right(32, 4)
        go = partial(on_select, selected if target is None else target)
        tip = with_key(label, key)
        enabled = target is not None
        button(ui, key, place, label, go, "quiet", icon=icon, tooltip=tip, enabled=enabled)
        ui.shortcut(key, label, go)  # Bound even at the end, or it would move the focus.
    name, chance = subject.short_names[seat], percent(chances[selected])
    outlook = name.says(phrase("{chance} for you"), phrase("{chance} for {name}"), chance=chance)
    if subject.kit.has_dice:  # In other games the graph only says who is ahead.
        words, row = row.cut_left(min(row.w * 0.6, ui.text_width(outlook, STRONG)), 14)
        ui.text(words, outlook, STRONG)
    ui.text(row, subject.game_text(number), SMALL, ui.theme.muted)
    line_graph(
        ui,
        "graph",
        graph,
        tr("Win chance"),
        [GraphLine(list(chances.items()), ui.theme.accent, fill_to=0.5)],
        (first, end - 1),
        (0, 1),
        y_ticks={0: tr_in("graph", "Loss"), 0.5: tr_in("graph", "Even"), 1: tr_in("graph", "Win")},
        dots=[
            Dot(n, chance, grade_colour(ui.theme, moves[n].grade))
            for n, chance in chances.items()
            if moves[n].is_error and moves[n].seat in people
        ],
        cursor=selected,
        on_scrub=on_select,
    )


def _start_of_game_before(moves: Sequence[Decision], first: int) -> int | None:
    return bisect_left(moves, moves[first - 1].game, key=_game_of) if first else None
