"""What is still possible in each area, for one seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.game.view import View
from engine.puzzle.world_set import WorldSet
from engine.puzzle.worlds import species_worlds
from engine.words import AREAS, Content


@dataclass(frozen=True)
class Notebook:
    """What each area holds in at least one of the `worlds` that fit. It is a secret, so its `repr` is empty."""

    possible: Mapping[int, frozenset[Content]] = field(repr=False)
    worlds: int = field(repr=False)


def notebook(view: View) -> Notebook:
    """A seat's notebook, exact from the rules and its facts. It assumes nothing about how puzzles are dealt."""
    table = species_worlds(view.island, view.species)
    left = WorldSet(table, table.keeping(*view.facts()))
    return Notebook({area: left.contents(area) for area in AREAS}, len(left))
