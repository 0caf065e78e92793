"""The clues that a dealer can deal. The dealer draws from them, and rivals read them to guess what a title hides."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from engine.chance import Chance
from engine.puzzle.rules import InAreas, Place, Rule
from engine.words import AREAS, Content

RESEARCH_TENTHS = (3, 23)
"""The least and the most that any dealer's research clue is worth, in tenths of a bit."""


@dataclass(frozen=True)
class AnyAreas:
    """A list of this many areas, drawn afresh for each clue."""

    size: int


Menu = Place | AnyAreas | tuple["Menu", ...]
"""A way to draw a place. A tuple's entries are equally likely, so one that is repeated comes up more often."""


@dataclass(frozen=True, eq=False)
class Repertoire:
    """What a dealer's clues may say. Codes depend on the order of every entry.

    One research clue in `kinds_one_in` counts kinds of animal in one of `kinds_places`. The others count one of
    `contents` in one of `count_places`. A conference says that the lost species is in one of `conference_places`, or
    that it is not. A clue of either sort is passed over unless the dealer `allows` it.

    The conference places in `last_resort` are hard to keep in mind, and are tried only after all the others.
    """

    contents: tuple[Content, ...]
    count_places: Menu
    kinds_places: Menu
    kinds_one_in: int
    conference_places: tuple[Place, ...]
    allows: Callable[[Rule], bool]
    last_resort: frozenset[Place] = frozenset()


def draw_place(menu: Menu, chance: Chance) -> Place:
    while isinstance(menu, tuple):
        menu = chance.pick(menu)
    return InAreas(tuple(sorted(islice(chance.draw(AREAS), menu.size)))) if isinstance(menu, AnyAreas) else menu


def place_odds(menu: Menu) -> dict[Place | AnyAreas, float]:
    """How often `draw_place` comes to each entry.

    >>> place_odds((AnyAreas(3), (AnyAreas(3), AnyAreas(4))))
    {AnyAreas(size=3): 0.75, AnyAreas(size=4): 0.25}
    """
    if not isinstance(menu, tuple):
        return {menu: 1.0}
    odds: dict[Place | AnyAreas, float] = defaultdict(float)
    for entry in menu:
        for place, share in place_odds(entry).items():
            odds[place] += share / len(menu)
    return dict(odds)


def true_bounds(found: int, total: int) -> list[tuple[int, int]]:
    """Each `min` and `max` with which research may state that it `found` so many of a `total`.

    >>> true_bounds(2, 4)  # exactly 2, at least 2, at least one, at most 2
    [(2, 2), (2, 4), (1, 4), (0, 2)]
    """
    return [(found, found), (found, total), (1, total), (0, found)] if 0 < found < total else [(found, found)]
