"""Typed and random trees in the lab."""

from typing import Any

from ai.search.catalogue import Traits
from ai.search.context import Search
from ai.search.trace import Node
from classroom.lab.games.base import LabGame, Setting
from games.trees import Tree, TreeGame, parse_tree
from languages import phrase, tr, tr_in

FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
CHANCE_TREE = "[{[8, 9], [7, 6]}, {[1, 3], [9, 4]}, {[6, 8], [5, 0]}]"
PLAYERS_TREE = "[[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]],[[(5,1,1),(1,5,2)],[(7,7,1),(5,4,5)]]]"


class Trees(LabGame[Tree, Tree]):
    title, switch = phrase("Typed tree"), "right_to_left"
    about = phrase("Your own, such as [[3, 12, 8], [2, 4, 6]]. Chance nodes too.")

    def example(self) -> Tree:
        return parse_tree(FIRST_TREE)

    def traits(self, root: Tree) -> Traits:
        name = tr("this tree")
        return Traits(name, root.has_chance(), root.alternates(), payoffs=bool(root.players))

    def deepest(self, root: Tree) -> int:
        return root.height

    def search(self, setting: Setting[Tree]) -> Search[Any, Any]:
        game, bounds = TreeGame(setting.right_to_left), setting.root.value_range()
        return Search(game, lambda node: node.estimate, value_range=bounds)

    def usual(self, root: Tree) -> dict[str, Any]:
        if root.players:
            return {"method": "maxn"}
        return {"method": "expectiminimax" if root.has_chance() else "alphabeta"}

    def move_label(self, parent: Tree, node: Node) -> str:
        return str(node.state.name)

    def chance_label(self, parent: Tree, node: Node) -> str:
        return parent.chance_text(node.move).replace(".", tr_in("decimal mark", "."))

    def ending(self, state: Tree, worth: str) -> str:
        return tr("It reaches a leaf worth {worth}.", worth=worth)
