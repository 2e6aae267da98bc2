"""Plays two computer opponents against each other, and reports the score from A's side."""

import argparse
import json
import os
from dataclasses import asdict

from ai.duel import DuelScore
from ai.opponent import Custom, Opponent, level_named, offered
from ai.search.catalogue import METHODS
from ai.search.context import Search
from ai.students import is_python_file
from cli.arguments import whole_number
from cli.games import BUILT_IN, SIZES, VARIANTS
from cli.games.one_file import FileCommands
from cli.games.shared import GameCommands
from cli.terminal import say, with_progress
from games.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=f"{', '.join(BUILT_IN)} or a one-file game, FILE.py")
    add("a", metavar="A", help="LEVEL[:STYLE]; or an evaluator, file or algorithm, with [:DEPTH]")
    add("b", metavar="B", help="the same. mcts takes [:PLAYOUTS], the games it plays a move")
    add("--games", type=whole_number(1), default=100, metavar="N", help="default: 100")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games")
    add("--cube", action="store_true", help="backgammon: play with the doubling cube")
    add("--variant", type=str.lower, choices=VARIANTS, help="backgammon: play by its rules")
    add("--size", type=int, choices=SIZES, help="tic-tac-toe: the board's width (default: 3)")
    add("--json", action="store_true", help="write JSON")


def run(args: argparse.Namespace) -> int:
    game = _game(args)
    if not game.variants:
        game.refuse("variant", "no variants")
    played = game.duel(_opponent(args.a, game), _opponent(args.b, game))
    games = with_progress(played, "Playing", args.games)
    score = DuelScore.of(list(games), most=game.most_points)
    adjusted = DuelScore.of(game.skill_points, game.most_points) if game.skill_points else None
    if args.json:
        answer = asdict(score)
        if adjusted:
            answer["luck_adjusted"] = {
                k: getattr(adjusted, k) for k in ("points_per_game", "interval")
            }
        print(json.dumps(answer))
        return 0
    draws = f", with {score.draws} drawn" if score.draws else ""
    say(f"{args.a} won {score.wins[0]} and {args.b} won {score.wins[1]}{draws}.")
    print(_figure(score, "points per game"))
    if adjusted:
        print(_figure(adjusted, "with the luck taken out"))
    return 0


def _figure(score: DuelScore, words: str) -> str:
    low, high = score.interval
    return f"{score.points_per_game:+.3f} {words} (95% interval {low:+.3f} to {high:+.3f})"


def _game(args: argparse.Namespace) -> GameCommands:
    if is_python_file(args.game):
        return FileCommands(args)
    if args.game.lower() not in BUILT_IN:
        raise InputError(f"{args.game!r} is no game; choose {', '.join(BUILT_IN)} or a Python file")
    return BUILT_IN[args.game.lower()](args)


def _samples(name: str) -> bool:
    return name.lower() in METHODS and METHODS[name.lower()].samples


def _opponent(text: str, game: GameCommands) -> Opponent:
    levels = [level.value for level in game.levels]
    if text.lower().partition(":")[0] in levels:
        return offered(level_named(text), game.levels, game.styles, game.name)
    name, colon, depth_text = text.rpartition(":")
    if not colon or "." in depth_text:  # The colon may be a Windows drive's.
        usual = game.own_depths.get(text.lower(), game.duel_depth)
        name, depth_text = text, str(Search.playouts if _samples(text) else usual)
    is_file = "." in name or os.path.isfile(name)  # noqa: PTH113 (never raises)
    if not (is_file or name.lower() in (*game.evaluators, *METHODS)):
        raise InputError(
            f"{text!r} is no opponent; choose a level ({', '.join(levels)}), or an evaluator "
            f"({', '.join(game.evaluators)} or a file) or an algorithm, with an optional :DEPTH"
        )
    try:
        depth = whole_number(1)(depth_text)
    except argparse.ArgumentTypeError as error:
        meaning = "number of games" if _samples(name) else "depth"
        raise InputError(f"the {meaning} in {text!r} {error}") from error
    if _samples(name):
        return Custom(algorithm=name.lower(), playouts=depth)
    if name.lower() in METHODS and not is_file:
        return Custom(algorithm=name.lower(), depth=depth)
    return Custom(evaluator=name.lower() if name.lower() in game.evaluators else name, depth=depth)
