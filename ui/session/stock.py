"""What a new game can be made of, given the owner's files and what is on their table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ui.ports.library import Entry, Item, Library
from ui.ports.settings import OUR_ISLAND, Choices, Settings

if TYPE_CHECKING:
    from engine.puzzle.species import Species


class Stock:
    """The library's entries as they were when it was made."""

    def __init__(self, library: Library, settings: Settings) -> None:
        self.on_table, self._hidden = settings.on_table, settings.hidden_species
        self.islands, self.species = library.islands.entries(), library.species.entries()
        self.tracks, self.decks = library.tracks.entries(), library.decks.entries()

    @property
    def in_play(self) -> list[Entry[Species]]:
        """The species that Random draws from. With every one hidden or gone, that is all of them."""
        sound = [entry for entry in self.species if entry.item]
        return [entry for entry in sound if entry.key not in self._hidden] or sound

    @property
    def code_names_species(self) -> bool:
        """Whether Random draws from just our species, so that a code picks the same one as on any other device."""
        return all(entry.bundled for entry in self.species if entry.item) and all(
            entry in self.in_play for entry in self.species if entry.item
        )

    def lacks_track(self, choices: Choices) -> bool:
        """Whether the referee would give directions for a track that is not on the table."""
        # Our island exists only as our printed set, which has our track.
        published = self.on_table == "published" and choices.island != OUR_ISLAND
        return published and item(self.tracks, choices.island_track).ours

    def playable(self, choices: Choices) -> Choices:
        """`choices`, less any file that has gone or is broken and any mode that this table cannot play."""
        species = usable(self.species, choices.species)
        choices = replace(choices, island=usable(self.islands, choices.island).key)  # first, since it decides the track
        choices = replace(
            choices,
            species=species.key if choices.species and species.stands_for(choices.species) else "",
            track=usable(self.tracks, choices.island_track).key,
            deck=usable(self.decks, choices.deck).key,
            draw_card=choices.draw_card and self.on_table == "published",
        )
        if self.on_table == "nothing":
            return replace(choices, referee=True, own_deck=False)
        return replace(choices, referee=False) if self.lacks_track(choices) else choices


def usable(entries: Sequence[Entry[Item]], key: str) -> Entry[Item]:
    """The entry for that key or, if it has gone or is broken, the first that works."""
    sound = [entry for entry in entries if entry.item]
    return next((entry for entry in sound if entry.stands_for(key)), sound[0])


def item(entries: Sequence[Entry[Item]], key: str) -> Item:
    found = usable(entries, key).item
    assert found is not None
    return found
