"""The moves that have names in the lessons' trees, in the window's language."""

from dataclasses import replace

from classroom.lab.experiment import Experiment
from games.trees import Tree
from languages import phrase_in, tr

_NAMES = (
    phrase_in("lesson", "Now"),
    phrase_in("lesson", "Give up"),
    phrase_in("lesson", "Wait"),
    phrase_in("lesson", "Pawn check"),
    phrase_in("lesson", "Takes pawn"),
    phrase_in("lesson", "Takes bishop"),
    phrase_in("lesson", "Bishop lost"),
    phrase_in("lesson", "Safe"),
    phrase_in("lesson", "Trade"),
    phrase_in("lesson", "Sacrifice"),
    phrase_in("lesson", "Trap"),
    phrase_in("lesson", "Sound"),
    phrase_in("lesson", "Share"),
    phrase_in("lesson", "Grab"),
)


def has_names(exhibit: object) -> bool:
    root = isinstance(exhibit, Experiment) and exhibit.root
    return isinstance(root, Tree) and any(node.name in _NAMES for node in root.nodes())


def translated(experiment: Experiment) -> Experiment:
    names = {name: tr(name) for name in _NAMES}

    def renamed(tree: Tree) -> Tree:
        children = tuple(map(renamed, tree.children))
        return replace(tree, name=names.get(tree.name, tree.name), children=children)

    return (
        replace(experiment, root=renamed(experiment.root)) if has_names(experiment) else experiment
    )
