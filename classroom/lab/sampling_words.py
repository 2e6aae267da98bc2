"""The sentences for each step of a recorded Monte Carlo tree search."""

from collections.abc import Iterator

from ai.search.trace import Kind, Node
from classroom.lab.sampling import Sample, SampledTrace
from classroom.lab.wording import move_name, mover_name, number, value_text
from games.protocol import Turn
from languages import tr, tr_n


def sampling_sentences(trace: SampledTrace, index: int) -> Iterator[str]:
    step, sample = trace.steps[index], trace.samples[index]
    node, worth = step.node, number(sample.value)
    if step.kind is Kind.SELECT:
        yield tr("Game {number}.", number=sample.number)
        yield from _selection(node, sample)
    elif step.kind is Kind.EXPAND:
        yield tr(
            "Expand: {move} has not been tried here yet, so add it to the tree.",
            move=move_name(node),
        )
    elif step.kind is Kind.SIMULATE:
        yield _simulation(sample, worth)
    elif step.kind is Kind.BACK_UP:
        yield tr("Back up: count {worth} at each node on the path.", worth=worth)
        yield _standing(node.lineage()[1], index)
    elif node.turn is Turn.CHANCE:
        look = node.look(index)
        yield tr_n(
            "Done: the root has {count:,} visit, with an average of {average}.",
            "Done: the root has {count:,} visits, with an average of {average}.",
            look.visits,
            average=value_text(node, look),
        )
    else:
        score = node.look(index).score
        assert score
        best, player = node.child(score.line[0]), mover_name(node)
        yield tr(
            "Done: {player} chooses {move}, the most visited.", player=player, move=move_name(best)
        )
        yield _standing(best, index)


def _selection(node: Node, sample: Sample) -> Iterator[str]:
    if node.parent is None:
        yield tr("Select: start at the root, where something is still untried.")
        return
    first, *rest = map(move_name, node.lineage()[1:])
    if sample.appeal is None:
        yield tr("Select: chance gives {outcome}.", outcome=first)
    else:
        yield tr(
            "Select: {move} scores most, {results:.2f} for results + {bonus:.2f} for few visits.",
            move=first,
            results=sample.appeal[0],
            bonus=sample.appeal[1],
        )
    if rest:
        yield tr("Then go on by {moves}.", moves=", ".join(rest[:3]) + "…" * (len(rest) > 3))


def _simulation(sample: Sample, worth: str) -> str:
    if not sample.random_moves:
        if sample.is_finished:
            return tr("Simulate: the game is over, worth {worth}.", worth=worth)
        return tr("Simulate: the depth limit gives an estimate, worth {worth}.", worth=worth)
    if sample.is_finished:
        return tr_n(
            "Simulate: after {count} random move the game is over, worth {worth}.",
            "Simulate: after {count} random moves the game is over, worth {worth}.",
            sample.random_moves,
            worth=worth,
        )
    return tr_n(
        "Simulate: after {count} random move the depth limit gives an estimate, worth {worth}.",
        "Simulate: after {count} random moves the depth limit gives an estimate, worth {worth}.",
        sample.random_moves,
        worth=worth,
    )


def _standing(node: Node, index: int) -> str:
    look = node.look(index)
    return tr_n(
        "Now {move} has {count:,} visit, with an average of {average}.",
        "Now {move} has {count:,} visits, with an average of {average}.",
        look.visits,
        move=move_name(node),
        average=value_text(node, look),
    )
