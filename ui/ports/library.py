"""The islands, species, tracks and decks on the device."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from engine.game.deck import Deck
from engine.game.track import Track
from engine.puzzle.island import Island
from engine.puzzle.species import Species
from engine.text import Text

if TYPE_CHECKING:
    pass


Item = TypeVar("Item", Island, Species, Track, Deck)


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
