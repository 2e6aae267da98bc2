"""The card that describes the node under the pointer."""

from ai.search.context import Basis
from ai.search.trace import Node, Status
from classroom.lab.wording import (
    chance_label,
    cut_reasons,
    cutter,
    is_dropped,
    move_label,
    mover_name,
    number,
    seat_of,
    value_text,
    visits_text,
)
from games.protocol import Turn
from games.trees import Tree
from gui.access.words import in_turn
from gui.box import Box, clamp
from gui.classroom.lab.figures import Scenery, aspect, body, draw_board, turn_colour
from gui.classroom.lab.layout import PlacedNode
from gui.text import SMALL, STRONG
from gui.ui import Ui
from languages import phrase, tr

_WIDTH, _PICTURE = 220, 140
_TITLES = {
    Turn.FIRST: phrase("MAX node"),
    Turn.SECOND: phrase("MIN node"),
    Turn.CHANCE: phrase("Chance node"),
    Turn.OVER: phrase("Leaf"),
}


def draw_node_card(ui: Ui, area: Box, spot: PlacedNode, scenery: Scenery, hint: str) -> None:
    node, theme = spot.node, ui.theme
    if isinstance(node.state, Tree):
        _draw_line(ui, area, spot, "  ·  ".join([*_facts(node, scenery), hint]))
        return
    text = "\n".join(_facts(node, scenery))
    words = ui.paragraph_height(text, _WIDTH - 24, SMALL)
    x = area.x + 8 if spot.x > area.centre[0] else area.right - _WIDTH - 8
    box = Box(x, area.y + 48, _WIDTH, 52 + _PICTURE + words + 20 * bool(hint))
    ui.shadow(box, 12, 10, 0.25)
    ui.panel(box, 12)
    heading, rest = box.inset(12, 10).cut_top(22, 2)
    ui.text(heading, tr(_TITLES[node.turn]), STRONG, turn_colour(theme, node.turn))
    picture, rest = rest.cut_top(_PICTURE, 8)
    draw_board(ui, picture.fitted(aspect(node.state)), node)
    ui.paragraph(rest, text, SMALL)
    ui.text(rest.cut_top(words)[1], hint, SMALL, theme.muted)


def describe_node(node: Node, scenery: Scenery) -> str:
    """The card's words, for a screen reader."""
    return in_turn([tr(_TITLES[node.turn]), *_facts(node, scenery)])


def _draw_line(ui: Ui, area: Box, spot: PlacedNode, text: str) -> None:
    """A node without a board gets one line of text, which hides less than a card."""
    node, width = body(spot), min(ui.text_width(text, SMALL) + 20, area.w - 16)
    x = clamp(spot.x - width / 2, area.x + 8, area.right - width - 8)
    box = Box(x, node.bottom + 24 if node.bottom + 56 < area.bottom else node.y - 36, width, 26)
    ui.panel(box, 8, ui.theme.raised)
    ui.text(box.inset(6, 0), text, SMALL, align="centre")


def _facts(node: Node, scenery: Scenery) -> list[str]:
    look = scenery.look(node)
    move, chance = move_label(node), chance_label(node)
    facts = [mover_name(node)] * (seat_of(node) is not None)
    facts += [move if isinstance(node.state, Tree) else tr("After {move}", move=move)] * bool(move)
    facts += [tr("Probability {chance}", chance=chance)] * bool(chance)
    for above in node.lineage():
        if is_dropped(scenery.look(above)):
            return [*facts, tr("Dropped, on an estimate")]
        if scenery.look(above).status is Status.CUT:
            by = cutter(above, scenery.look)
            comparison = cut_reasons(by, scenery.look(by), scenery.strict)[0]
            return [*facts, tr("Cut, as {comparison}", comparison=comparison)]
    if look.status is Status.WAITING and node.turn is Turn.OVER:
        return [*facts, tr("Value {value}", value=number(scenery.utility(node.state)))]
    if look.status is Status.WAITING:
        return [*facts, tr("Not searched")]
    value = value_text(node, look, scenery.negamax)
    if look.visits:
        return [*facts, visits_text(look.visits), tr("Average {value}", value=value)]
    if look.basis is Basis.ESTIMATE:
        facts.append(tr("Estimate {value}", value=value))
    else:
        facts.append(tr("Value {value}", value=value) if value else tr("Value not known yet"))
    if scenery.windows:
        facts.append(
            tr("α = {alpha}, β = {beta}", alpha=number(look.alpha), beta=number(look.beta))
        )
    return facts
