"""The card that tells all about the node under the pointer."""

from itertools import pairwise

from ai.search.trace import Status
from games.protocol import Turn
from games.trees import Tree
from gui.box import Box
from gui.lab.layout import Spot
from gui.lab.painter import Scenery, turn_colour
from gui.lab.thumbnails import aspect, draw_thumbnail
from gui.text import SMALL, STRONG
from gui.ui import Ui
from play.lab.wording import PLAYERS, chance_label, cut_reason, move_label, number, value_text


def draw_node_card(ui: Ui, area: Box, spot: Spot, scenery: Scenery, folded: bool) -> None:
    if scenery.worksheet:
        return
    node, theme = spot.node, ui.theme
    title = "Leaf" if node.turn is Turn.OVER else f"{PLAYERS[node.turn]} node"
    text = "\n".join(filter(None, (*_facts(spot, scenery), _hint(spot, folded))))
    width = 210
    board = 0 if isinstance(node.state, Tree) else 143
    height = 44 + ui.paragraph_height(text, width - 24, SMALL) + (board and board + 8)
    x = area.x + 8 if spot.x > area.centre[0] else area.right - width - 8
    box = Box(x, area.y + 8, width, height)
    ui.panel(box, 12)
    heading, rest = box.inset(12, 10).cut_top(22, 2)
    ui.text(heading, title, STRONG, turn_colour(theme, node.turn))
    if board:
        picture, rest = rest.cut_top(board, 8)
        draw_thumbnail(ui, picture.fitted(aspect(node.state)), node.state, node.move)
    ui.paragraph(rest, text, SMALL)


def _facts(spot: Spot, scenery: Scenery) -> list[str]:
    node, look = spot.node, scenery.look(spot.node)
    way = ", ".join(filter(None, (move_label(node), chance_label(node))))
    facts = [f"After {way}"] if way else []
    for above, below in pairwise(node.lineage()):
        if scenery.look(below).status is Status.CUT:
            return [*facts, f"Cut, as {cut_reason(above, scenery.look(above), scenery.strict)}"]
    if look.status is Status.WAITING:
        return [*facts, "Not searched"]
    facts.append(f"Value {value_text(node, look, scenery.negamax) or 'not known yet'}")
    if scenery.windows:
        facts.append(f"α {number(look.alpha)}, β {number(look.beta)}")
    return facts


def _hint(spot: Spot, folded: bool) -> str:
    if spot.room < 12:
        return "Click to zoom in"
    if spot.node.children:
        return "Click to unfold" if folded else "Click to fold"
    return "Click to change it" if isinstance(spot.node.state, Tree) else ""
