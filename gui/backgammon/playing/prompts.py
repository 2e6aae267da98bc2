"""What backgammon asks of the user: rolls, checkers, the cube and resignations."""

from functools import partial

from games.backgammon.match import Call, Match, Phase, Play, Resign, Roll
from games.backgammon.moves import Dice
from games.backgammon.position import BAR, HOME_POINTS, rearmost
from gui.access import words
from gui.backgammon.playing.live import LiveMatch
from gui.scenes.game.next_step import Prompter
from gui.scenes.game.prompt_bar import Command, Prompt, PromptCard
from languages import phrase, tr, tr_in, tr_n
from play.analyst import Advice
from play.kits.backgammon.words import CALL_LABELS, dashed, traditional_name

_RAISES = {
    Phase.DOUBLED: (phrase("You double to {cube}"), phrase("{name} doubles to {cube}")),
    Phase.BEAVERED: (phrase("You beaver to {cube}"), phrase("{name} beavers to {cube}")),
    Phase.RACCOONED: (phrase("You raccoon to {cube}"), phrase("{name} raccoons to {cube}")),
}
# Translators: {dice} is "6 and 5" or "double 3".
_ROLLED = phrase("You rolled {dice}."), phrase("{name} rolled {dice}.")
_STARTS = phrase("You start, with {dice}."), phrase("{name} starts, with {dice}.")
_BLOCKED = (
    phrase("You rolled {dice}, and cannot move."),
    phrase("{name} rolled {dice}, and cannot move."),
)
_TAKE = phrase("Take, and this game is worth {cube} points. Only you may double next.")
_TAKE_A_BEAVER = phrase(
    "Take, and this game is worth {cube} points. Only your opponent may double next."
)
_THINKS = phrase("{name} rolled {dice}, and is thinking")
_THINKS_OVER_OPENING = phrase("{name} starts, with {dice}, and is thinking")


class MatchPrompter(Prompter):
    game: LiveMatch

    def _exploring(self) -> Prompt:
        overlay, prompt = self.game.overlay, super()._exploring()
        if not overlay.line:
            return prompt
        back = Command(tr("Step back"), overlay.step_back, "backspace")
        return prompt._replace(text=overlay.caption(self.game.record.setup.names), others=(back,))

    def _commentary(self) -> str:
        match, names = self.game.record.state, self.game.record.setup.names
        if match.actor is None:
            return tr("The opening roll.")
        if match.offer:
            return tr("{name} offers to resign", name=names[match.offer.seat]) + "."
        if match.cube_offered:
            return f"{self._raised(match)}."
        if match.dice and not self.game.stage.view.rolling:
            return tr("{name} to play {dice}.", name=names[match.actor], dice=_spoken(match.dice))
        return tr("{name} to roll.", name=names[match.actor])

    def _onward(self) -> Command:
        if self.game.record.finished:
            return super()._onward()
        return Command(tr("Next game"), partial(self.game.act, Call.NEXT_GAME), "enter")

    def _with_hint(self, prompt: Prompt, advice: Advice) -> Prompt:
        stage = self.game.stage
        if isinstance(advice.action, Play) and not stage.is_touched:
            enter = partial(stage.view.enter_steps, advice.action.steps)
            play = Command(tr("Play it"), enter if stage.view.entry else None, "space")
            text = tr("Follow the arrows, or make your own move.")
            return prompt._replace(text=text, primary=play, spoken=words.play_the_hint())
        # Keep the buttons in place: the user may already be about to click one.
        others = tuple(
            other._replace(advised=other.does is not None and other.does == advice.action)
            for other in prompt.others
        )
        calm = any(other.advised for other in others)
        return prompt._replace(primary=prompt.primary._replace(calm=calm), others=others)

    def _in_play(self) -> Prompt:
        controller, match = self.game.controller, self.game.record.state
        if controller.wants_dice and self.game.due is None:
            return self._to_roll(match)
        if controller.wants_dice and (controller.person is not None or match.actor is None):
            hurry = Command(tr(CALL_LABELS[None]), self.game.move_now, icon="dice", calm=True)
            return Prompt(self._after_news(tr("Rolling…")), hurry, spoken="")
        if controller.person is None:
            return self._computers_turn(match)._replace(spoken="")
        if match.offer:
            return self._resignation_offered(match, match.offer)
        if match.cube_offered:
            return self._double_offered(match)
        return self._to_move(match)

    def _after_news(self, text: str) -> str:
        """A hit or a take is still told after a roll that may have come by itself."""
        record = self.game.record
        is_rolled = len(record.actions) > 1 and isinstance(record.actions[-1], Roll)
        if is_rolled and not record.states[-2].may_double:
            earlier = record.kit.news(record.event(len(record.actions) - 2), record.setup.names)
            return f"{earlier} {text}".strip()
        return super()._after_news(text)

    def _call(self, call: Call, key: str) -> Command:
        return Command(tr(CALL_LABELS[call]), partial(self.game.propose, call), key, does=call)

    def _computers_turn(self, match: Match) -> Prompt:
        """The text changes only when there is news, so it does not flicker in a quick search."""
        controller, hurry = self.game.controller, self._move_now()
        name = self.game.record.setup.names[match.actor or 0]
        if self.game.stage.view.rolling:
            return Prompt(tr("Rolling…"), hurry)
        if match.phase is Phase.ROLL:
            text = self._after_news(tr("{name}’s turn", name=name))
            return Prompt(text, hurry, waiting=True)
        if match.phase is not Phase.MOVE:
            return Prompt(tr("{name} is considering your offer", name=name), hurry, waiting=True)
        if controller.thought and controller.thought.action == Play(()):
            return Prompt(self._of_the_roll(match, *_BLOCKED), hurry)
        if controller.thinking:
            text = _THINKS_OVER_OPENING if self._is_opening else _THINKS
            return Prompt(self._of_the_roll(match, text, text), hurry, waiting=True)
        return Prompt(self._rolled(match), hurry)

    @property
    def _is_opening(self) -> bool:
        record = self.game.record
        return bool(record.actions) and record.states[-2].phase is Phase.OPENING

    def _rolled(self, match: Match) -> str:
        return self._of_the_roll(match, *(_STARTS if self._is_opening else _ROLLED))

    def _of_the_roll(self, match: Match, to_you: str, about: str) -> str:
        assert match.dice
        name = self.game.record.setup.names[match.turn]
        return name.says(to_you, about, dice=_spoken(match.dice))

    def _to_roll(self, match: Match) -> Prompt:
        record, person = self.game.record, self.game.controller.person
        may_double = match.may_double and person is not None
        others = (self._call(Call.DOUBLE, "d"),) * may_double
        if record.setup.manual_dice:
            roll = self.game.real_dice.roll
            text = record.setup.names[match.turn].says(
                phrase("Throw two dice for yourself, and enter them."),
                phrase("Throw two dice for {name}, and enter them."),
            )
            if match.phase is Phase.OPENING:
                text = tr("Throw one die each, and enter them. Throw again if they are equal.")
            use = Command(tr("Use dice"), partial(self.game.propose, roll) if roll else None)
            return Prompt(text, use, others)
        throw = partial(self.game.propose, record.next_roll())
        task = (
            phrase("{who}: roll the dice, or double.")
            if may_double
            else phrase("{who}: roll the dice.")
        )
        text = self._after_news(tr(task, who=self._addressed() or tr("Your turn")))
        if match.phase is Phase.OPENING:
            text = tr("Roll to begin. Each side throws one die, and the higher starts.")
        spoken = words.your_roll(self._addressed(), may_double)
        return Prompt(
            text,
            Command(tr(CALL_LABELS[None]), throw, icon="dice"),
            others,
            on_confirm=throw,
            spoken=spoken,
        )

    def _to_move(self, match: Match) -> Prompt:
        stage = self.game.stage
        unready = Command(tr("Done"), None, icon="check")
        if not match.dice or stage.view.rolling:
            return Prompt(tr("Rolling…"), unready, spoken="")
        rolled = self._after_news(self._rolled(match))
        if (automatic := self.game.due) is not None:
            text = rolled + " " + tr("Moving…")
            if automatic == Play(()):
                text = self._after_news(self._of_the_roll(match, *_BLOCKED))
            return Prompt(
                text, unready._replace(action=partial(self.game.act, automatic)), spoken=""
            )
        back = (Command(tr("Take back"), stage.view.take_back, "backspace"),) * stage.is_touched
        if (play := stage.entered) is not None:
            done = partial(self.game.propose, play)
            text = tr("Happy with that? Press Done to end the turn.")
            return Prompt(
                text,
                unready._replace(action=done),
                back,
                on_confirm=done,
                spoken=words.confirm_move(),
            )
        mine = (stage.view.entry.position if stage.view.entry else match.position).mine
        if stage.is_touched and stage.view.entry:
            rolled = tr("You have {dice} left.", dice=stage.view.entry.dice_text())
        one_click = self.game.app.settings.current.one_click
        task = tr("Click or drag a checker with a ring.")
        if mine[BAR]:
            task = tr("Enter from the bar: choose a marked point.")
        elif stage.view.is_holding:
            task = tr("Choose where it goes.")
        elif rearmost(mine) <= HOME_POINTS:
            task = tr("Bear off: move checkers into the tray.")
            if one_click:
                task = tr("Bear off: click a checker, or the tray.")
        elif one_click:
            task = tr("Click a checker, or where one should land.")
        return Prompt(f"{rolled} {task}", unready, back, spoken=words.your_move())

    def _raised(self, match: Match) -> str:
        assert match.actor is not None
        name = self.game.record.setup.names[1 - match.actor]
        return name.says(*_RAISES[match.phase], cube=2 * match.cube)

    def _double_offered(self, match: Match) -> Prompt:
        title, cube = self._raised(match), match.cube
        lines = [
            tr(_TAKE_A_BEAVER if match.phase is Phase.BEAVERED else _TAKE, cube=2 * cube),
            tr_n(
                "Pass, and you lose {count} point now.",
                "Pass, and you lose {count} points now.",
                cube,
            ),
        ]
        others = [self._call(Call.PASS, "p")]
        if match.may_beaver:
            others.insert(0, self._call(Call.BEAVER, "b"))
            lines.append(tr("Beaver, and you play for {cube} and keep the cube.", cube=4 * cube))
        if match.may_raccoon:
            others.insert(0, self._call(Call.RACCOON, "r"))
            lines.append(tr("Raccoon, and you play for {cube}.", cube=4 * cube))
        keys = words.take_or_pass(match.may_beaver, match.may_raccoon)
        take, card = self._call(Call.TAKE, "t"), PromptCard("dice", title, "\n".join(lines))
        text = f"{title}. " + tr("Take (T) or pass (P)?")
        return Prompt(text, take, tuple(others), card, spoken=keys, is_offer=True)

    def _resignation_offered(self, match: Match, offer: Resign) -> Prompt:
        title = tr("{name} offers to resign", name=self.game.record.setup.names[offer.seat])
        prize = _prize(offer.size, match.stakes.points_for(offer.size))
        text, question = prize + " " + tr("Or play to the end."), tr("Accept (A) or play on (P)?")
        accept = self._call(Call.ACCEPT, "a")
        refuse = self._call(Call.REFUSE, "p")
        return Prompt(
            f"{title}. {question}",
            accept,
            (refuse,),
            PromptCard("flag", title, text),
            spoken=words.accept_or_refuse(),
            is_offer=True,
        )


def _prize(size: int, points: int) -> str:
    if size == 1:
        return tr_n(
            "Accept, and you win a single game, worth {count} point.",
            "Accept, and you win a single game, worth {count} points.",
            points,
        )
    if size == 2:
        return tr_n(
            "Accept, and you win a gammon, worth {count} point.",
            "Accept, and you win a gammon, worth {count} points.",
            points,
        )
    return tr_n(
        "Accept, and you win a backgammon, worth {count} point.",
        "Accept, and you win a backgammon, worth {count} points.",
        points,
    )


def _spoken(dice: Dice) -> str:
    if name := traditional_name(dice):
        return f"{name} ({dashed(dice)})"
    if dice[0] == dice[1]:
        return tr_in("roll", "double {die}", die=dice[0])
    return tr_in("roll", "{high} and {low}", high=max(dice), low=min(dice))
