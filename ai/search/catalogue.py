"""The one table of algorithms: what each is called, which games it fits, and its options.

>>> pig = Traits("Pig", chance=True, bounded=False)
>>> [method.name for method in fitting(pig)]
['expectiminimax', 'mcts']
>>> METHODS["alphabeta"].why_not(pig)
'alphabeta cannot search the dice of Pig'
"""

from dataclasses import dataclass

from ai.search import pseudocode
from ai.search.alphabeta import alphabeta
from ai.search.context import Algorithm
from ai.search.expectiminimax import expectiminimax
from ai.search.forward import forward
from ai.search.maxn import maxn
from ai.search.mcts import mcts
from ai.search.minimax import minimax
from ai.search.negamax import negamax
from ai.search.quiescence import quiescence
from ai.search.star1 import star1
from ai.search.star2 import star2
from ai.search.table import Table
from games.errors import InputError
from languages import phrase, tr


@dataclass(frozen=True)
class Traits:
    """What a game declares. `bounded`: it has a value range. `threats`: it has forced moves.

    `payoffs`: each player has a value of their own, so the game need not be zero-sum.
    """

    name: str
    chance: bool = False
    alternates: bool = True
    bounded: bool = True
    threats: bool = False
    payoffs: bool = False


_UNLESS = {
    "alternates": phrase(
        "{method} needs the players to take turns, and in {game} one may move twice in a row"
    ),
    "bounded": phrase(
        "{method} needs the least and the greatest value, and {game} has no VALUE_RANGE"
    ),
    "threats": phrase(
        "{method} follows forced moves, and {game} does not say which moves are forced"
    ),
    "payoffs": phrase("{method} needs a payoff for each player, and {game} has one value for both"),
}


@dataclass(frozen=True)
class Method:
    name: str
    title: str
    summary: str
    function: Algorithm
    code: pseudocode.Code
    prunes: bool = False
    for_chance: bool = False
    needs: str = ""
    """The trait that a game must have, if any."""
    ordered: bool = False
    deepens: bool = False
    drops_moves: bool = False
    """Whether it leaves moves out on a guess."""
    samples: bool = False
    """Whether it plays random games, so that its values are averages."""

    def algorithm(self) -> Algorithm:
        """The function. One that deepens gets a new, empty table."""
        return Table().alphabeta if self.deepens else self.function

    @property
    def exact(self) -> bool:
        """Whether it is sure to find the best move within its depth."""
        return not (self.drops_moves or self.samples)

    @property
    def guesses(self) -> bool:
        """Whether it reads estimates above the leaves too, to order moves or to drop them."""
        return self.ordered or self.deepens or self.drops_moves

    @property
    def can_fail_hard(self) -> bool:
        return self.prunes and not self.for_chance

    def why_not(self, game: Traits) -> str:
        """Empty if it fits."""
        names = {"method": self.name, "game": game.name}
        if game.payoffs and self.needs != "payoffs":
            return tr(
                "{method} is for zero-sum games, and {game} has payoffs for each player", **names
            )
        if self.for_chance and not game.chance:
            return tr("{method} is for games with dice, and {game} has none", **names)
        if game.chance and not (self.for_chance or self.samples or game.payoffs):
            return tr("{method} cannot search the dice of {game}", **names)
        if self.needs and not getattr(game, self.needs):
            return tr(_UNLESS[self.needs], **names)
        return ""


# fmt: off
METHODS = {method.name: method for method in (
    Method("minimax", phrase("Minimax"),
           phrase("Looks at every move and every reply."),
           minimax, pseudocode.MINIMAX),
    Method("alphabeta", phrase("Alpha-beta"),
           phrase("Minimax that skips what cannot change the choice."),
           alphabeta, pseudocode.ALPHABETA, prunes=True),
    Method("negamax", phrase("Negamax"),
           phrase("The same search, written once for both players."),
           negamax, pseudocode.NEGAMAX, prunes=True, needs="alternates"),
    Method("ordered", phrase("Ordered"),
           phrase("Alpha-beta that tries promising moves first, and so skips more."),
           alphabeta, pseudocode.ALPHABETA, prunes=True, ordered=True),
    Method("deepening", phrase("Iterative deepening"),
           phrase("One move deeper each time, remembering what it has seen."),
           alphabeta, pseudocode.DEEPENING, prunes=True, deepens=True),
    Method("quiescence", phrase("Quiescence"),
           phrase("Alpha-beta that follows forced threats past its depth."),
           quiescence, pseudocode.QUIESCENCE, prunes=True, needs="threats"),
    Method("expectiminimax", phrase("Expectiminimax"),
           phrase("Every move and every roll. Slow beyond depth 2."),
           expectiminimax, pseudocode.EXPECTIMINIMAX, for_chance=True),
    Method("star1", phrase("Star1"),
           phrase("Expectiminimax that skips rolls which cannot change the choice."),
           star1, pseudocode.STAR1, prunes=True, for_chance=True, needs="bounded"),
    Method("star2", phrase("Star2"),
           phrase("Star1 with a quick first look at each roll, to skip more."),
           star2, pseudocode.STAR2, prunes=True, for_chance=True, needs="bounded"),
    Method("forward", phrase("Forward pruning"),
           phrase("Searches only the two moves that look best. It can err."),
           forward, pseudocode.FORWARD, prunes=True, drops_moves=True),
    Method("mcts", phrase("Monte Carlo"),
           phrase("Plays random games, and more of them where it does well (UCT)."),
           mcts, pseudocode.MCTS, samples=True),
    Method("maxn", phrase("Maxⁿ"),
           phrase("Any number of players, who each raise their own payoff."),
           maxn, pseudocode.MAXN, needs="payoffs"),
)}
# fmt: on


def fitting(game: Traits) -> list[Method]:
    return [method for method in METHODS.values() if not method.why_not(game)]


def method_for(name: str, game: Traits) -> Method:
    """Raises InputError, with the reason, unless the method fits the game."""
    names = [method.name for method in fitting(game)]
    if name in names:
        return METHODS[name]
    reason = name in METHODS and METHODS[name].why_not(game)
    unknown = tr("{method} is not an algorithm for {game}", method=repr(name), game=game.name)
    problem = reason or unknown
    raise InputError(tr("{problem}; choose from {names}", problem=problem, names=", ".join(names)))
