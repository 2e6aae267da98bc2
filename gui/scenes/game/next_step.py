"""What the playing screen asks of the user, in each state that it can be in."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ai.coach.wording import counted
from ai.opponent import Custom, Level
from games.backgammon.match import SIZE_NAMES, Call, Match, Phase, Play, Resign
from games.backgammon.moves import Dice
from games.backgammon.position import BAR, HOME_POINTS, rearmost
from games.tictactoe import Board, run_length
from gui.files import ask_to_open
from gui.scenes.game.prompt_bar import Card, Command, Prompt
from gui.scenes.game.stage import BackgammonStage, TicTacToeStage
from play.advice import Advice
from play.commentary import news, recalled, says, verdict
from play.record import Action, actor
from play.setup import awaited_file

if TYPE_CHECKING:
    from gui.scenes.game.scene import GameScene


def next_step(scene: "GameScene") -> Prompt:
    if trouble := _trouble(scene):
        return trouble
    if (index := scene.look_back.index) is not None:
        return Prompt(recalled(scene.record, index), Command("Back to game", scene.return_to_game))
    if scene.overlay.is_exploring:
        return _exploring(scene)
    if scene.watch:
        return scene.watch.prompt(_demo_commentary(scene), _move_now(scene), _is_pondering(scene))
    if scene.game_is_over:
        return _after_game(scene)
    advice, held = scene.coach.advice, scene.coach.objection
    if advice and held is not None:
        return _objection(scene, advice, held)
    prompt = _in_play(scene)
    if scene.coach.busy:
        text = "Working out a hint" if scene.coach.held is None else "The tutor is looking"
        return Prompt(text, prompt.primary._replace(action=None), waiting=True)
    return _with_hint(scene, prompt, advice) if advice else prompt


def _trouble(scene: "GameScene") -> Prompt | None:
    """A computer that cannot play: its program has a mistake, or was named by a saved game."""
    controller, seat = scene.controller, actor(scene.record.state)
    if seat is None or (player := scene.record.setup.seats[seat]) is None:
        return None
    stand_in = (Command("Use Casual", partial(controller.reseat, seat, Level.CASUAL), "c"),)
    if isinstance(player, Custom) and (name := awaited_file(player)):

        def load(path: Path) -> None:
            controller.reseat(seat, replace(player, evaluator=str(path)))

        choose = partial(ask_to_open, scene.app, f"Choose {name}", [Path(name).suffix], load)
        why = f"This game was played against {name}. A saved game never runs code by itself."
        card = Card("file", "Your evaluator", why)
        return Prompt(f"Choose {name} to go on.", Command("Choose file", choose), stand_in, card)
    if controller.failure:
        title = f"{scene.record.setup.names[seat]} cannot play"
        card = Card("warning", title, str(controller.failure), warns=True)
        again = Command("Try again", partial(controller.reseat, seat, player))
        return Prompt("Mend the mistake, then try again.", again, stand_in, card)
    return None


def _exploring(scene: "GameScene") -> Prompt:
    overlay = scene.overlay
    back = (Command("Step back", overlay.step_back, "backspace"),) if overlay.line else ()
    text = overlay.caption(scene.record.setup.names)
    return Prompt(text, Command("Back to game", scene.return_to_game), back)


def _demo_commentary(scene: "GameScene") -> str:
    state, names = scene.record.state, scene.record.setup.names
    if scene.game_is_over:
        return f"{verdict(scene.record)[0]}."
    if (seat := actor(state)) is None:
        return "The opening roll."
    if isinstance(state, Match) and state.offer:
        return f"{names[state.offer.seat]} offers to resign."
    if isinstance(state, Match) and state.phase is Phase.DOUBLED:
        return f"{names[state.turn]} doubles to {2 * state.cube}."
    if isinstance(state, Match) and state.dice and not _is_rolling(scene):
        return f"{names[seat]} to play {_spoken(state.dice)}."
    return f"{names[seat]} to {'roll' if isinstance(state, Match) else 'move'}."


def _after_game(scene: "GameScene") -> Prompt:
    record = scene.record
    if not scene.announced:  # A key meant for the last move must not skip the result.
        return Prompt(f"{verdict(record)[0]}.", Command("Result", scene.show_result, "", calm=True))
    onward = Command("Next game", partial(scene.act, Call.NEXT_GAME), "enter")
    if record.finished:
        onward = Command("Rematch", lambda: scene.play_again(record.rematch()), "enter", "repeat")
    return Prompt(f"{verdict(record)[0]}.", onward, (Command("Result", scene.show_result, ""),))


def _objection(scene: "GameScene", advice: Advice, held: Action) -> Prompt:
    def try_again() -> None:
        scene.coach.clear()
        scene.stage.reset_entry()

    def show_me() -> None:
        scene.coach.show_me()
        scene.stage.reset_entry()

    # The reason names the better move, so it waits for "Show me".
    others = Command("Play on", partial(scene.act, held), "p"), Command("Show me", show_me, "s")
    card = Card("warning", "Are you sure?", advice.warning, warns=True)
    return Prompt("The tutor sees a blunder.", Command("Try again", try_again), others, card)


def _with_hint(scene: "GameScene", prompt: Prompt, advice: Advice) -> Prompt:
    prompt = prompt._replace(card=Card("bulb", advice.headline, advice.reason, advice.outlook))
    stage, action = scene.stage, advice.action
    if isinstance(action, int):
        play = Command("Play it", partial(scene.act, action), "p")
        return prompt._replace(
            text="The hint is marked. Play it, or any other square.", primary=play
        )
    if isinstance(action, Play) and isinstance(stage, BackgammonStage) and not stage.is_touched:
        enter = partial(stage.view.enter_steps, action.steps)
        play = Command("Play it", enter if stage.view.entry else None, "space")
        return prompt._replace(text="Follow the arrows, or make your own move.", primary=play)
    for advised in prompt.others:
        if advised.label == advice.headline:  # Each button keeps its own key.
            return prompt._replace(primary=advised, others=(prompt.primary,), on_dice_click=None)
    return prompt


def _in_play(scene: "GameScene") -> Prompt:
    controller, state = scene.controller, scene.record.state
    by_itself = controller.due(scene.app.settings.current) is not None
    if isinstance(state, Match) and controller.wants_dice and not by_itself:
        return _to_roll(scene, state)
    if controller.person is None:
        return _computers_turn(scene)
    if isinstance(state, Board):
        who = _addressed(scene) or "Your turn: "
        goal = f"get {'three' if run_length(state.size) == 3 else 'four'} in a row"
        assert isinstance(scene.stage, TicTacToeStage)
        text = scene.stage.complaint or f"{who}choose a square for {state.mover}, and {goal}."
        return Prompt(text, Command("Hint", scene.ask_for_hint, "", "bulb", calm=True))
    if state.offer:
        return _resignation_offered(scene, state, state.offer)
    if state.phase is Phase.DOUBLED:
        return _double_offered(scene, state)
    return _to_move(scene, state)


def _addressed(scene: "GameScene") -> str:
    """`Dark: ` when two people share the screen."""
    seat, setup = scene.controller.person, scene.record.setup
    return f"{setup.names[seat]}: " if seat is not None and setup.seats == (None, None) else ""


def _computers_turn(scene: "GameScene") -> Prompt:
    """The words change only when there is something new to read, however quick the search."""
    controller, state = scene.controller, scene.record.state
    name = scene.record.setup.names[actor(state) or 0]
    text = f"{name} is thinking"
    if isinstance(state, Match) and _is_rolling(scene):
        text = "Rolling…"
    elif isinstance(state, Match) and state.phase is Phase.MOVE and state.dice:
        is_blocked = controller.thought and controller.thought.action == Play(())
        text = _rolled(scene, state, state.dice)
        text += (
            ", and cannot move."
            if is_blocked
            else ", and is thinking"
            if controller.thinking
            else "."
        )
    elif isinstance(state, Match) and state.phase is not Phase.ROLL:
        text = f"{name} is considering your offer"
    elif isinstance(state, Match):
        text = f"{news(scene.record)} {name}’s turn".strip()
    return Prompt(text, _move_now(scene), waiting=not text.endswith((".", "…")))


def _is_pondering(scene: "GameScene") -> bool:
    return scene.controller.thinking and not scene.stage.busy


def _move_now(scene: "GameScene") -> Command:
    return Command("Move now", None if scene.game_is_over else scene.move_now, "n", calm=True)


def _to_roll(scene: "GameScene", match: Match) -> Prompt:
    record, person = scene.record, scene.controller.person
    may_double = match.may_double and person is not None
    others = (Command("Double", partial(scene.propose, Call.DOUBLE), "d"),) * may_double
    if record.setup.manual_dice:
        roll = scene.real_dice.roll
        text = f"Throw two dice for {record.setup.names[match.turn]}, and enter them."
        if match.phase is Phase.OPENING:
            text = "Throw one die each, and enter them. Throw again if they are equal."
        use = Command("Use dice", partial(scene.propose, roll) if roll else None)
        return Prompt(text.replace("for You,", "for yourself,"), use, others)
    throw = partial(scene.propose, record.next_roll())
    text = f"{_addressed(scene) or 'Your turn: '}roll the dice{', or double' * may_double}."
    text = f"{news(record)} {text}".strip()
    if match.phase is Phase.OPENING:
        text = "Roll to begin. Each side throws one die, and the higher starts."
    return Prompt(text, Command("Roll", throw, icon="dice"), others, on_dice_click=throw)


def _to_move(scene: "GameScene", match: Match) -> Prompt:
    stage = scene.stage
    assert isinstance(stage, BackgammonStage)
    unready = Command("Done", None, icon="check")
    if not match.dice or _is_rolling(scene):
        return Prompt("Rolling…", unready)
    rolled = f"{news(scene.record)} {_rolled(scene, match, match.dice)}".strip()
    if (automatic := scene.controller.due(scene.app.settings.current)) is not None:
        text = f"{rolled}, and cannot move." if automatic == Play(()) else f"{rolled}. Moving…"
        return Prompt(text, unready._replace(action=partial(scene.act, automatic)))
    back = (Command("Take back", stage.view.take_back, "backspace"),) * stage.is_touched
    if (play := stage.entered) is not None:
        done = partial(scene.propose, play)
        text = "Happy with that? Press Done to end the turn."
        return Prompt(text, unready._replace(action=done), back, on_dice_click=done)
    mine = (stage.view.entry.position if stage.view.entry else match.position).mine
    if stage.is_touched and stage.view.entry:
        rolled = f"You have {stage.view.entry.dice_text('and')} left"
    task = "Click or drag a checker with a ring."
    if mine[BAR]:
        task = "Enter from the bar: choose a marked point."
    elif stage.view.is_holding:
        task = "Choose where it goes."
    elif rearmost(mine) <= HOME_POINTS:
        task = "Bear off: move checkers into the tray."
    return Prompt(f"{rolled}. {task}", unready, back)


def _rolled(scene: "GameScene", match: Match, dice: Dice) -> str:
    name = scene.record.setup.names[match.turn]
    if (
        len(scene.record.states) > 1
        and isinstance(before := scene.record.states[-2], Match)
        and before.phase is Phase.OPENING
    ):
        return f"{says(name, 'start')}, with {_spoken(dice)}"
    return f"{name} rolled {_spoken(dice)}"


def _is_rolling(scene: "GameScene") -> bool:
    return isinstance(scene.stage, BackgammonStage) and scene.stage.view.rolling


def _double_offered(scene: "GameScene", match: Match) -> Prompt:
    """Offers have keys of their own, so that a Space meant for the dice never answers one."""
    title = f"{says(scene.record.setup.names[match.turn], 'double')} to {2 * match.cube}"
    text = (
        f"Take, and this game is worth {2 * match.cube} points. Only you may double next.\n"
        f"Pass, and you lose {counted(match.cube, 'point')} now."
    )
    take = Command("Take", partial(scene.propose, Call.TAKE), "t")
    give_up = Command("Pass", partial(scene.propose, Call.PASS), "p")
    return Prompt(f"{title}. Take (T) or pass (P)?", take, (give_up,), Card("dice", title, text))


def _resignation_offered(scene: "GameScene", match: Match, offer: Resign) -> Prompt:
    title = f"{scene.record.setup.names[offer.seat]} offers to resign"
    points = counted(match.stakes.points_for(offer.size), "point")
    text = f"Accept, and you win a {SIZE_NAMES[offer.size]}, worth {points}. Or play to the end."
    accept = Command("Accept", partial(scene.act, Call.ACCEPT), "a")
    refuse = Command("Play on", partial(scene.act, Call.REFUSE), "p")
    return Prompt(
        f"{title}. Accept (A) or play on (P)?", accept, (refuse,), Card("flag", title, text)
    )


def _spoken(dice: Dice) -> str:
    return f"double {dice[0]}" if dice[0] == dice[1] else f"{max(dice)} and {min(dice)}"
