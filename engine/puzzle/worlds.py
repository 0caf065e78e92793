"""A table of worlds, and which of them keep a rule or fit an answer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import assert_never

from engine.puzzle.island import Island
from engine.puzzle.placements import CODES, placements
from engine.puzzle.places import lies_in
from engine.puzzle.rules import AnyOf, Count, Counted, Fact, Guessed, Kinds, Place
from engine.puzzle.species import Species
from engine.words import ANIMALS, AREAS, HOW_MANY, Content, Look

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


class Worlds:
    """Some worlds of one island, in a fixed order. `every` is the set of them all."""

    def __init__(self, island: Island, columns: tuple[bytes, ...]) -> None:
        self.island = island
        self._columns = columns
        self.every = (1 << len(self)) - 1
        self._holds = {area: self._sets_of(column) for area, column in zip(AREAS, columns, strict=True)}
        self._places: dict[Place, dict[int, WorldMask]] = {}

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

    def holds(self, area: int, content: Content) -> WorldMask:
        return self._holds[area][content]

    def looks(self, area: int, look: Look) -> WorldMask:
        holds = self._holds[area]
        return holds["empty"] | holds["lost"] if look == "appears empty" else holds[look]

    def lost_areas(self, worlds: WorldMask) -> list[int]:
        """Where the lost species is in at least one of `worlds`."""
        return [area for area in AREAS if worlds & self._holds[area]["lost"]]

    def keeping(self, *facts: Fact) -> WorldMask:
        """The worlds in which all of `facts` are true."""
        worlds = self.every
        for fact in facts:
            worlds &= self._keeping(fact)
        return worlds

    def by_count(self, sets: Iterable[WorldMask], most: int) -> list[WorldMask]:
        """For 0 to `most`, the worlds that are in exactly that many of `sets`."""
        at_least = self._at_least(sets, most + 1)
        return [at_least[count] ^ at_least[count + 1] for count in range(most + 1)]

    def _sets_of(self, column: bytes) -> dict[Content, WorldMask]:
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
            "empty": self.every ^ (one | two | four),
            "lost": lost,
        }

    def _keeping(self, fact: Fact) -> WorldMask:
        match fact:
            case Count(content, where, least, most):
                return self._between(self._found(content, where), least, most, HOW_MANY[content])
            case Kinds(where, least, most):
                present = [self._at_least(self._found(animal, where), 1)[1] for animal in ANIMALS]
                return self._between(present, least, most, len(ANIMALS))
            case AnyOf(rules):
                return reduce(or_, map(self._keeping, rules), 0)
            case Counted(look, areas, count):
                return self._between([self.looks(area, look) for area in areas], count, count, len(areas))
            case Guessed(guess, right):
                worlds = self.holds(guess.area, "lost")
                for area, look in guess.neighbours:
                    worlds &= self.looks(area, look)
                return worlds if right else self.every ^ worlds
            case _:
                assert_never(fact)

    def _found(self, content: Content, place: Place) -> list[WorldMask]:
        return [worlds & self._holds[area][content] for area, worlds in self.place(place).items()]

    def _at_least(self, sets: Iterable[WorldMask], most: int) -> list[WorldMask]:
        """For 0 to `most`, the worlds that are in that many of `sets` or more."""
        levels = [self.every] + [0] * most
        for worlds in sets:
            for count in range(most, 1, -1):
                levels[count] |= levels[count - 1] & worlds
            if most:
                levels[1] |= worlds
        return levels

    def _between(self, sets: list[WorldMask], least: int, most: int, total: int) -> WorldMask:
        """The worlds that are in `least` to `most` of `sets`, when none is in more than `total`."""
        if least > most:
            return 0
        if most >= total:
            return self._at_least(sets, least)[least]
        levels = self._at_least(sets, most + 1)
        return levels[least] ^ levels[most + 1]

    def place(self, place: Place) -> dict[int, WorldMask]:
        """For each area that can be part of `place`, the worlds in which it is."""
        areas = self._places.get(place)
        if areas is None:
            if len(self._places) >= _PLACES_KEPT or len(self._places) * len(AREAS) * len(self) // 8 > _BYTES_KEPT:
                self._places = {}
            areas = {area: worlds for area in AREAS if (worlds := self._part_of(area, place))}
            self._places[place] = areas
        return areas

    def _part_of(self, area: int, place: Place) -> WorldMask:
        lies = lies_in(self.island, area, place)
        if isinstance(lies, bool):
            return self.every if lies else 0
        contents, others, least, most = lies
        held = [self._holds[other][content] for other in others for content in contents]
        return self._between(held, least, most, sum(HOW_MANY[content] for content in contents))


@lru_cache(maxsize=2)
def island_worlds(island: Island) -> Worlds:
    """Every world that keeps the standing rules."""
    return Worlds(island, placements(island))


@lru_cache(maxsize=2)
def species_worlds(island: Island, species: Species) -> Worlds:
    """Every world that also keeps the species' rules: all that a player knows before the first clue."""
    worlds = island_worlds(island)
    return worlds.only(worlds.keeping(*species.rules))
