"""Tic-tac-toe's kit. The rules are the board's size, a start is its rows, an action is a cell."""

from typing import Any, Literal

from msgspec import Struct

from games.tictactoe import Board, O, X, parse_board
from languages import phrase, tr
from play.documents import Json, parsed
from play.events import Ending, Event, Names
from play.kit import Kit, Row


class _Rules(Struct):
    size: Literal[3, 4, 5]
    start: str | None = None


class TicTacToeKit(Kit[Board, int, int, str]):
    name, title, sides = "tictactoe", phrase("Tic-tac-toe"), (X, O)
    usual_rules, position_type = 3, Board

    def first_state(self, rules: int, start: str | None) -> Board:
        return Board(rules) if start is None else parse_board(start)

    def actor(self, state: Board) -> int | None:
        return None if state.is_over() else int(state.mover != X)

    def after(self, state: Board, action: int) -> Board:
        return state.play(action)

    def ending(self, state: Board) -> Ending | None:
        return Ending({X: 0, O: 1}.get(state.winner() or "")) if state.is_over() else None

    def has_choice(self, state: Board) -> bool:
        return not state.is_over() and state.empty_count > 1

    def usual_length(self, state: Board) -> int:
        return state.empty_count

    def rules_title(self, rules: int, start: str | None) -> str:
        size = start.count("/") + 1 if start else rules
        return f"{size}×{size}"

    def row(self, event: Event[Board, int]) -> Row:
        board, cell, _ = event
        number = board.size**2 - board.empty_count + 1
        return Row(self.actor(board), f"{number}.", board.cell_name(cell))

    def verdict(self, state: Board, names: Names) -> tuple[str, str]:
        if (mark := state.winner()) is None:
            return tr("A draw"), tr("The board is full, and nobody has a line.")
        how = (
            phrase("Three in a row for {mark}.")
            if state.size == 3
            else phrase("Four in a row for {mark}.")
        )
        return names[mark != X].says(phrase("You win"), phrase("{name} wins")), tr(how, mark=mark)

    def start_at(self, state: Board) -> tuple[int, str]:
        return state.size, str(state)

    def rules_to_json(self, rules: int, start: str | None) -> Json:
        return {"size": rules, "start": start}

    def rules_from_json(self, setup: Json) -> tuple[int, str | None]:
        stored = parsed(setup, _Rules)
        return stored.size, stored.start

    def action_from_json(self, stored: Any) -> int:
        return parsed(stored, int)


TICTACTOE = TicTacToeKit()
