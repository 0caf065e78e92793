"""Finds two conferences that settle where the lost species is without giving it away."""

from engine.chance import Chance
from engine.puzzle.dealing.bits import worth_at_least
from engine.puzzle.repertoire import Repertoire
from engine.puzzle.rules import Count, Rule
from engine.puzzle.subjects import subjects
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import HOW_MANY, look_of

_FEWEST_AREAS_LEFT = 3
_LEAST_ADDED_TENTHS = 2


class Conferences:
    """The search for a pair. It tries all before it gives up on a world, so no luck decides which can be dealt."""

    def __init__(self, worlds: Worlds, repertoire: Repertoire) -> None:
        self._worlds = worlds
        self._places, self._allows = repertoire.conference_places, repertoire.allows
        hard = [place in repertoire.last_resort for place in self._places]
        self._ranks = [[number for number, each in enumerate(hard) if each == rank] for rank in (False, True)]
        self._inside: dict[int, bytes] = {}
        self._fair: dict[frozenset[tuple[int, int]], bool] = {}

    def choose(self, index: int, chance: Chance) -> tuple[Rule, Rule] | None:
        # Look-alikes are neighbours in the table, so a few bits of each set are all that a pair must be tried on.
        alike = self._look_alikes(index)
        solution = 1 << index - alike.start
        earlier: list[tuple[tuple[int, int], int]] = []
        for place in (place for rank in self._ranks for place in chance.draw(rank)):
            inside = self._among(place, alike)
            count = 1 if inside & solution else 0
            if not self._allows(self._rule(place, count)):
                continue
            clue, left = (place, count), inside if count else inside ^ (1 << len(alike)) - 1
            for other, other_left in earlier:
                if left & other_left == solution and self._is_fair(clue, other):
                    first, second = chance.draw((self._rule(*clue), self._rule(*other)))
                    return first, second
            earlier.append((clue, left))
        return None

    def _look_alikes(self, index: int) -> range:
        """The worlds that differ from world `index` only in where the lost species is."""
        worlds, others = self._worlds, HOW_MANY["empty"]
        looks = list(map(look_of, worlds[index]))
        close = range(max(index - others, 0), min(index + others + 1, len(worlds)))
        alike = [other for other in close if list(map(look_of, worlds[other])) == looks]
        return range(alike[0], alike[-1] + 1)

    def _among(self, place: int, alike: range) -> int:
        """Those of `alike` that have the lost species in a place, the first of them as bit 0."""
        if place not in self._inside:
            inside = self._worlds.keeping(self._rule(place, 1))
            self._inside[place] = inside.to_bytes(len(self._worlds) // 8 + 1, "little")
        byte, bit = divmod(alike.start, 8)
        return int.from_bytes(self._inside[place][byte : byte + 2], "little") >> bit & (1 << len(alike)) - 1

    def _rule(self, place: int, count: int) -> Rule:
        return Count("lost", self._places[place], count, count)

    def _keeping(self, place: int, count: int) -> WorldMask:
        inside = int.from_bytes(self._inside[place], "little")
        return inside if count else self._worlds.every ^ inside

    def _is_fair(self, clue: tuple[int, int], other: tuple[int, int]) -> bool:
        pair = frozenset((clue, other))
        if pair not in self._fair:
            titles_differ = subjects(self._rule(*clue)) != subjects(self._rule(*other))
            self._fair[pair] = titles_differ and self._no_giveaway(self._keeping(*clue), self._keeping(*other))
        return self._fair[pair]

    def _no_giveaway(self, first: WorldMask, second: WorldMask) -> bool:
        both = first & second
        narrower = min(first.bit_count(), second.bit_count())
        return (
            worth_at_least(narrower, both.bit_count(), _LEAST_ADDED_TENTHS)
            and len(self._worlds.lost_areas(both)) >= _FEWEST_AREAS_LEFT
        )
