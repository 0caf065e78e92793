"""What the screens need from the device, and the plain values that pass between them. Nothing here needs Kivy."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, Protocol, TypeVar

from engine.game.deck import Deck
from engine.game.setup import Player
from engine.game.track import Track
from engine.puzzle.island import Island
from engine.puzzle.species import Species
from engine.text import Text
from engine.words import SEATS, Seat

if TYPE_CHECKING:
    from engine.game.game import Game
    from engine.game.view import Note, View

Item = TypeVar("Item", Island, Species, Track, Deck)
Verdict = Literal["good", "note", "fault"]


class DeviceError(Exception):
    """Something that the device could not do. The `reason` names the cause in a player's words."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class SeatSettings:
    """A seat with no `language` uses the table's. Without `paper` its secrets stay on screen even with a printer."""

    language: str | None = None
    tap_to_show: bool = False
    paper: bool = True


@dataclass(frozen=True)
class Choices:
    """The last game's setup, which the next one starts from. Strings are `Entry` keys; no species means any."""

    island: str = "bundled/boxed"
    species: str = ""
    track: str = "bundled/ours"
    deck: str = "bundled/one-of-each"
    referee: bool = True
    own_deck: bool = False
    random_order: bool = True
    players: tuple[Player, ...] = (
        Player("N", "red"),
        Player("E", "yellow"),
        Player("S", "blue"),
        Player("W", "purple"),
    )


@dataclass(frozen=True)
class Settings:
    """`buttons` and `lights` are BCM pins. `dim_after` (0 for never) and `show_secret_for` are seconds."""

    language: str = "en"
    seats: Mapping[Seat, SeatSettings] = field(default_factory=lambda: dict.fromkeys(SEATS, SeatSettings()))
    rotation: int = 0
    invert_x: bool = False
    invert_y: bool = False
    dim_after: int = 300
    show_secret_for: int = 20
    buttons: Mapping[Seat, int] = field(default_factory=lambda: {"N": 5, "E": 6, "S": 16, "W": 26})
    lights: Mapping[Seat, int] = field(default_factory=lambda: {"N": 22, "E": 23, "S": 24, "W": 25})
    printer_port: str = ""
    printer_baud: int = 19200
    printer_profile: str = "csn-a2"
    choices: Choices = Choices()

    def language_of(self, seat: Seat | None) -> str:
        return (self.seats[seat].language if seat else None) or self.language


@dataclass(frozen=True)
class Entry(Generic[Item]):
    """One file. `key` is "bundled/STEM" or "own/STEM". A broken one has `faults`, no `item`, and its file's name."""

    key: str
    name: str
    item: Item | None
    faults: tuple[Text, ...] = ()

    @property
    def bundled(self) -> bool:
        return self.key.startswith("bundled/")


class Shelf(Protocol[Item]):
    """The files of one kind. All but `entries` may raise `DeviceError`, and then change nothing."""

    def entries(self) -> Sequence[Entry[Item]]:
        """The bundled ones, then the owner's, each by name."""

    def save(self, item: Item, replacing: str | None = None) -> Entry[Item]:
        """Write a new file, or write over the owner's entry with the key `replacing`."""

    def delete(self, key: str) -> None: ...

    def export(self, key: str) -> Text:
        """Copy to a USB stick or the exchange folder, and say where it went."""

    def importable(self) -> Sequence[Entry[Item]]:
        """The files of this kind on USB sticks and in the exchange folder. `save` an item to import it."""

    def exchange_place(self) -> Text:
        """A sentence on where `importable` looks."""


class Library(Protocol):
    @property
    def islands(self) -> Shelf[Island]: ...
    @property
    def species(self) -> Shelf[Species]: ...
    @property
    def tracks(self) -> Shelf[Track]: ...
    @property
    def decks(self) -> Shelf[Deck]: ...


@dataclass(frozen=True)
class SavedGame:
    number: int
    island: str
    species: str
    players: tuple[Player, ...]
    referee: bool
    turn: int
    finished: bool


class Saves(Protocol):
    def games(self) -> Sequence[SavedGame]:
        """The one played last comes first. Never raises."""

    def store(self, number: int | None, game: Game) -> int:
        """Make `game` durable, as a new game if it has no `number` yet. Raises `DeviceError` if it is not."""

    def load(self, number: int) -> Game: ...

    def delete(self, number: int) -> None: ...


class Paper(Protocol):
    """The printer. Each call returns a job's number at once; the outcome comes later, to `Shell.printed`."""

    @property
    def fitted(self) -> bool: ...

    def note(self, view: View, note: Note, language: str) -> int: ...

    def seat_map(self, view: View, language: str) -> int:
        """The island as the view's seat sees it, with its starting facts."""

    def scores(self, view: View, language: str) -> int: ...

    def souvenir(self, view: View, lines: Sequence[Text], language: str) -> int: ...


@dataclass(frozen=True)
class Finding:
    """One thing that a check has found. A "fault" always has a `cure`; a "note" keeps nothing from working."""

    verdict: Verdict
    text: Text
    cure: Text | None = None


class SelfTest(Protocol):
    """What the device can find out by itself. None of it blocks."""

    @property
    def has_pins(self) -> bool: ...

    def display(self) -> Sequence[Finding]: ...

    def pins(self) -> Sequence[Finding]: ...

    def printer(self) -> Sequence[Finding]:
        """As last seen: after a change of settings, a slip or `look_at_printer`."""

    def storage(self) -> Sequence[Finding]: ...

    def look_at_printer(self) -> None: ...

    def printer_ports(self) -> Sequence[str]: ...

    def print_test_slip(self) -> int:
        """Returns the job's number, as `Paper` does."""

    def try_light(self, seat: Seat | None) -> None:
        """Light only this seat. None gives the lights back to the game."""


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...
    @property
    def library(self) -> Library: ...
    @property
    def saves(self) -> Saves: ...
    @property
    def paper(self) -> Paper: ...
    @property
    def self_test(self) -> SelfTest: ...
    @property
    def can_power_off(self) -> bool: ...

    def change_settings(self, settings: Settings) -> None:
        """They take effect even when this raises `DeviceError` because they could not be written."""

    def take_notices(self) -> Sequence[Text]:
        """What the table has yet to be told about damaged files."""

    def light(self, seats: Collection[Seat]) -> None: ...

    def dim(self, dimmed: bool) -> None: ...

    def power_off(self) -> None:
        """Raises `DeviceError` if the system could not be asked."""
