"""Trees on disk."""

from games.trees import Tree, parse_tree
from play.documents import Format, typed

TREE_SUFFIX = ".plytree"
TREE_FORMAT: Format[Tree] = Format(
    "plyboard-tree",
    1,
    lambda tree: {"tree": str(tree)},
    lambda document: parse_tree(typed(document, "tree", str)),
)
