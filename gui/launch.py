"""`plyboard [FILE | POSITION]`: open the window, on the home screen or wherever a shortcut asks."""

import argparse
import gc
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ai.opponent import Level, Styled, level_named, offered
from games.errors import InputError
from languages.choosing import available, best_of, of_the_system
from play.kit import Kit
from play.kits.registry import KITS, kit_named
from play.record import Record
from play.settings import ThemeName
from play.setup import Setup
from play.storage import Storage

if TYPE_CHECKING:
    from gui.app import App

_LEVELS = ", ".join(level.value for level in Level)
_LARGEST_SIDE = 8192
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_FILE_SUFFIX = re.compile(r"\.(?![xo]+$)[a-z]{2,}$", re.IGNORECASE)  # Rows can end in ".XO".


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games, themes = [kit.name for kit in KITS], [theme.value for theme in ThemeName]
    what = "a game, a match or a position; several files, or a folder, go into Past games"
    add("subject", nargs="*", metavar="FILE | POSITION", help=what)
    add("--game", type=_game, help=f"start a game at once: {', '.join(games)} or FILE.py")
    add("--level", metavar="LEVEL[:STYLE]", help=f"the computer's level in that game: {_LEVELS}")
    add("--demo", nargs="*", metavar="LEVEL", help="watch two levels play")
    add("--lesson", metavar="NAME", help="open a lesson")
    add("--theme", choices=themes, help="switch to this theme")
    add("--language", type=language_code, metavar="CODE", help="switch to de, en, … or system")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--full-screen", action="store_true", help="fill the screen")


def language_code(text: str) -> str:
    """As the settings hold it: empty for the system's."""
    if text.lower() == "system":
        return ""
    if not (code := best_of([text])):
        raise argparse.ArgumentTypeError(f"choose {', '.join(available())} or system")
    return code


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not found or max(int(found[1]), int(found[2])) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(f"write it like 1280x720, at most {_LARGEST_SIDE} a side")
    return int(found[1]), int(found[2])


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The learning lab's matrices are small, and idle BLAS threads spin on the window's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A launch makes many objects that live to the end. Looking among them for garbage is no use.
    gc.disable()
    try:
        return _launch(args)
    finally:
        gc.enable()


def _launch(args: argparse.Namespace) -> int:
    from gui.crash import report_fatal

    _check(args)
    destination = _destination(args)
    storage = Storage(background=True)
    try:
        app = _open_window(storage, args)
        # Posted, so that a bad file is explained in the window: a double-click has no terminal.
        app.post(partial(destination, app))
        gc.freeze()
        app.run()
    except InputError:
        raise
    except Exception as error:  # The loop recovers by itself: this came before or after it.
        report_fatal(storage, error)
        return 1
    return 0


def _open_window(storage: Storage, args: argparse.Namespace) -> "App":
    import pygame

    from gui.app import App
    from gui.crash import catch_thread_errors
    from gui.display import desktop_languages

    try:
        app = App(storage, size=args.size, system_language=of_the_system(desktop_languages))
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
        raise InputError("cannot open a window: there is no display")
    catch_thread_errors(app)
    if args.language is not None:
        app.use_language(args.language)
    if args.theme:
        app.settings.update(theme=ThemeName(args.theme))
    app.display.set_full_screen(args.full_screen or app.settings.current.full_screen)
    app.go.home()
    app.sounds.prepare(after=0.3)  # Making them now would hold up the first frame.
    return app


def _check(args: argparse.Namespace) -> None:
    plays = args.game or args.level or args.demo is not None
    if sum(map(bool, (args.subject, plays, args.lesson))) > 1:
        raise InputError("choose one of a file or position, a game or demo, and a lesson")
    if args.demo is not None and (args.level or len(args.demo) not in (0, 2)):
        raise InputError("--demo takes two levels or none, as in --demo master casual")
    if args.lesson:
        from gui.classroom.lessons.catalogue import LESSONS

        if args.lesson not in LESSONS:
            raise InputError(f"there is no lesson {args.lesson!r}; there are {', '.join(LESSONS)}")


def _destination(args: argparse.Namespace) -> Callable[["App"], None]:
    """What to open over the home screen. A mistake is refused before any window opens."""
    if len(args.subject) > 1:
        if missing := [name for name in args.subject if not os.path.exists(name)]:  # noqa: PTH110
            raise InputError(f"{missing[0][:80]!r} is no command or file")
        return lambda app: app.go.import_files(list(map(Path, args.subject)))
    if any(args.subject):
        return _subject(args.subject[0])
    if args.lesson:
        return partial(_open_lesson, name=args.lesson)
    if not (args.game or args.level or args.demo is not None):
        return lambda _app: None
    seats: tuple[Level | Styled | None, Level | Styled]
    seats = None, level_named(args.level or "casual")
    if args.demo is not None:
        first, second = map(level_named, args.demo or ("master", "casual"))
        seats = first, second

    def start(app: "App", kit: Kit) -> None:
        app.go.game(Record.new(Setup(kit, seats)))

    name = args.game or KITS[0].name
    is_file = name.lower().endswith(".py")
    if is_file and not os.path.isfile(name):  # noqa: PTH113 (never raises)
        raise InputError(f"there is no file {name}")
    known = Kit if is_file else kit_named(name)
    for level in filter(None, seats):
        offered(level, known.levels, known.styles, name)
    if is_file:
        return lambda app: app.go.own_game(Path(name), partial(start, app))
    return partial(start, kit=kit_named(name))


def _game(text: str) -> str:
    names = [kit.name for kit in KITS]
    if text not in names and not text.lower().endswith(".py"):
        raise argparse.ArgumentTypeError(f"choose {', '.join(names)} or a file that ends in .py")
    return text


def _open_lesson(app: "App", name: str) -> None:
    app.go.learn()
    app.go.lesson(name)


def _subject(text: str) -> Callable[["App"], None]:
    from games.position_text import parse_position

    if os.path.exists(text):  # noqa: PTH110 (never raises)
        return lambda app: app.go.open_file(Path(text))
    if _FILE_SUFFIX.search(text):
        raise InputError(f"there is no file {text}")
    try:
        position = parse_position(text)
    except InputError as error:
        raise InputError(f"{text[:80]!r} is no command, file or position: {error}") from error
    return lambda app: app.go.editor(position)
