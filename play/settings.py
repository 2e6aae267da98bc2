"""The user's preferences, and the options last chosen for each game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Annotated, Any

from msgspec import Meta, to_builtins

from ai.opponent import Level
from play.documents import Format, Json, parsed
from play.events import Strictness
from play.kit import Kit
from play.kits.registry import KITS
from play.setup import AwaitedFile, Setup
from play.setup_file import setup_from_json, setup_to_json
from play.storage import Storage

_FILE = "settings.json"
_DEMO = "watch"
_FIRST_DEMO = Setup(KITS[0], (Level.MASTER, Level.CASUAL))
_Side = Annotated[int, Meta(ge=1, le=32767)]


class ThemeName(Enum):
    DARK = "dark"
    LIGHT = "light"
    PROJECTOR = "projector"


class BoardName(Enum):
    WALNUT = "walnut"
    PEARL = "pearl"
    LEATHER = "leather"
    FLAT = "flat"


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
    one_click: bool = True
    """Whether a click moves a checker at once. Otherwise the click only picks it up."""
    auto_roll: bool = True
    auto_forced: bool = True
    auto_bear_off: bool = False
    tutor: bool = False
    strictness: Strictness = Strictness.BLUNDERS
    overlay: bool = False
    numbers: bool = False
    """Whether this person has asked for equities, PR and IDs, besides words and chances."""
    knows_assisted: bool = False
    """Whether this person chose not to be asked before help makes a game assisted."""
    window_size: tuple[_Side, _Side] = (1280, 800)
    full_screen: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    board: BoardName | None = None
    """Without a choice, the projector theme has the flat board, and the others have walnut."""
    language: str = ""
    """A catalogue's code, such as `de`. Without one, the system's language is used."""
    setups: Mapping[str, Any] = field(default_factory=dict)
    """The last `Setup` of each game and of the demo. In the file, each is a key of its own."""


class SettingsStore:
    """`current` is always what is on disk, as far as the disk allows."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.current = storage.load(_FILE, _FORMAT) or Settings()

    @property
    def is_stored(self) -> bool:
        return self._storage.has(_FILE)

    def update(self, **changes: Any) -> None:
        self._change(lambda old: replace(old, **changes))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        changed = change(self.current)
        if changed == self.current:
            return
        self.current = changed
        self._storage.update(_FILE, _FORMAT, lambda stored: change(stored) if stored else changed)

    def last_setup(self, kit: Kit | None) -> Setup:
        """That of the demo, without a kit."""
        if kit is None:
            return self.current.setups.get(_DEMO) or _FIRST_DEMO
        return self.current.setups.get(kit.name) or Setup(kit, rules=kit.suggested_rules())

    def remember(self, setup: Setup) -> None:
        """Offer these options first the next time."""
        if setup.kit in KITS:
            chosen = {_DEMO if setup.is_demo else setup.kit.name: replace(setup, start=None)}
            self._change(lambda old: replace(old, setups={**old.setups, **chosen}))


def _to_json(settings: Settings) -> Json:
    document: Json = to_builtins(replace(settings, setups={}))
    del document["setups"]
    return document | {name: setup_to_json(setup) for name, setup in settings.setups.items()}


def _from_json(document: Json) -> Settings:
    """A setting that the file does not mention keeps its default."""
    names = (*(kit.name for kit in KITS), _DEMO)
    setups = {name: setup_from_json(document[name]) for name in names if name in document}
    usable = {name: one for name, one in setups.items() if AwaitedFile not in map(type, one.seats)}
    return replace(parsed(document, Settings), setups=usable)


_FORMAT = Format("plyboard-settings", 3, _to_json, _from_json)
