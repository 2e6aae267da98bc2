"""The thinking half of backgammon's kit."""

from ai.backgammon import player
from ai.backgammon.evaluators import registry
from ai.backgammon.kernel.structs import MAX_DEPTH
from ai.coach.glossary import TERMS
from ai.opponent import Opponent
from languages import phrase
from play.analyst import Analyst
from play.kits.backgammon import advice, outlook
from play.kits.backgammon.computer import Computer
from play.kits.backgammon.subject import MatchSubject


class BackgammonAnalyst(Analyst):
    levels, algorithms = player.LEVEL_DESCRIPTIONS, (None, *player.ALGORITHMS)
    evaluators, suffixes = registry.EVALUATOR_NAMES[::-1], (".py", ".weights")
    deepest, terms = MAX_DEPTH, TERMS
    usual_search = (
        phrase("Filtered"),
        phrase("Expectiminimax that looks deeper only at the best moves. The fastest."),
    )

    load_evaluator = staticmethod(registry.load_evaluator)
    hint = staticmethod(advice.hint)
    objection = staticmethod(advice.objection)
    is_a_choice = staticmethod(advice.is_a_choice)
    outlooks = staticmethod(outlook.outlooks)
    report = staticmethod(outlook.report)
    first_seats_chance = staticmethod(outlook.first_seats_chance)
    subject = staticmethod(MatchSubject.of_record)

    def computer(self, opponent: Opponent, seed: int) -> Computer:
        return Computer(opponent, seed)


ANALYST = BackgammonAnalyst()
