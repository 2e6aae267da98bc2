"""Backgammon's kit. A state is a `Match`, and a start is a `Match.from_position`."""

from dataclasses import replace
from functools import lru_cache

from ai.opponent import Level, Style
from games.backgammon.game import BackgammonState
from games.backgammon.ids import Situation, gnubg_id, xgid
from games.backgammon.match import (
    SINGLE_GAME,
    TAVLA_MATCH,
    Action,
    Call,
    Match,
    Phase,
    Play,
    Resign,
    Roll,
    Rules,
)
from games.backgammon.moves import legal_moves, steps_for
from games.backgammon.position import HOME_POINTS, OFF, rearmost
from languages import current, phrase, tr
from play.dice import roll_for
from play.events import Deed, Ending, Event, Names
from play.kit import Kit, Waived
from play.kits.backgammon import storing, words

MAX_MATCH_LENGTH = 25
_DEEDS = {Play: Deed.MOVE, Roll: Deed.CHANCE, Resign: Deed.OFFER}
_legal_moves = lru_cache(maxsize=1)(legal_moves)
"""Cached, because `automatic` is called at every frame."""


class BackgammonKit(Kit[Match, Action, Rules, Match]):
    name, title, sides = "backgammon", phrase("Backgammon"), words.SIDE_NAMES
    usual_rules, position_type, has_dice = SINGLE_GAME, Situation, True
    levels, styles = tuple(Level), tuple(Style)

    rules_title = staticmethod(words.rules_title)
    row = staticmethod(words.row)
    recalled = staticmethod(words.recalled)
    news = staticmethod(words.news)
    rules_to_json = staticmethod(storing.rules_to_json)
    rules_from_json = staticmethod(storing.rules_from_json)
    action_to_json = staticmethod(storing.action_to_json)
    skim = staticmethod(storing.skim)
    action_from_json = staticmethod(storing.action_from_json)

    def verdict(self, state: Match, names: Names) -> tuple[str, str]:
        return words.verdict(state, names, self.result(state))

    def suggested_rules(self) -> Rules:
        return TAVLA_MATCH if current() == "tr" else SINGLE_GAME

    def first_state(self, rules: Rules, start: Match | None) -> Match:
        return start or Match.new(rules)

    def actor(self, state: Match) -> int | None:
        return state.actor

    def after(self, state: Match, action: Action) -> Match:
        return state.after(action)

    def ending(self, state: Match) -> Ending | None:
        return Ending(state.result.winner, state.result.points) if state.result else None

    def result(self, state: Match) -> Ending | None:
        if state.phase is not Phase.MATCH_OVER:
            return None
        first, second = state.score
        leader = None if first == second else int(second > first)
        return Ending(leader) if state.rules.unlimited else self.ending(state)

    def score(self, state: Match) -> tuple[int, int] | None:
        return None if state.rules.single_game else state.score

    def next_game(self, state: Match) -> Action | None:
        return Call.NEXT_GAME if state.phase is Phase.GAME_OVER and state.rules.length else None

    def deed(self, state: Match, action: Action) -> Deed:
        return Deed.BLOCKED if action == Play(()) else _DEEDS.get(type(action), Deed.CALL)

    def decider(self, state: Match, action: Action) -> int | None:
        return action.seat if isinstance(action, Resign) else super().decider(state, action)

    def has_choice(self, state: Match) -> bool:
        if state.phase is Phase.MOVE and state.dice:
            return len(_legal_moves(state.position, state.dice)) > 1
        return bool(state.offer) or state.cube_offered or state.may_double

    def may_roll(self, state: Match) -> bool:
        return state.phase in (Phase.OPENING, Phase.ROLL)

    def roll(self, state: Match, seed: str, swapped: bool, set_up: bool) -> Roll:
        turn = state.rolls + 1
        if state.phase is Phase.OPENING:
            # Swapping the opening dice makes the other side start, and so swaps all later rolls.
            first, second = roll_for(seed, state.game, turn, opening=True)
            return Roll((second, first) if swapped else (first, second))
        if trades_turns(state, swapped, set_up):
            turn += 1 if turn % 2 else -1
        return Roll(roll_for(seed, state.game, turn))

    def rolls_itself(self, state: Match, waived: Waived) -> bool:
        """Never while the cube may be turned. The first roll waits until the players are ready."""
        if state.phase is Phase.OPENING:
            return waived.rolls and state.game > 1
        if state.may_double:
            return False
        is_closed_out = not any(steps_for(state.position, die) for die in range(1, 7))
        return waived.rolls or is_closed_out or (waived.endings and _is_bearing_off(state))

    def automatic(self, state: Match, waived: Waived) -> Play | None:
        if state.phase is not Phase.MOVE or not state.dice:
            return None
        moves = _legal_moves(state.position, state.dice)
        if not moves[0].steps or (waived.forced_moves and len(moves) == 1):
            return Play(moves[0].steps)
        if waived.endings and _is_bearing_off(state):
            # Only a roll that takes a checker off with every die: otherwise there is a choice.
            clean = [move for move in moves if all(step.target == OFF for step in move.steps)]
            if clean or len(moves) == 1:
                return Play((clean or moves)[0].steps)
        return None

    def position(self, state: Match) -> Situation:
        return Situation.of(state)

    def position_text(self, state: Match) -> str:
        return xgid(Situation.of(state))

    def position_ids(self, state: Match) -> dict[str, str]:
        situation = Situation.of(state)
        return {tr("Copy XGID"): xgid(situation), tr("Copy GNU ID"): gnubg_id(situation)}

    def start_at(self, state: Match) -> tuple[Rules, Match]:
        start = Match.from_position(state.position, state.stakes, state.dice, state.turn)
        return start.rules, replace(start, phase=state.phase)

    def root(self, state: Match) -> BackgammonState | None:
        if state.result or state.phase is Phase.OPENING:
            return None
        most = state.stakes.largest_win
        return BackgammonState(state.position, state.dice, state.turn == 0, most)

    def played(self, event: Event[Match, Action]) -> object:
        return event.after.position_for(event.before.turn)


def trades_turns(match: Match, swapped: bool, set_up: bool) -> bool:
    """Whether the turns take their rolls in the order 2, 1, 4, 3... That is how the sides swap
    dice in a game with no opening roll. In tavla's later games Light has the odd turns' rolls,
    whoever starts."""
    if match.game == 1:
        return swapped and set_up
    dark_started = (match.turn + match.rolls) % 2 == 1
    return match.rules.variant.opening.winner_starts_next and dark_started != swapped


def _is_bearing_off(match: Match) -> bool:
    return not match.position.has_contact() and rearmost(match.position.mine) <= HOME_POINTS


BACKGAMMON = BackgammonKit()
