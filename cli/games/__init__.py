"""Each game's part of `hint` and `duel`, and the one list of them."""

from cli.games.backgammon import BackgammonCommands
from cli.games.shared import GameCommands
from cli.games.tictactoe import TicTacToeCommands
from games.tictactoe import SIZES as SIZES  # For `duel`, which may not import a game.

BUILT_IN: dict[str, type[GameCommands]] = {
    "tictactoe": TicTacToeCommands,
    "backgammon": BackgammonCommands,
}
VARIANTS = [name for commands in BUILT_IN.values() for name in commands.variants]
