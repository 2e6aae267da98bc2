"""A match in words: its rules, the list of moves, and how a game ended."""

from collections.abc import Iterable

from games.backgammon.match import Call, Match, Phase, Play, Resign, Rules, WonBy
from games.backgammon.moves import Dice, Move
from games.backgammon.notation import move_text
from games.backgammon.variants import NACKGAMMON, TAVLA
from languages import number, phrase, phrase_in, tr, tr_in, tr_n
from play import events
from play.events import Event, Names
from play.kit import Row

# Translators: Also the names of two people who share the screen, as in "Light wins".
SIDE_NAMES = (phrase_in("side", "Light"), phrase_in("side", "Dark"))
CALL_LABELS = {
    None: phrase_in("button", "Roll"),
    Call.DOUBLE: phrase_in("button", "Double"),
    Call.TAKE: phrase_in("button", "Take"),
    Call.PASS: phrase_in("button", "Pass"),
    Call.BEAVER: phrase_in("button", "Beaver"),
    Call.RACCOON: phrase_in("button", "Raccoon"),
    Call.ACCEPT: phrase_in("button", "Accept"),
    Call.REFUSE: phrase_in("button", "Play on"),
}
# Translators: A short entry in the list of moves, for either player.
_ENTRIES: dict[Call | int, str] = {
    Call.DOUBLE: phrase("Doubles to {cube}"),
    Call.BEAVER: phrase("Beavers to {cube}"),
    Call.RACCOON: phrase("Raccoons to {cube}"),
    Call.TAKE: phrase("Takes"),
    Call.PASS: phrase("Passes"),
    Call.ACCEPT: phrase("Accepts"),
    Call.REFUSE: phrase("Plays on"),
    1: phrase("Resigns a single game"),
    2: phrase("Resigns a gammon"),
    3: phrase("Resigns a backgammon"),
}
"""A resignation is found by its size."""
_WINS = {
    1: (phrase("You win"), phrase("{name} wins")),
    2: (phrase("You win a gammon"), phrase("{name} wins a gammon")),
    3: (phrase("You win a backgammon"), phrase("{name} wins a backgammon")),
}
_RESIGNED = {
    1: (phrase("You resigned."), phrase("{name} resigned.")),
    2: (phrase("You resigned a gammon."), phrase("{name} resigned a gammon.")),
    3: (phrase("You resigned a backgammon."), phrase("{name} resigned a backgammon.")),
}
_LOST_MORE = {
    2: (
        phrase("A gammon: you had not borne off a checker, so the game counts double."),
        phrase("A gammon: {name} had not borne off a checker, so the game counts double."),
    ),
    3: (
        phrase("A backgammon: you had none off and one still far behind, so it counts triple."),
        phrase("A backgammon: {name} had none off and one still far behind, so it counts triple."),
    ),
}
# Translators: Put each roll's traditional name in its place, if your language has such names.
_ROLL_NAMES = phrase(
    "1-1, 2-1, 2-2, 3-1, 3-2, 3-3, 4-1, 4-2, 4-3, 4-4, "
    "5-1, 5-2, 5-3, 5-4, 5-5, 6-1, 6-2, 6-3, 6-4, 6-5, 6-6"
)


def traditional_name(dice: Dice) -> str:
    """What players call this roll. Empty in a language that has no such names."""
    names = dict(zip(_ROLL_NAMES.split(", "), tr(_ROLL_NAMES).split(", "), strict=False))
    return names.get(dashed(dice), "").removeprefix(dashed(dice))


def dashed(dice: Dice) -> str:
    """To a newcomer, `65` would be a number."""
    return f"{max(dice)}-{min(dice)}"


def equity_text(equity: float) -> str:
    return number(round(equity, 3) + 0.0, "+.3f").replace("-", "−")


def line_text(line: Iterable[tuple[Dice, Move]]) -> str:
    return ", ".join(f"{dashed(dice)}: {move_text(move.steps)}" for dice, move in line)


def rules_title(rules: Rules, start: Match | None) -> str:
    rules = start.rules if start else rules
    if rules.variant == NACKGAMMON:
        if rules.length:
            return tr("Nackgammon to {length}", length=rules.length)
        return tr("Nackgammon session") if rules.cube else tr("Nackgammon game")
    if rules.variant == TAVLA:
        return tr("Tavla to {length}", length=rules.length) if rules.length else tr("Tavla")
    if rules.length and not rules.cube:
        return tr("To {length}, no cube", length=rules.length)
    if rules.length:
        return tr("Match to {length}", length=rules.length)
    return tr("Unlimited play") if rules.cube else tr_in("length", "Single game")


def cubeless_rules(rules: Rules) -> list[str]:
    """What the score and the board do not tell about a game with no cube."""
    if rules.variant == TAVLA:
        return [tr("Tavla")]
    return [tr("No cube")] if rules.length and not rules.cube else []


def row(event: Event) -> Row | None:
    before, action, after = event
    if isinstance(action, Play):
        return Row(before.actor, dashed(before.dice), move_text(action.steps))
    if isinstance(action, Resign):
        return Row(action.seat, "", tr(_ENTRIES[action.size]))
    if action is Call.NEXT_GAME:
        game = tr("Game {number}", number=after.game)
        return Row(None, "", f"{game}  ·  {after.score[0]}–{after.score[1]}")
    if action in _ENTRIES:
        return Row(before.actor, "", tr(_ENTRIES[action], cube=2 * after.cube))
    return None


def recalled(event: Event, names: Names) -> str:
    seat, dice, text = row(event) or Row(None, "", "")
    if seat is None:
        return f"{text}."
    if not isinstance(event.action, Play):
        return f"{names[seat]}: {text}."
    if event.action.steps:
        return names[seat].says(
            phrase("You rolled {dice} and played {move}."),
            phrase("{name} rolled {dice} and played {move}."),
            dice=dice,
            move=text,
        )
    return names[seat].says(
        phrase("You rolled {dice} and could not move."),
        phrase("{name} rolled {dice} and could not move."),
        dice=dice,
    )


def news(event: Event, names: Names) -> str:
    before, action, after = event
    if before.actor is None and after.phase is Phase.ROLL:
        ways = (
            phrase("You won the last game, and start."),
            phrase("{name} won the last game, and starts."),
        )
        if before.phase is Phase.OPENING:
            ways = (
                phrase("Your die is higher, so you start."),
                phrase("{name} has the higher die, and starts."),
            )
        return names[after.turn].says(*ways)
    if before.actor in (None, after.actor):
        return ""
    name = names[before.actor]
    if isinstance(action, Play) and (hits := sum(step.hit for step in action.steps)):
        if name.is_you:
            return tr_n("You hit a checker.", "You hit {count} checkers.", hits)
        return tr_n("{name} hit a checker.", "{name} hit {count} checkers.", hits, name=name)
    if action == Play(()):
        return name.says(phrase("You could not move."), phrase("{name} could not move."))
    if action is Call.TAKE and before.phase is not Phase.DOUBLED:
        return name.says(
            phrase("You play on for {cube}."),
            phrase("{name} plays on for {cube}."),
            cube=after.cube,
        )
    if action is Call.TAKE:
        return name.says(phrase("You take the cube."), phrase("{name} takes the cube."))
    if action is Call.REFUSE:
        return name.says(
            phrase("You refuse the resignation."), phrase("{name} refuses the resignation.")
        )
    return ""


def verdict(match: Match, names: Names, result: events.Ending | None) -> tuple[str, str]:
    assert match.result
    if result and match.rules.unlimited:
        score = f"{max(match.score)}–{min(match.score)}"
        standing = tr_n(
            "{score} after {count} game.", "{score} after {count} games.", match.game, score=score
        )
        if result.winner is None:
            return tr("All square"), standing
        ways = phrase("You win the session"), phrase("{name} wins the session")
        return names[result.winner].says(*ways), standing
    winner, points, how = names[match.result.winner], match.result.points, _how(match, names)
    if match.rules.single_game:
        return winner.says(*_WINS[match.result.size]), how
    if result:
        return winner.says(phrase("You win the match"), phrase("{name} wins the match")), how
    if winner.is_you:
        return tr_n("You win {count} point", "You win {count} points", points), how
    return tr_n("{name} wins {count} point", "{name} wins {count} points", points, name=winner), how


def _how(match: Match, names: Names) -> str:
    assert match.result
    winner, loser = names[match.result.winner], names[1 - match.result.winner]
    size = match.result.size
    if match.result.ending is WonBy.PASSED:
        return loser.says(phrase("You passed the double."), phrase("{name} passed the double."))
    if match.result.ending is WonBy.RESIGNED:
        return loser.says(*_RESIGNED[size])
    if size == 1:
        return winner.says(
            phrase("You bore off all fifteen checkers first."),
            phrase("{name} bore off all fifteen checkers first."),
        )
    if match.result.points == match.cube:
        return loser.says(
            phrase(
                "You had not borne off a checker, but by the Jacoby rule that only counts "
                "once the cube is turned."
            ),
            phrase(
                "{name} had not borne off a checker, but by the Jacoby rule that only counts "
                "once the cube is turned."
            ),
        )
    return loser.says(*_LOST_MORE[size])
