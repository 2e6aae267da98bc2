"""The answer of `hint`, laid out for a person."""

from typing import Any

from rich.console import Console
from rich.table import Table

from ai.search.result import Bound


def print_answer(answer: dict[str, Any]) -> None:
    console = Console(highlight=False, markup=False)
    if "cube" in answer:
        cube = answer["cube"]
        action = cube["action"].capitalize() if cube["available"] else "The cube is not available"
        console.print(f"{action}. The side on roll wins {answer['probabilities']['win']:.1%}.")
        console.print(_cube_table(cube))
    else:
        console.print(_move_table(answer["moves"]))
    effort = f"Depth {answer['depth']}, {answer['nodes']:,} nodes, {answer['seconds']:.3f} s"
    console.print(effort, style="dim")


def _cube_table(cube: dict[str, Any]) -> Table:
    table = Table("Choice", "Equity", box=None, pad_edge=False)
    table.add_row("No double", f"{cube['no_double']:+.3f}")
    table.add_row("Double, take", f"{cube['double_take']:+.3f}")
    table.add_row("Double, pass", f"{cube['double_pass']:+.3f}")
    return table


def _move_table(moves: list[dict[str, Any]]) -> Table:
    has_chances = "probabilities" in moves[0]
    table = Table("Move", box=None, pad_edge=False)
    for heading in ("Win", "Gammon", "Equity") if has_chances else ("Value",):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Then")
    for move in moves:
        bound = Bound[move["bound"].upper()].symbol
        if has_chances:
            chances = move["probabilities"]
            numbers = [f"{chances['win']:.1%}", f"{chances['win_gammon']:.1%}"]
            numbers.append(f"{bound}{move['value']:+.3f}")
        else:
            numbers = [f"{bound}{move['value']:g}"]
        table.add_row(move["move"], *numbers, ", ".join(move["pv"][1:]))
    return table
