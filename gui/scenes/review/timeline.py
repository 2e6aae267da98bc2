"""The review's win-chance graph, with the controls that move through a match."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from ai.coach.wording import counted, percent
from ai.review.decision import Decision
from gui.box import Box
from gui.scenes.review.marks import grade_colour
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.graph import Dot, Series, line_graph
from play.reviewing import Subject


def timeline_height(room: float) -> float:
    return max(126, room * 0.21)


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
    row, graph = box.inset(14, 8).cut_top(32, 2)
    steps = {
        "Next game": ("last", "pagedown", end if end < len(moves) else None),
        "Next move": ("forward", "right", selected + 1 if selected + 1 < len(moves) else None),
        "Previous move": ("back", "left", selected - 1 if selected else None),
        "Previous game": ("first", "pageup", _start_of_game_before(moves, first)),
    }
    several_games = subject.transcript is not None and len(subject.transcript.games) > 1
    for label, (icon, key, target) in steps.items():
        if several_games or "move" in label:
            place, row = row.cut_right(32, 4)
            go = partial(on_select, target or 0)
            button(
                ui, place, label, go, kind="quiet", icon=icon, key=key, enabled=target is not None
            )
    name = subject.short_names[seat]
    outlook = f"{percent(chances[selected])} for {'you' if name == 'You' else name}"
    words, row = row.cut_left(min(row.w / 2, ui.text_width(outlook, STRONG)), 14)
    ui.text(words, outlook, STRONG)
    ui.text(row, _game_text(subject, number), SMALL, ui.theme.muted)
    line_graph(
        ui,
        graph,
        "Win chance",
        [Series(list(chances.items()), ui.theme.accent, fill_to=0.5)],
        (first, end - 1),
        (0, 1),
        y_ticks={0: "Loss", 0.5: "Even", 1: "Win"},
        dots=[
            Dot(n, chance, grade_colour(ui.theme, moves[n].grade))
            for n, chance in chances.items()
            if moves[n].is_error and moves[n].seat in people
        ],
        cursor=selected,
        on_scrub=on_select,
    )


def _game_of(decision: Decision) -> int:
    return decision.game


def _start_of_game_before(moves: Sequence[Decision], first: int) -> int | None:
    return bisect_left(moves, moves[first - 1].game, key=_game_of) if first else None


def _game_text(subject: Subject, number: int) -> str:
    if not subject.transcript:
        return "A draw counts as half a win"
    games = subject.transcript.games
    game, parts = games[number], []
    if len(games) > 1:
        parts.append("Game {} of {}, at {}–{}".format(number + 1, len(games), *game.start.score))
    if game.winner is None:
        parts.append("No result")
    else:
        parts.append(f"{subject.short_names[game.winner]} won {counted(game.points, 'point')}")
    return "  ·  ".join(parts)
