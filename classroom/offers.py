"""The registry of Plyboard's own games, as students' files get them."""

from ai.backgammon import offer as backgammon
from ai.tictactoe import offer as tictactoe

OFFERS = {"tictactoe": tictactoe.OFFER, "backgammon": backgammon.OFFER}
