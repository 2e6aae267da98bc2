"""The answer to "Why this move?": the coach's words, and one step further the search tree."""

from functools import partial

from ai.coach.grades import Decision
from gui.scenes.game.live import LiveGame
from gui.scenes.game.prompt_bar import Command, PromptCard
from gui.scenes.review.marks import grade_word
from languages import tr
from play.events import Deed, Event


def why_command(game: LiveGame) -> Command:
    """About the move that the board shows: a hint, an earlier move, or else the last one."""
    record, shown, coach = game.record, game.recalled, game.coach
    why = Command(tr("Why this move?"), None, "w", "help")
    if coach.advice and shown is None:
        state, action = record.state, coach.advice.action
        # While the tutor objects, the search would give its answer away.
        is_shown = coach.held is None and action is not None
        if not is_shown or record.kit.deed(state, action) is not Deed.MOVE:
            return why
        return _search(game, Event(state, action, record.kit.after(state, action)), is_a_hint=True)
    for index in reversed(range(len(record.actions) if shown is None else shown + 1)):
        event = record.event(index)
        if record.kit.deed(event.before, event.action) is Deed.MOVE:
            if index == shown == coach.explained:
                return _search(game, event, is_a_hint=False)
            can_search = record.kit.root(event.before) is not None
            return why._replace(action=partial(_explain, game, index) if can_search else None)
    return why


def _explain(game: LiveGame, index: int) -> None:
    game.look_back(index)
    game.coach.explain(index)


def _search(game: LiveGame, event: Event, is_a_hint: bool) -> Command:
    """The tree also shows the best replies to the move, so it counts as help."""
    kit, go = game.kit, game.app.go
    lab = partial(go.explain_move, kit.root(event.before), kit.played(event), is_a_hint)
    return Command(tr("See the search"), partial(game.analyse, lab), "w", "tree")


def explanation_card(game: LiveGame) -> PromptCard | None:
    if (answer := game.coach.explanation) is None:
        return None
    if not isinstance(answer, Decision):
        return PromptCard("bulb", tr("Best: {move}", move=answer.headline), str(answer.reason))
    words, name = answer.comment, game.record.setup.names[answer.seat]
    if game.coach.speaks_to_the_mover and not name.is_you:
        words = tr("Here “you” means {name}. {words}", name=name, words=words)
    return PromptCard("bulb", answer.played_text, words, grade_word(answer))
