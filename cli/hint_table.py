"""The answer of `hint`, laid out for a person."""

import sys

from rich.console import Console
from rich.table import Table

from ai.search.result import Bound
from ai.tictactoe.values import value_text
from cli.hint_answer import Answer
from games.backgammon.ids import Situation
from games.tictactoe import WIN, Board


def print_answer(position: Board | Situation, answer: Answer) -> None:
    console = Console(highlight=False, markup=False)
    if isinstance(position, Board):
        console.print(_cell_table(position, answer["moves"]))
    elif position.dice:
        console.print(_play_table(answer["moves"]))
    else:
        console.print(_cube_verdict(position, answer["cube"], answer["probabilities"]["win"]))
        console.print(_cube_table(answer["cube"]))
    effort = f"Depth {answer['depth']}, {answer['nodes']:,} nodes, {answer['seconds']:.3f} s"
    console.print(effort, style="dim")


def _cube_verdict(situation: Situation, cube: Answer, win: float) -> str:
    if situation.double_pending:
        reply = "Take" if cube["double_take"] <= cube["double_pass"] else "Pass"
        return f"{reply}. The doubler, whose equities these are, wins {win:.1%}."
    action = cube["action"].capitalize() if cube["available"] else "The cube is not available"
    return f"{action}. The side on roll wins {win:.1%}."


def _cube_table(cube: Answer) -> Table:
    table = Table("Choice", "Equity", box=None, pad_edge=False)
    table.add_row("No double", f"{cube['no_double']:+.3f}")
    table.add_row("Double, take", f"{cube['double_take']:+.3f}")
    table.add_row("Double, pass", f"{cube['double_pass']:+.3f}")
    return table


def _play_table(moves: list[Answer]) -> Table:
    table = _move_table("Win", "Gammon", "Equity")
    for move in moves:
        chances = (f"{move['probabilities'][key]:.1%}" for key in ("win", "win_gammon"))
        equity = f"{_bound(move)}{move['value']:+.3f}"
        table.add_row(move["move"], *chances, equity, ", ".join(move["pv"][1:]))
    return table


def _cell_table(board: Board, moves: list[Answer]) -> Table:
    table = _move_table("Value")
    for move in moves:
        value = f"{_bound(move)}{move['value']:g}"
        if abs(move["value"]) >= WIN and not _bound(move):
            value = f"{value_text(board, move['value'], solved=True)} ({value})"
        table.add_row(move["move"], value, ", ".join(move["pv"][1:]))
    return table


def _move_table(*figures: str) -> Table:
    table = Table("Move", box=None, pad_edge=False)
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Then")
    return table


def _bound(move: Answer) -> str:
    symbol = Bound[move["bound"].upper()].symbol
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        return symbol
    return symbol.replace("≤", "<=").replace("≥", ">=")
