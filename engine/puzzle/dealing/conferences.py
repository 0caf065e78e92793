"""Finds two conferences that settle where the lost species is without giving it away."""

from engine.chance import Chance
from engine.puzzle.dealing.bits import worth_at_least
from engine.puzzle.rules import DIRECTIONS, LANDMARKS, Beside, Count, Further, InTerrain, Near, OnCoast, Place, Rule
from engine.puzzle.subjects import subjects
from engine.puzzle.worlds import Worlds
from engine.words import ANIMALS, AREAS, TERRAINS, look_of

_PLACES: tuple[Place, ...] = (
    *(InTerrain(terrain) for terrain in TERRAINS),
    OnCoast(True),
    *(Beside(landmark) for landmark in LANDMARKS),
    *(Near(terrain) for terrain in TERRAINS),
    *(Near(animal, within) for animal in ANIMALS for within in (1, 2)),
    Near("empty"),
    Near("empty", 1, 1, 1),
    Near("empty", 1, 2),
    Near("lory", 1, 1, 1),
    Near("lory", 1, 2),
    Near("cuscus", 1, 1, 1),
    *(Further(direction, animal) for direction in DIRECTIONS for animal in ANIMALS),
)
_FEWEST_AREAS_LEFT = 3
_LEAST_ADDED_TENTHS = 2


class Conferences:
    """Tries every pair before it gives up on a world, so that which worlds can be dealt is not a matter of luck."""

    def __init__(self, worlds: Worlds) -> None:
        self._worlds = worlds
        self._inside: dict[Place, int] = {}
        self._fair: dict[frozenset[Rule], bool] = {}

    def choose(self, index: int, chance: Chance) -> tuple[Rule, Rule] | None:
        worlds, solution = self._worlds, 1 << index
        look_alikes = worlds.every
        for area, content in zip(AREAS, worlds[index], strict=True):
            look_alikes &= worlds.looks(area, look_of(content))
        earlier: list[tuple[Rule, int, int]] = []
        for place in chance.draw(_PLACES):
            if place not in self._inside:
                self._inside[place] = worlds.keeping(Count("lost", place, 1, 1))
            inside = self._inside[place]
            count = 1 if inside & solution else 0
            rule, keeping = Count("lost", place, count, count), inside if count else worlds.every ^ inside
            left = keeping & look_alikes
            for other, other_keeping, other_left in earlier:
                if left & other_left == solution:
                    pair = frozenset((rule, other))
                    if pair not in self._fair:
                        self._fair[pair] = subjects(rule) != subjects(other) and self._no_giveaway(
                            keeping, other_keeping
                        )
                    if self._fair[pair]:
                        return (other, rule) if chance.below(2) else (rule, other)
            earlier.append((rule, keeping, left))
        return None

    def _no_giveaway(self, first: int, second: int) -> bool:
        both = first & second
        narrower = min(first.bit_count(), second.bit_count())
        return (
            worth_at_least(narrower, both.bit_count(), _LEAST_ADDED_TENTHS)
            and len(self._worlds.lost_areas(both)) >= _FEWEST_AREAS_LEFT
        )
