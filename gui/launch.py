"""`plyboard [FILE | POSITION]`: open the window, on the home screen or wherever a shortcut asks."""

import argparse
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ai.opponent import Level
from games.errors import InputError
from gui import routes
from play.record import Record
from play.settings import ThemeName
from play.setup import GameKind, Setup
from play.storage import Storage

if TYPE_CHECKING:
    from gui.app import App

_LEVELS = [level.value for level in Level]
_LARGEST_SIDE = 8192


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games, themes = [kind.value for kind in GameKind], [theme.value for theme in ThemeName]
    add("subject", nargs="?", metavar="FILE | POSITION", help="a game, a match or a position")
    add("--game", choices=games, help="start a game at once")
    add("--level", choices=_LEVELS, help="the computer's level in that game")
    add("--demo", nargs="*", choices=_LEVELS, metavar="LEVEL", help="watch two levels play")
    add("--lesson", metavar="NAME", help="open a lesson")
    add("--theme", choices=themes, help="switch to this theme")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--full-screen", action="store_true", help="fill the screen")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not found or max(int(found[1]), int(found[2])) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(f"write it like 1280x720, at most {_LARGEST_SIDE} a side")
    return int(found[1]), int(found[2])


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from gui.app import App

    _check(args)
    try:
        app = App(Storage(), size=args.size)
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from error
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise InputError("cannot open a window: there is no display")
    if args.theme:
        app.settings.update(theme=ThemeName(args.theme))
    app.display.set_full_screen(args.full_screen or app.settings.current.full_screen)
    routes.home(app)
    # Posted, so that a bad file is explained in the window: a double-click has no terminal.
    app.post(lambda: _open_destination(app, args))
    app.sounds.prepare()
    app.run()
    return 0


def _check(args: argparse.Namespace) -> None:
    plays = args.game or args.level or args.demo is not None
    if sum(map(bool, (args.subject, plays, args.lesson))) > 1:
        raise InputError("choose one of a file or position, a game or demo, and a lesson")
    if args.demo is not None and (args.level or len(args.demo) not in (0, 2)):
        raise InputError("--demo takes two levels or none, as in --demo master casual")
    if args.lesson:
        from gui.scenes.learn.lessons import LESSONS

        if args.lesson not in LESSONS:
            raise InputError(f"there is no lesson {args.lesson!r}; there are {', '.join(LESSONS)}")


def _open_destination(app: "App", args: argparse.Namespace) -> None:
    kind = GameKind(args.game or GameKind.BACKGAMMON.value)
    if args.subject:
        _open_subject(app, args.subject)
    elif args.lesson:
        routes.learn(app)
        routes.lesson(app, args.lesson)
    elif args.demo is not None:
        first, second = map(Level, args.demo or ("master", "casual"))
        routes.game(app, Record.new(Setup(kind, (first, second))))
    elif args.game or args.level:
        setup = Setup(kind)
        setup = replace(setup, seats=(None, Level(args.level))) if args.level else setup
        routes.game(app, Record.new(setup))


def _open_subject(app: "App", subject: str) -> None:
    from games.backgammon.ids import parse_id
    from games.tictactoe import parse_board

    if os.path.exists(subject) or re.search(r"\.[a-z]{3,}$", subject):  # noqa: PTH110 (never raises)
        routes.open_file(app, Path(subject))
    elif re.fullmatch(r"[XO./\s]+", subject, re.IGNORECASE):
        routes.editor(app, parse_board(subject))
    else:
        routes.editor(app, parse_id(subject))
