"""A table of worlds, and which of them keep a rule or fit an answer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.puzzle.evaluator import Evaluator
from engine.puzzle.island import Island
from engine.puzzle.placements import CODES, placements
from engine.puzzle.species import Species
from engine.words import AREAS, Content

World = tuple[Content, ...]
"""What each area holds, area 1 first."""
WorldMask = int
"""A set of worlds, with a bit for each of a table's. A clue is then an AND, and a count is `bit_count()`."""

_CONTENT_OF = {code: content for content, code in CODES.items()}
_DROP = 8
_DIGIT_AS_DROP = bytes.maketrans(b"01", bytes([_DROP, 0]))
_DROPPED = bytes(range(_DROP, 2 * _DROP))
_PLACES_KEPT = 160
_BYTES_KEPT = 40_000_000


def lost_area(world: World) -> int:
    return AREAS[world.index("lost")]


class Worlds(Evaluator[WorldMask]):
    """Some worlds of one island, in a fixed order."""

    def __init__(self, island: Island, columns: tuple[bytes, ...]) -> None:
        self._columns = columns
        every = (1 << len(self)) - 1
        holds = {area: self._sets_of(column, every) for area, column in zip(AREAS, columns, strict=True)}
        super().__init__(island, holds, every, 0)

    @classmethod
    def listing(cls, island: Island, worlds: Iterable[World]) -> "Worlds":
        """A table of just these worlds."""
        worlds = list(worlds)
        return cls(island, tuple(bytes(CODES[world[area - 1]] for world in worlds) for area in AREAS))

    def __len__(self) -> int:
        return len(self._columns[0])

    def __getitem__(self, index: int) -> World:
        return tuple(_CONTENT_OF[column[index]] for column in self._columns)

    def __iter__(self) -> Iterator[World]:
        return (self[index] for index in range(len(self)))

    def only(self, worlds: WorldMask) -> "Worlds":
        """A smaller, and so faster, table of the given set, in the same order."""
        # The bytes of unwanted worlds get a high bit, so that `translate` can delete them with no loop in Python.
        size = len(self)
        drop = int.from_bytes(f"{worlds:0{size}b}"[::-1].encode().translate(_DIGIT_AS_DROP)) if size else 0
        marked = ((int.from_bytes(column) | drop).to_bytes(size) for column in self._columns)
        return Worlds(self.island, tuple(column.translate(None, _DROPPED) for column in marked))

    def lost_areas(self, worlds: WorldMask) -> list[int]:
        """Where the lost species is in at least one of `worlds`."""
        return [area for area in AREAS if worlds & self._holds[area]["lost"]]

    def _sets_of(self, column: bytes, every: WorldMask) -> dict[Content, WorldMask]:
        # Every eighth byte of the column becomes the same bit of successive bytes of a set.
        lowest_bits = int.from_bytes(b"\1" * (len(column) // 8 + 1))
        one = two = four = 0
        for bit in range(8):
            codes = int.from_bytes(column[bit::8], "little")
            one |= (codes & lowest_bits) << bit
            two |= (codes >> 1 & lowest_bits) << bit
            four |= (codes >> 2 & lowest_bits) << bit
        # Those are the three binary digits of `CODES`, of which only the toad and the lost species have two.
        toad, lost = one & two, one & four
        return {
            "lory": one ^ toad ^ lost,
            "cuscus": two ^ toad,
            "toad": toad,
            "python": four ^ lost,
            "empty": every ^ (one | two | four),
            "lost": lost,
        }

    def _has_room(self) -> bool:
        return len(self._places) < _PLACES_KEPT and len(self._places) * len(AREAS) * len(self) // 8 <= _BYTES_KEPT


@lru_cache(maxsize=2)
def island_worlds(island: Island) -> Worlds:
    """Every world that keeps the standing rules."""
    return Worlds(island, placements(island))


@lru_cache(maxsize=2)
def species_worlds(island: Island, species: Species) -> Worlds:
    """Every world that also keeps the species' rules: all that a player knows before the first clue."""
    worlds = island_worlds(island)
    return worlds.only(worlds.keeping(*species.rules))
