"""Each method in a dozen lines, and which of them a step is carrying out.

After the bar come the steps that a line stands for, with the kind of node where that matters.
"""

from typing import NamedTuple

from ai.search.context import Basis
from ai.search.trace import Kind
from games.backgammon.game import BackgammonState
from games.protocol import Turn
from play.lab.experiment import Method
from play.lab.stepper import Stepper

_LEAF = """
  if node is a leaf: return its value | leaf"""
_LEAF_OR_LIMIT = """
  if node is a leaf: return its value | utility
  if at the limit: return an estimate | estimate"""
_PLAYERS = """
  if MAX is to move: v = −∞ | enter.first
    for each child:
      v = max(v, value(child)) | update.first
  if MIN is to move: v = +∞ | enter.second
    for each child:
      v = min(v, value(child)) | update.second"""
_PRUNING_PLAYERS = """
  if MAX: v = −∞; for each child: | enter.first
    v = max(v, value(child, α, β)) | update.first
    α = max(α, v) | update.first
    if α ≥ β: skip the rest | cut.first
  if MIN: v = +∞; for each child: | enter.second
    v = min(v, value(child, α, β)) | update.second
    β = min(β, v) | update.second
    if α ≥ β: skip the rest | cut.second"""
_AS_ALPHABETA = """
  if MAX or MIN, for each child: | enter.first enter.second
    v = best so far, as in alpha-beta | update.first update.second
    if α ≥ β: skip the rest | cut.first cut.second"""
_STAR1 = """
    search it in a narrowed window | update.chance
    low, high = the average’s limits | update.chance
    if high ≤ α or low ≥ β: skip the rest | cut.chance"""
_RETURN = """
  return v | leave"""

_CODE = {
    Method.MINIMAX: "value(node): | start" + _LEAF + _PLAYERS + _RETURN,
    Method.ALPHABETA: "value(node, α, β): | start" + _LEAF + _PRUNING_PLAYERS + _RETURN,
    Method.NEGAMAX: """value(node, α, β): | start
  if node is a leaf: | leaf
    return its value for the mover | leaf
  v = −∞; for each child: | enter
    v = max(v, −value(child, −β, −α)) | update
    α = max(α, v) | update
    if α ≥ β: skip the rest | cut"""
    + _RETURN,
    Method.DEEPENING: """for depth = 1, 2, 3, … | start
  value(root, depth, −∞, +∞) | root
value(node, depth, α, β): | enter
  if the table settles it: return that | table
  if depth = 0 or the game is over: | leaf
    return its value | leaf
  for each child, last best first:
    v = best so far, as in alpha-beta | update
    if α ≥ β: skip the rest | cut
  store v in the table; return v | leave""",
    Method.QUIESCENCE: """value(node, depth, α, β): | start enter
  if the game is over: return its value | utility
  if depth ≤ 0:
    if all is quiet: return the estimate | estimate
    keep only the forced moves | forced
  for each child:
    v = best so far, as in alpha-beta | update
    if α ≥ β: skip the rest | cut"""
    + _RETURN,
    Method.EXPECTIMINIMAX: "value(node): | start"
    + _LEAF
    + _PLAYERS
    + """
  if chance decides: v = 0 | enter.chance
    for each outcome, with its p:
      v = v + p × value(outcome) | update.chance"""
    + _RETURN,
    Method.STAR1: "value(node, α, β): | start"
    + _LEAF
    + _AS_ALPHABETA
    + "\n  if chance decides, for each outcome: | enter.chance"
    + _STAR1
    + _RETURN,
    Method.STAR2: "value(node, α, β): | start"
    + _LEAF
    + _AS_ALPHABETA
    + """
  if chance decides, for each outcome: | enter.chance
    probe one reply, for a limit | probe
  and then, for each outcome:"""
    + _STAR1
    + _RETURN,
}


class Line(NamedTuple):
    indent: int
    text: str
    current: bool


def listing(stepper: Stepper) -> list[Line]:
    experiment = stepper.experiment
    code, tags = _CODE[experiment.method], _tags(stepper)
    if experiment.horizon < experiment.deepest or isinstance(experiment.root, BackgammonState):
        code = code.replace(_LEAF, _LEAF_OR_LIMIT).replace("a leaf: |", "a leaf or at the limit: |")
    if experiment.fail_hard and experiment.method.prunes and not experiment.method.for_chance:
        code = code.replace("return v |", "return v, kept within α…β |")
    if not experiment.cut_on_ties:
        code = code.replace("≥ β", "> β").replace("≤ α", "< α")
    lines = []
    for source in code.splitlines():
        text, _, stands_for = source.partition(" | ")
        indent = (len(text) - len(text.lstrip())) // 2
        lines.append(Line(indent, text.strip(), not tags.isdisjoint(stands_for.split())))
    return lines


def _tags(stepper: Stepper) -> set[str]:
    step = stepper.step
    basis, kind = stepper.look(step.node).basis, step.kind.name.lower()
    deepening = stepper.experiment.method is Method.DEEPENING
    if basis in (Basis.TABLE, Basis.PROBE):
        return {basis.name.lower()}
    if step.kind is Kind.LEAF:
        return {kind, "utility" if step.node.turn is Turn.OVER else "estimate"}
    if step.kind is Kind.ENTER and step.depth <= 0:
        return {"forced"}
    if step.kind is Kind.ENTER and not step.node.parent and deepening:
        return {"root"}
    return {kind, f"{kind}.{step.node.turn.value}"}
