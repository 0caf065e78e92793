"""The 96 symbols of a note sheet, and which of them a fact crosses off with no thought at all."""

from collections.abc import Collection, Iterable

from engine.puzzle.island import Island
from engine.puzzle.places import lies_in
from engine.puzzle.rules import Count, Counted, Fact, Guessed, InAreas
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import AREAS, CONTENTS, Content, Look

Cell = tuple[int, Content]
"""An area and a content."""
CELLS: tuple[Cell, ...] = tuple((area, content) for area in AREAS for content in CONTENTS)


def in_order(cells: Collection[Cell]) -> tuple[Cell, ...]:
    return tuple(cell for cell in CELLS if cell in cells)


def contents_of(what: Content | Look) -> tuple[Content, ...]:
    return ("empty", "lost") if what == "appears empty" else (what,)


def all_but(what: Content | Look, areas: Iterable[int]) -> set[Cell]:
    """What there is to cross off once `areas` are known to hold, or look like, `what`."""
    return {(area, content) for area in areas for content in CONTENTS if content not in contents_of(what)}


def left_in(area: int, crossed: Collection[Cell]) -> tuple[Content, ...]:
    return tuple(content for content in CONTENTS if (area, content) not in crossed)


def impossible(table: Worlds, worlds: WorldMask) -> set[Cell]:
    """The cells that are true in none of `worlds`."""
    return {cell for cell in CELLS if not worlds & table.holds(*cell)}


def outright(fact: Fact) -> set[Cell]:
    """What a fact that names its areas crosses off by saying "none of them" or "all of them".

    >>> in_order(outright(Counted("toad", (3, 4), 0)))
    ((3, 'toad'), (4, 'toad'))
    """
    match fact:
        case Counted(look, areas, 0):
            return {(area, content) for area in areas for content in contents_of(look)}
        case Counted(look, areas, count) if count == len(areas):
            return all_but(look, areas)
        case Count(content, InAreas(areas), _, 0):
            return {(area, content) for area in areas}
        case Guessed(guess, True):
            return all_but("lost", [guess.area]).union(*(all_but(look, [area]) for area, look in guess.neighbours))
        case _:
            return set()


def copied(island: Island, fact: Fact) -> set[Cell]:
    """What anyone can copy from a fact onto a note sheet. That includes "no toad is in the swamp", from the map."""
    if isinstance(fact, Count) and fact.max == 0:
        return {(area, fact.content) for area in AREAS if lies_in(island, area, fact.where) is True}
    return outright(fact)
