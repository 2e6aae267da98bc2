"""A tree on disk: its root, and how it is searched. Only the root is required."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct, structs

from ai.search.catalogue import METHODS, method_for
from ai.search.context import UNLIMITED
from classroom.lab.experiment import MOST_PLAYOUTS, Experiment, Order, for_position
from classroom.lab.games.registry import TREES, parse_root
from games.errors import InputError
from languages import tr
from play.documents import Format, Json, parsed

TREE_SUFFIX = ".plytree"


def _to_json(experiment: Experiment) -> Json:
    if not (text := experiment.game.text(experiment.root)):
        raise InputError(
            tr("a one-file game cannot be saved as a tree, since a file never names code")
        )
    options = {name: getattr(experiment, name, None) for name in _Stored.__struct_fields__}
    return {
        "tree": text,
        **options,
        "algorithm": experiment.method.name,
        "depth": experiment.depth if experiment.depth < UNLIMITED else None,
        "order": experiment.order.value,
        "evaluator": None if experiment.has_own_evaluator else experiment.evaluator,
    }


class _Stored(Struct):
    algorithm: str
    depth: Annotated[int, Meta(ge=1, le=UNLIMITED)] | None
    order: Order
    cut_on_ties: bool
    fail_hard: bool
    faster_wins: bool
    evaluator: str | None
    shortlisted: bool
    right_to_left: bool
    playouts: Annotated[int, Meta(ge=1, le=MOST_PLAYOUTS)]


class _Tree(Struct):
    tree: str


def _from_json(given: Json) -> Experiment:
    usual = for_position(parse_root(parsed(given, _Tree).tree))
    if usual.game is TREES and usual.method.for_chance:
        usual = replace(usual, method=METHODS["star1"])  # Stored files rely on this.
    options = structs.asdict(parsed(_to_json(usual) | given, _Stored))
    method = method_for(options.pop("algorithm")[:40], usual.game.traits(usual.root))
    # A file may not name a student's evaluator: opening it would run that code.
    if options["evaluator"] not in (None, *usual.game.evaluators):
        raise InputError(tr("“evaluator” must be one of this game’s built-in evaluators"))
    return replace(usual, method=method, depth=options.pop("depth") or UNLIMITED, **options)


TREE_FORMAT = Format("plyboard-tree", 1, _to_json, _from_json)
