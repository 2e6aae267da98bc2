"""An exercise on a seeded tree: the student's answers, and the first mistake among them."""

from dataclasses import dataclass
from typing import NamedTuple

from ai.search.result import Bound, Score
from ai.search.trace import Kind, Look, Node, Status
from games.protocol import Turn
from games.trees import Tree, parse_value, random_tree
from play.lab.experiment import Experiment, Method, record
from play.lab.wording import PLAYERS, chance_label, in_words, number

_TOLERANCE = 0.0051
"""An average may be rounded to two decimals."""
_SIGNS = {"≤": Bound.UPPER, "<": Bound.UPPER, "≥": Bound.LOWER, ">": Bound.LOWER}


@dataclass(frozen=True)
class Seeded:
    """All that it takes to give a whole class the same tree."""

    seed: int = 1
    depth: int = 3
    width: int = 2
    chance: bool = False

    def tree(self) -> Tree:
        return random_tree(self.depth, self.width, self.seed, self.chance)


class Finding(NamedTuple):
    """Where the answers first part from the search. A blank is unfinished work, not a mistake."""

    node: Node
    reason: str
    is_blank: bool = False


class Exercise:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.trace = record(experiment)
        self.values: dict[Node, Score] = {}
        self.cuts: set[Node] = set()

    def answer(self, node: Node, text: str) -> None:
        """Fills in a value, or clears it. A bound's sign may be typed, but is not required."""
        text = text.strip()
        figures = text.lstrip("≤≥<>= ")
        if figures:
            self.values[node] = Score(parse_value(figures), _SIGNS.get(text[0], Bound.EXACT))
        else:
            self.values.pop(node, None)

    def toggle_cut(self, node: Node) -> None:
        self.cuts ^= {node}

    def look(self, node: Node) -> Look:
        """The node as the student has left it."""
        if node in self.cuts:
            return Look(Status.CUT)
        return Look(Status.DONE, self.values[node]) if node in self.values else Look()

    def first_mistake(self) -> Finding | None:
        """In the order of the search, since a later answer may only be wrong by inheritance."""
        blank = None
        for index, step in enumerate(self.trace.steps):
            node = step.node
            if step.kind in (Kind.ENTER, Kind.LEAF) and node in self.cuts and node.parent:
                return Finding(node, self._wrong_cut(node.parent, node.parent.look(index)))
            # A cut is only missed once the student has gone on to give its node a value.
            if step.kind is Kind.CUT and node in self.values:
                for child in node.children:
                    if child.look().status is Status.CUT and child not in self.cuts:
                        return Finding(child, _missed_cut(node))
            if step.kind is Kind.LEAVE and node not in self.values:
                blank = blank or Finding(node, "The marked node needs a value next.", is_blank=True)
            elif step.kind is Kind.LEAVE and (reason := _fault(node, self.values[node])):
                return Finding(node, reason)
        return blank

    def _wrong_cut(self, parent: Node, look: Look) -> str:
        if self.experiment.method is not Method.ALPHABETA:
            return f"{self.experiment.method.title} searches every branch."
        if look.score is None:
            return (
                "A node’s first branch is always searched: until then there is nothing to compare."
            )
        rule = "α ≥ β" if self.experiment.cut_on_ties else "α > β"
        return (
            f"The marked branch must be searched. When {PLAYERS[parent.turn]} comes to it, "
            f"α = {number(look.alpha)} and β = {number(look.beta)}, and a cut needs {rule}."
        )


def _score(node: Node) -> Score:
    return node.look().score or Score(0)


def _missed_cut(node: Node) -> str:
    look, score = node.look(), _score(node)
    if score.bound is Bound.UPPER:
        rival = f"MAX can get α = {number(look.alpha)}"
    else:
        rival = f"MIN can keep it to β = {number(look.beta)}"
    return (
        f"The marked branch should be cut. Its parent is already known to be worth "
        f"{in_words(score)}, and {rival} higher up, so nothing here can matter."
    )


def _fault(node: Node, given: Score) -> str:
    right = _score(node)
    if abs(given.value - right.value) > _TOLERANCE:
        return _wrong_value(node, given.value)
    if given.bound * right.bound < 0:
        return f"This node is worth {in_words(right)}, not {in_words(given)}."
    return ""


def _wrong_value(node: Node, given: float) -> str:
    searched = [child for child in node.children if child.look().status is Status.DONE]
    verdict = f"{number(_score(node).value)}, not {number(given)}"
    if node.turn is Turn.CHANCE:
        terms = (f"{chance_label(child)} × {number(_score(child).value)}" for child in searched)
        return f"A chance node takes the weighted average: {' + '.join(terms)} = {verdict}."
    which = "highest" if node.turn is Turn.FIRST else "lowest"
    values = ", ".join(number(_score(child).value) for child in searched)
    unseen = " It never sees the branches that it cuts." * (len(searched) < len(node.children))
    return (
        f"{PLAYERS[node.turn]} takes the {which} of the values {values}: that is {verdict}.{unseen}"
    )
