"""What each form of place means on an island, for the table of worlds and for the hints' search alike."""

from collections.abc import Collection
from typing import NamedTuple, assert_never

from engine.puzzle.island import Island
from engine.puzzle.rules import Beside, Direction, Further, InAreas, InTerrain, Near, OnCoast, Place
from engine.words import AREAS, Content


class Condition(NamedTuple):
    """That `least` to `most` of `areas` hold `content`."""

    content: Content
    areas: Collection[int]
    least: int
    most: int


def lies_in(island: Island, area: int, place: Place) -> bool | Condition:
    """Whether `area` is part of `place` or, when the map alone cannot say, on what condition it is."""
    match place:
        case InTerrain(terrain):
            return island.area(area).terrain == terrain
        case OnCoast(coast):
            return (area in island.coast) == coast
        case InAreas(areas):
            return area in areas
        case Beside(landmark):
            groups = [town.areas for town in island.towns] if landmark == "town" else island.mountains
            return any(area in group for group in groups)
        case Near(what, within, least, most):
            others = island.within(area, within)
            if what == "hills" or what == "rainforest" or what == "swamp":
                return least <= sum(island.area(other).terrain == what for other in others) <= most
            return Condition(what, others, least, most)
        case Further(direction, of):
            own = _how_far(island, area, direction)
            as_far = [other for other in AREAS if other != area and _how_far(island, other, direction) >= own]
            return Condition(of, as_far, 0, 0)
        case _:
            assert_never(place)


def _how_far(island: Island, area: int, direction: Direction) -> int:
    q, r = island.area(area).at
    return {"north": -2 * r - q, "south": 2 * r + q, "east": q, "west": -q}[direction]
