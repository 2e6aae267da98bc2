"""What the playing screen asks of the user, in each state that it can be in."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ai.opponent import Level
from gui.access import words
from gui.files import ask_to_open
from gui.scenes.game.live import LiveGame
from gui.scenes.game.prompt_bar import Command, Prompt, PromptCard
from gui.scenes.game.why import explanation_card, why_command
from gui.ui import Callback
from languages import tr, tr_in
from play.analyst import Advice
from play.events import Strictness
from play.setup import AwaitedFile


class Prompter:
    def __init__(self, game: LiveGame) -> None:
        self.game = game

    def prompt(self) -> Prompt:
        game = self.game
        if trouble := self._trouble():
            return trouble
        if (index := game.recalled) is not None:
            return self._looking_back(index)
        if game.overlay.is_exploring:
            return self._exploring()
        if game.watch:
            line = f"{game.record.verdict[0]}." if game.is_over else self._commentary()
            is_pondering = game.controller.thinking and not game.stage.busy
            prompt = game.watch.prompt(line, self._move_now(), is_pondering)
            return prompt if game.is_over else prompt._replace(spoken="")
        if game.is_over:
            return self._after_game()
        advice, held = game.coach.advice, game.coach.held
        if advice and held is not None:
            return self._objection(advice, held)
        prompt = self._in_play()
        if game.coach.job.active:
            text = tr("Working out a hint") if held is None else tr("The tutor is looking")
            idle = [command._replace(action=None) for command in (prompt.primary, *prompt.others)]
            return Prompt(text, idle[0], tuple(idle[1:]), waiting=True, is_offer=prompt.is_offer)
        if advice:
            card = PromptCard("bulb", str(advice.headline), str(advice.reason), str(advice.outlook))
            return self._with_hint(prompt._replace(card=card), advice)
        return prompt

    def _looking_back(self, index: int) -> Prompt:
        game = self.game
        text = game.kit.recalled(game.record.event(index), game.record.setup.names)
        back = Command(tr("Back to game"), game.return_to_game)
        if index != game.coach.explained:
            return Prompt(text, back)
        card = explanation_card(game)
        return Prompt(text, back, (why_command(game)._replace(icon=""),), card, waiting=not card)

    def _trouble(self) -> Prompt | None:
        """A computer that cannot play: its program has a mistake, or was named by a saved game."""
        controller, seat = self.game.controller, self.game.record.actor
        if seat is None or (player := self.game.record.setup.seats[seat]) is None:
            return None
        label = tr("Use {level}", level=tr(Level.CASUAL.title))
        stand_in = (Command(label, partial(controller.reseat, seat, Level.CASUAL), "c"),)
        if isinstance(player, AwaitedFile):
            name, custom = Path(player.path).name, player.player

            def load(path: Path) -> None:
                controller.reseat(seat, replace(custom, evaluator=str(path)))

            choose = partial(
                ask_to_open,
                self.game.app,
                tr("Choose {file}", file=name),
                [Path(name).suffix],
                load,
            )
            why = tr(
                "This game was played against {file}. A saved game never runs code by itself.",
                file=name,
            )
            card = PromptCard("file", tr("Your evaluator"), why)
            return Prompt(
                tr("Choose {file} to go on.", file=name),
                Command(tr("Choose file"), choose),
                stand_in,
                card,
            )
        if controller.failure:
            title = tr("{name} cannot play", name=self.game.record.setup.names[seat])
            return self._failed(title, partial(controller.reseat, seat, player), stand_in)
        return None

    def _failed(self, title: str, again: Callback, others: tuple[Command, ...] = ()) -> Prompt:
        card = PromptCard("warning", title, str(self.game.controller.failure), warns=True)
        return Prompt(
            tr("Mend the mistake, then try again."), Command(tr("Try again"), again), others, card
        )

    def _after_game(self) -> Prompt:
        text, result = (
            f"{self.game.record.verdict[0]}.",
            Command(tr("Result"), self.game.show_result, ""),
        )
        if not self.game.announced:  # A key meant for the last move must not skip the result.
            return Prompt(text, result._replace(calm=True))
        return Prompt(text, self._onward(), (result,))

    def _objection(self, advice: Advice, held: object) -> Prompt:
        def try_again() -> None:
            self.game.coach.clear()
            self.game.stage.reset_entry()

        def show_me() -> None:
            self.game.coach.show_me()
            self.game.stage.reset_entry()

        # The tutor can follow or precede a double, so it shares no key with the double's answers.
        others = (
            Command(tr_in("tutor", "Play on"), partial(self.game.act, held), "c"),
            Command(tr("Show me"), show_me, "s"),
        )
        # The reason names the better move, so it waits for "Show me".
        card = PromptCard("warning", tr("Are you sure?"), str(advice.warning), warns=True)
        is_strict = self.game.app.settings.current.strictness is not Strictness.BLUNDERS
        text = (
            tr("The tutor sees something better.") if is_strict else tr("The tutor sees a blunder.")
        )
        again, spoken = Command(tr("Try again"), try_again, "a"), f"{text} {words.tutors_keys()}"
        return Prompt(text, again, others, card, spoken=spoken, is_offer=True)

    def _move_now(self) -> Command:
        return Command(
            tr("Move now"), None if self.game.is_over else self.game.move_now, "n", calm=True
        )

    def _exploring(self) -> Prompt:
        text = tr("The game waits while you look at the other moves.")
        return Prompt(text, Command(tr("Back to game"), self.game.return_to_game))

    def _commentary(self) -> str:
        """In a demo."""
        record = self.game.record
        if record.actor is None:
            return record.news
        return self._after_news(tr("{name} to move.", name=record.setup.names[record.actor]))

    def _after_news(self, text: str) -> str:
        return f"{self.game.record.news} {text}".strip()

    def _onward(self) -> Command:
        rematch = lambda: self.game.play_again(self.game.record.rematch())  # noqa: E731
        return Command(tr("Rematch"), rematch, "enter", "repeat")

    def _with_hint(self, prompt: Prompt, advice: Advice) -> Prompt:
        play = Command(tr("Play it"), partial(self.game.act, advice.action), "p")
        return prompt._replace(text=tr(self.game.stage.hint_words), primary=play, spoken="")

    def _in_play(self) -> Prompt:
        record = self.game.record
        if record.actor is None:
            return Prompt(self._after_news(tr("Chance decides…")), self._move_now(), spoken="")
        if self.game.controller.person is None:
            text = tr("{name} is thinking", name=record.setup.names[record.actor])
            return Prompt(self._after_news(text), self._move_now(), waiting=True, spoken="")
        task = self.game.stage.instruction(self._addressed())
        hint = Command(tr("Hint"), self.game.ask_for_hint, "", "bulb", calm=True)
        return Prompt(self._after_news(task), hint, spoken=task)

    def _addressed(self) -> str:
        """The mover's name, when two people share the screen."""
        seat, setup = self.game.controller.person, self.game.record.setup
        return setup.names[seat] if seat is not None and setup.seats == (None, None) else ""
