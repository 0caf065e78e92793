"""The one evaluator: in which worlds a fact is true, worked out from the worlds in which each area holds each content.

It needs only `&`, `|` and `^`. The dealer and the notebook give it bit masks, and the hints' solver gives it formulas.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Generic, Protocol, Self, TypeVar, assert_never

from engine.puzzle.island import Island
from engine.puzzle.places import lies_in
from engine.puzzle.rules import AnyOf, Count, Counted, Fact, Guessed, Kinds, Place
from engine.words import ANIMALS, AREAS, HOW_MANY, Content, Look


class _Algebra(Protocol):
    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


_Set = TypeVar("_Set", bound=_Algebra)


class Evaluator(Generic[_Set]):
    """Sets of worlds of one island. `every` is the set of them all, and `none` the empty one."""

    def __init__(self, island: Island, holds: Mapping[int, Mapping[Content, _Set]], every: _Set, none: _Set) -> None:
        self.island, self._holds, self.every, self.none = island, holds, every, none
        self._places: dict[Place, dict[int, _Set]] = {}

    def holds(self, area: int, content: Content) -> _Set:
        return self._holds[area][content]

    def looks(self, area: int, look: Look) -> _Set:
        holds = self._holds[area]
        return holds["empty"] | holds["lost"] if look == "appears empty" else holds[look]

    def keeping(self, *facts: Fact) -> _Set:
        """The worlds in which all of `facts` are true."""
        worlds = self.every
        for fact in facts:
            worlds &= self._keeping(fact)
        return worlds

    def by_count(self, sets: Iterable[_Set], most: int) -> list[_Set]:
        """For 0 to `most`, the worlds that are in exactly that many of `sets`."""
        at_least = self._at_least(sets, most + 1)
        return [at_least[count] ^ at_least[count + 1] for count in range(most + 1)]

    def _keeping(self, fact: Fact) -> _Set:
        match fact:
            case Count(content, where, least, most):
                return self._between(self._found(content, where), least, most, HOW_MANY[content])
            case Kinds(where, least, most):
                present = [self._at_least(self._found(animal, where), 1)[1] for animal in ANIMALS]
                return self._between(present, least, most, len(ANIMALS))
            case AnyOf(rules):
                return reduce(or_, map(self._keeping, rules), self.none)
            case Counted(look, areas, count):
                return self._between([self.looks(area, look) for area in areas], count, count, len(areas))
            case Guessed(guess, right):
                worlds = self.holds(guess.area, "lost")
                for area, look in guess.neighbours:
                    worlds &= self.looks(area, look)
                return worlds if right else self.every ^ worlds
            case _:
                assert_never(fact)

    def _found(self, content: Content, place: Place) -> list[_Set]:
        return [worlds & self._holds[area][content] for area, worlds in self.place(place).items()]

    def _at_least(self, sets: Iterable[_Set], most: int) -> list[_Set]:
        """For 0 to `most`, the worlds that are in that many of `sets` or more."""
        levels = [self.every] + [self.none] * most
        for worlds in sets:
            for count in range(most, 1, -1):
                levels[count] |= levels[count - 1] & worlds
            if most:
                levels[1] |= worlds
        return levels

    def _between(self, sets: list[_Set], least: int, most: int, total: int) -> _Set:
        """The worlds that are in `least` to `most` of `sets`, when none is in more than `total`."""
        if least > most:
            return self.none
        if most >= total:
            return self._at_least(sets, least)[least]
        levels = self._at_least(sets, most + 1)
        return levels[least] ^ levels[most + 1]

    def place(self, place: Place) -> dict[int, _Set]:
        """For each area that can be part of `place`, the worlds in which it is."""
        areas = self._places.get(place)
        if areas is None:
            if not self._has_room():
                self._places = {}
            areas = {area: worlds for area in AREAS if (worlds := self._part_of(area, place))}
            self._places[place] = areas
        return areas

    def _part_of(self, area: int, place: Place) -> _Set:
        lies = lies_in(self.island, area, place)
        if isinstance(lies, bool):
            return self.every if lies else self.none
        contents, others, least, most = lies
        held = [self._holds[other][content] for other in others for content in contents]
        return self._between(held, least, most, sum(HOW_MANY[content] for content in contents))

    def _has_room(self) -> bool:
        """Whether to remember one more place."""
        return True
