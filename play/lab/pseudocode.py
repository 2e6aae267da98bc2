"""Each method in a dozen lines, and which of them a step is carrying out.

After the bar come the steps that a line stands for, with the kind of node where that matters.
"""

from typing import NamedTuple

from ai.search.context import Basis
from ai.search.trace import Kind
from games.protocol import Turn
from play.lab.experiment import Method
from play.lab.stepper import Stepper

_LEAF = """
  if node is a leaf: return its value | leaf"""
_PLAYERS = """
  if MAX is to move:
    for each child:
      v = max(v, value(child)) | update.first
  if MIN is to move:
    for each child:
      v = min(v, value(child)) | update.second"""
_PRUNING_PLAYERS = """
  if MAX is to move, for each child:
    v = max(v, value(child, α, β)) | update.first
    α = max(α, v) | update.first
    if α ≥ β: skip the rest | cut.first
  if MIN is to move, for each child:
    v = min(v, value(child, α, β)) | update.second
    β = min(β, v) | update.second
    if α ≥ β: skip the rest | cut.second"""
_AS_ALPHABETA = """
  if MAX or MIN is to move:
    v = best child, as in alpha-beta | update.first update.second
    if α ≥ β: skip the rest | cut.first cut.second"""
_STAR1 = """
    search it, in a narrowed window | update.chance
    low = average if the rest are worst | update.chance
    high = average if the rest are best | update.chance
    if high ≤ α or low ≥ β: skip the rest | cut.chance"""
_RETURN = """
  return v | leave"""

_CODE = {
    Method.MINIMAX: "value(node): | enter" + _LEAF + _PLAYERS + _RETURN,
    Method.ALPHABETA: "value(node, α, β): | enter" + _LEAF + _PRUNING_PLAYERS + _RETURN,
    Method.NEGAMAX: """value(node, α, β): | enter
  if node is a leaf: | leaf
    return its value for the mover | leaf
  for each child:
    v = max(v, −value(child, −β, −α)) | update
    α = max(α, v) | update
    if α ≥ β: skip the rest | cut"""
    + _RETURN,
    Method.DEEPENING: """for depth = 1, 2, 3, … | root
  value(root, depth, −∞, +∞) | root
value(node, depth, α, β): | enter
  if the table settles it: return that | table
  if depth = 0 or the game is over: | leaf
    return its value | leaf
  for each child, last best first:
    v = best so far, as in alpha-beta | update
    if α ≥ β: skip the rest | cut
  store v in the table; return v | leave""",
    Method.QUIESCENCE: """value(node, depth, α, β): | enter
  if the game is over: return its value | utility
  if depth ≤ 0:
    if all is quiet: return the estimate | estimate
    keep only the forced moves | forced
  for each child:
    v = best so far, as in alpha-beta | update
    if α ≥ β: skip the rest | cut"""
    + _RETURN,
    Method.EXPECTIMINIMAX: "value(node): | enter"
    + _LEAF
    + _PLAYERS
    + """
  if chance decides:
    for each outcome, with its p:
      v = v + p × value(outcome) | update.chance"""
    + _RETURN,
    Method.STAR1: "value(node, α, β): | enter"
    + _LEAF
    + _AS_ALPHABETA
    + "\n  if chance decides, for each outcome:"
    + _STAR1
    + _RETURN,
    Method.STAR2: "value(node, α, β): | enter"
    + _LEAF
    + _AS_ALPHABETA
    + """
  if chance decides:
    probe one move after each outcome | probe
    then, for each outcome:"""
    + _STAR1.replace("\n", "\n  ")
    + _RETURN,
}


class Line(NamedTuple):
    indent: int
    text: str
    current: bool


def listing(stepper: Stepper) -> list[Line]:
    code, tags = _CODE[stepper.experiment.method], _tags(stepper)
    if not stepper.experiment.cut_on_ties:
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
    if basis in (Basis.TABLE, Basis.PROBE):
        return {basis.name.lower()}
    if step.kind is Kind.LEAF:
        return {kind, "utility" if step.node.turn is Turn.OVER else "estimate"}
    if step.kind is Kind.ENTER and step.depth <= 0:
        return {"forced"}
    if step.kind is Kind.ENTER and not step.node.parent:
        return {kind, "root"}
    return {kind, f"{kind}.{step.node.turn.value}"}
