"""What is still possible in each area, for one seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.game.view import View
from engine.puzzle.worlds import species_worlds
from engine.words import AREAS, CONTENTS, Content


@dataclass(frozen=True)
class Notebook:
    """What each area holds in at least one of the `worlds` that fit. It is a secret, so its `repr` is empty."""

    possible: Mapping[int, frozenset[Content]] = field(repr=False)
    worlds: int = field(repr=False)


def notebook(view: View) -> Notebook:
    """Exact from the rules and the view's facts. It assumes nothing about how puzzles are dealt."""
    table = species_worlds(view.island, view.species)
    left = table.keeping(*view.facts())
    possible = {area: frozenset(each for each in CONTENTS if left & table.holds(area, each)) for area in AREAS}
    return Notebook(possible, left.bit_count())
