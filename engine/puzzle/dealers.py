"""Every dealer that was ever released.

A code must give the same puzzle in every later release, so a dealer here never changes. Other clues need a new entry.
"""

from dataclasses import dataclass

from engine.puzzle.repertoire import AnyAreas, Menu, Repertoire
from engine.puzzle.rules import DIRECTIONS, LANDMARKS, Beside, Count, Further, InTerrain, Near, OnCoast, Rule
from engine.words import ANIMALS, TERRAINS, Content


@dataclass(frozen=True)
class Dealer:
    """What deals the codes that start with `letter`."""

    letter: str
    repertoire: Repertoire


_CONTENTS: tuple[Content, ...] = (*ANIMALS, "empty")
_IN_TERRAIN = tuple(InTerrain(terrain) for terrain in TERRAINS)
_BESIDE = tuple(Beside(landmark) for landmark in LANDMARKS)
_NEAR_TERRAIN = tuple(Near(terrain) for terrain in TERRAINS)
_FURTHER = tuple(tuple(Further(direction, animal) for animal in ANIMALS) for direction in DIRECTIONS)
_ON_THE_MAP: Menu = (
    *[_IN_TERRAIN] * 4,
    (OnCoast(False), OnCoast(True)),
    *[_BESIDE] * 2,
    (AnyAreas(3), AnyAreas(4)),
)
_RELATIVE: Menu = (
    *[tuple(Near(content) for content in _CONTENTS)] * 4,
    tuple(Near(animal, 2) for animal in ANIMALS),
    _NEAR_TERRAIN,
    *[_FURTHER] * 2,
)


def _denies_no_exact_number(rule: Rule) -> bool:
    """A clue such as "not adjacent to exactly one lory" is easily misheard."""
    match rule:
        case Count(_, Near(min=least, max=most), _, 0):
            return least != most
    return True


_FIRST_REPERTOIRE = Repertoire(
    contents=_CONTENTS,
    count_places=(_RELATIVE, _ON_THE_MAP),
    kinds_places=_ON_THE_MAP,
    kinds_one_in=7,
    conference_places=(
        *_IN_TERRAIN,
        OnCoast(True),
        *_BESIDE,
        *_NEAR_TERRAIN,
        *(Near(animal, within) for animal in ANIMALS for within in (1, 2)),
        Near("empty"),
        Near("empty", 1, 2),
        Near("lory", 1, 2),
        *(place for one_way in _FURTHER for place in one_way),
        *(Near(content, 1, count, count) for content in ("empty", "lory", "cuscus") for count in (1, 2)),
        Near("toad", 1, 1, 1),
    ),
    allows=_denies_no_exact_number,
)

DEALERS = {dealer.letter: dealer for dealer in [Dealer("A", _FIRST_REPERTOIRE)]}
"""By letter, oldest first."""


def newest_dealer() -> Dealer:
    return next(reversed(DEALERS.values()))


def repertoire_of(letter: str) -> Repertoire:
    """What to expect in a game. A saved one may come from a later release, whose dealer is most like our newest."""
    return DEALERS.get(letter, newest_dealer()).repertoire
