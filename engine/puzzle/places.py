"""What each form of place means on an island, for the table of worlds and for the hints' search alike."""

from collections.abc import Collection
from typing import NamedTuple, assert_never

from engine.puzzle.island import Hex, Island
from engine.puzzle.rules import (
    ANY_NUMBER,
    Beside,
    Direction,
    Further,
    InAreas,
    InLine,
    InTerrain,
    Near,
    OnCoast,
    Place,
    SameTerrain,
)
from engine.words import AREAS, CONTENTS, Content


class Condition(NamedTuple):
    """That `least` to `most` of `areas` hold one of `contents`."""

    contents: tuple[Content, ...]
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
        case Near("town", within, least, most):
            reached = {area, *island.within(area, within - 1)}
            return least <= sum(not reached.isdisjoint(town.areas) for town in island.towns) <= most
        case Near():
            return _near(island, area, place)
        case SameTerrain(of):
            terrain = island.area(area).terrain
            alike = [other for other in AREAS if other != area and island.area(other).terrain == terrain]
            return Condition((of,), alike, 1, ANY_NUMBER)
        case InLine(of):
            at = island.area(area).at
            aligned = [other for other in AREAS if other != area and in_line(at, island.area(other).at)]
            return Condition((of,), aligned, 1, ANY_NUMBER)
        case Further(direction, of):
            far = {other: how_far(island.area(other).at, direction) for other in AREAS}
            as_far = [other for other in AREAS if other != area and far[other] >= far[area]]
            return Condition((of,), as_far, 0, 0)
        case _:
            assert_never(place)


def areas_on_the_map(island: Island, place: Place) -> frozenset[int] | None:
    """The areas of a place that the map alone decides, or None if that depends on what the areas hold."""
    if isinstance(place, Near) and set(place.features) & set(CONTENTS):
        return None
    lying = {area: lies_in(island, area, place) for area in AREAS}
    if any(isinstance(lies, Condition) for lies in lying.values()):
        return None
    return frozenset(area for area in AREAS if lying[area])


def _near(island: Island, area: int, place: Near) -> bool | Condition:
    """Areas of a listed terrain count whatever they hold, so only the others are left to the condition."""
    close, features = island.within(area, place.within), place.features
    others = [other for other in close if island.area(other).terrain not in features]
    sure = len(close) - len(others)
    contents = tuple(content for content in CONTENTS if content in features)
    if not contents or sure > place.max:
        return place.min <= sure <= place.max
    return Condition(contents, others, max(place.min - sure, 0), place.max - sure)


def in_line(first: Hex, second: Hex) -> bool:
    return first[0] == second[0] or first[1] == second[1] or sum(first) == sum(second)


def how_far(at: Hex, direction: Direction) -> int:
    q, r = at
    return {"north": -2 * r - q, "south": 2 * r + q, "east": q, "west": -q}[direction]
