"""The numbered solo puzzles. They are bundled data, so every device has the same, whatever its owner has added."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engine.bundled import bundled_deck, bundled_island, bundled_species, bundled_track
from engine.game.setup import Player, Setup
from engine.puzzle.island import Island
from engine.puzzle.species import Species
from engine.words import Seat

SEAT: Seat = "S"
"""Each seat has starting facts of its own, so an expedition always takes this one's."""


@dataclass(frozen=True)
class Expedition:
    """A puzzle on the boxed island. `clues` and `rules` are the size of the hardest step that it needs."""

    number: int
    species_file: str
    code: str
    facts: int
    clues: int
    rules: int
    par: int

    @property
    def island(self) -> Island:
        return bundled_island()

    @property
    def species(self) -> Species:
        return bundled_species(self.species_file)

    def setup(self, name: str | None = None, pieces: bool = False) -> Setup:
        player = Player(SEAT, "blue", self.facts, name=name)
        return Setup(
            (player,), bundled_track(), bundled_deck(), seed=self.number, pieces=pieces, expedition=self.number
        )


@cache
def expeditions() -> tuple[Expedition, ...]:
    """From number 1, the easiest, on."""
    rows = tomllib.loads((files("engine") / "data" / "expeditions.toml").read_text(encoding="utf-8"))["expeditions"]
    return tuple(Expedition(number, **row) for number, row in enumerate(rows, 1))


def expedition(number: int | None) -> Expedition | None:
    """None too for a number that only a later release has."""
    return next((each for each in expeditions() if each.number == number), None)
