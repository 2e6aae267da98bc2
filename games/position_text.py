"""Reads a position of either game from text that someone typed or pasted."""

from games.backgammon.ids import Situation, parse_id
from games.tictactoe import Board, parse_board


def parse_position(text: str) -> Board | Situation:
    """Tic-tac-toe rows, an XGID or a GNU Backgammon ID."""
    text = text.replace("\ufeff", "")
    characters = "".join(text.split()).upper()
    # Mostly, not wholly, so that rows with a typing slip are still explained as rows.
    row_like = "XO./-_" if "/" in characters and ":" not in characters else "XO./"
    if 2 * sum(character in row_like for character in characters) > len(characters):
        return parse_board(text)
    return parse_id(text)
