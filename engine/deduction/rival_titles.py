"""What the expert expects of research and conferences from their public titles, and from what makes a puzzle fair."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from engine.puzzle.island import Island
from engine.puzzle.rules import (
    ANY_NUMBER,
    DIRECTIONS,
    LANDMARKS,
    Beside,
    Count,
    Further,
    InAreas,
    InTerrain,
    Kinds,
    Near,
    OnCoast,
    Place,
    Rule,
)
from engine.puzzle.species import Species
from engine.puzzle.subjects import title
from engine.puzzle.worlds import Worlds, species_worlds
from engine.text import Text
from engine.words import ANIMALS, AREAS, HOW_MANY, TERRAINS, Content

_CONTENTS: tuple[Content, ...] = (*ANIMALS, "empty")
_FIXED_PLACES: dict[Place, float] = {
    **{InTerrain(terrain): 1 for terrain in TERRAINS},
    **{OnCoast(coast): 1 for coast in (True, False)},
    **{Beside(landmark): 1 for landmark in LANDMARKS},
    **{InAreas(tuple(AREAS[first::4])): 1 for first in range(4)},  # stand-ins, as a title does not list the areas
}
_PLACES: dict[Place, float] = {
    **_FIXED_PLACES,
    **{Near(content): 1 for content in _CONTENTS},
    **{Near(animal, 2): 0.3 for animal in ANIMALS},
    **{Near(terrain): 0.25 for terrain in TERRAINS},
    **{Further(direction, animal): 0.15 for direction in DIRECTIONS for animal in ANIMALS},
}
"""Each with how usual it is among the places that share its title."""
_COUNTED_PLACES = tuple(
    Near(content, 1, least, most) for content in _CONTENTS for least, most in ((1, 1), (2, 2), (2, ANY_NUMBER))
)
"""Only a conference names these."""
_LEAST_KEPT, _MOST_KEPT = 0.2, 0.82
"""The share of a species' worlds that a fair research clue leaves."""


@lru_cache(maxsize=12)
def likely_clues(island: Island, species: Species, topic_title: Text) -> tuple[tuple[Rule, float], ...]:
    """The clues that a research title could stand for, each with its odds of being the one when it is true."""
    table = species_worlds(island, species)
    odds: dict[Rule, float] = defaultdict(float)
    for content, place in _readings().get(topic_title, ()):
        total = HOW_MANY[content] if content else len(ANIMALS)
        for found in range(total + 1):
            worlds = table.keeping(_rule(content, place, found, found)).bit_count()
            ways = [(found, found), (found, total), (1, total), (0, found)] if 0 < found < total else [(found, found)]
            for least, most in ways:
                odds[_rule(content, place, least, most)] += _PLACES[place] * worlds / len(ways)
    kept = {rule: table.keeping(rule).bit_count() for rule in odds}
    fair = (rule for rule in odds if odds[rule] and _LEAST_KEPT <= kept[rule] / len(table) <= _MOST_KEPT)
    return tuple((rule, odds[rule] / kept[rule]) for rule in fair)


def conference_splits(table: Worlds, conference_title: Text) -> Iterator[int]:
    """For each place that a conference could name, the worlds that have the lost species in it."""
    for place in (*_PLACES, *_COUNTED_PLACES):
        if title(rule := Count("lost", place, 1, 1)) == conference_title:
            yield table.keeping(rule)


@lru_cache(maxsize=1)
def _readings() -> dict[Text, list[tuple[Content | None, Place]]]:
    """What each title could count, and where. No content stands for kinds of animal."""
    readings: dict[Text, list[tuple[Content | None, Place]]] = defaultdict(list)
    for content in (*_CONTENTS, None):
        for place in _PLACES if content else _FIXED_PLACES:
            readings[title(_rule(content, place, 0, 0))].append((content, place))
    return dict(readings)


def _rule(content: Content | None, place: Place, least: int, most: int) -> Rule:
    return Count(content, place, least, most) if content else Kinds(place, least, most)
