"""The user's preferences, and the options last chosen for each game."""

from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Any

from ai.opponent import Level
from play.documents import Format, Json, choice, numbers, typed
from play.setup import GameKind, Setup, awaited_file, setup_from_json, setup_to_json
from play.storage import Storage

_FILE = "settings.json"
_FIRST_BACKGAMMON = Setup(GameKind.BACKGAMMON)
_FIRST_TICTACTOE = Setup(GameKind.TICTACTOE)
_FIRST_DEMO = Setup(GameKind.BACKGAMMON, (Level.MASTER, Level.CASUAL))


class ThemeName(Enum):
    DARK = "dark"
    LIGHT = "light"
    PROJECTOR = "projector"


class Speed(Enum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def scale(self) -> float:
        """What the length of every animation and pause is multiplied by."""
        return {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}[self.value]


@dataclass(frozen=True)
class Settings:
    theme: ThemeName = ThemeName.DARK
    sound: bool = True
    speed: Speed = Speed.NORMAL
    clockwise: bool = False
    """Whether the near player moves clockwise, and so has their home board on the left."""
    auto_forced: bool = False
    auto_bear_off: bool = False
    tutor: bool = False
    overlay: bool = False
    window_size: tuple[int, int] = (1280, 800)
    full_screen: bool = False
    backgammon: Setup = _FIRST_BACKGAMMON
    tictactoe: Setup = _FIRST_TICTACTOE
    watch: Setup = _FIRST_DEMO


class SettingsStore:
    """`current` is always what is on disk, as far as the disk allows."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.current = storage.load(_FILE, _FORMAT) or Settings()

    def update(self, **changes: Any) -> None:
        changed = replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        # Read again first, so that what another running copy has changed is kept too.
        stored = self._storage.load(_FILE, _FORMAT)
        self._storage.save(_FILE, _FORMAT, replace(stored, **changes) if stored else changed)

    def last_setup(self, game: GameKind) -> Setup:
        return self.current.backgammon if game is GameKind.BACKGAMMON else self.current.tictactoe

    def remember(self, setup: Setup) -> None:
        """Offer these options first the next time."""
        self.update(**{"watch" if setup.is_demo else setup.game.value: replace(setup, start=None)})


def _to_json(settings: Settings) -> Json:
    def plain(value: object) -> object:
        if isinstance(value, Setup):
            return setup_to_json(value)
        return value.value if isinstance(value, Enum) else value

    return {field.name: plain(getattr(settings, field.name)) for field in fields(Settings)}


def _from_json(document: Json) -> Settings:
    """A setting that the file does not mention keeps its default."""

    def read(key: str, default: Any) -> Any:
        if key not in document:
            return default
        if isinstance(default, Setup):
            setup = setup_from_json(typed(document, key, dict))
            return default if any(map(awaited_file, setup.seats)) else setup
        if isinstance(default, Enum):
            return choice(document, key, type(default))
        if isinstance(default, tuple):
            return numbers(document, key, 2, 1, 32767)
        return typed(document, key, bool)

    return Settings(**{field.name: read(field.name, field.default) for field in fields(Settings)})


_FORMAT = Format("plyboard-settings", 1, _to_json, _from_json)
