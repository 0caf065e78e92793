"""Asks a SAT solver what some premises allow, among fillings that may break all the others."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from pysat.solvers import Cadical195

from engine.deduction.cells import CELLS, Cell
from engine.deduction.formulas import Fillings
from engine.puzzle.island import Island
from engine.puzzle.rules import Fact
from engine.puzzle.species import Species
from engine.words import Content

_Item = TypeVar("_Item")
Premise = Fact | Content
"""A fact, or whose standing rule."""
RULES: tuple[Content, ...] = ("lory", "cuscus", "toad", "python", "lost")
"""Whose standing rules there are, the easiest to think with first. "lost" stands for the species' own."""
_MOST_PREMISES_KEPT = 60
"""Each fact that a prover has learnt slows its later answers a little."""


class Filling(NamedTuple):
    """One way to fill the island: the `cells` that are true, and the premises that it `keeps`."""

    cells: frozenset[Cell]
    keeps: frozenset[Premise]


class Prover:
    """A solver that knows how many there are of each content, and can assume any of `facts` and the rules."""

    def __init__(self, island: Island, species: Species, facts: Iterable[Fact]) -> None:
        self._fillings = fillings = Fillings(island)
        self._premises: dict[Premise, int] = {rule: fillings.standing(rule, species).literal for rule in RULES}
        self._cells = {cell: fillings.holds(*cell).literal for cell in CELLS}
        self._solver = Cadical195()
        self.learn(facts)

    @property
    def premise_count(self) -> int:
        return len(self._premises)

    def learn(self, facts: Iterable[Fact]) -> None:
        """Be ready to assume these facts too."""
        fillings = self._fillings
        self._premises.update({fact: fillings.keeping(fact).literal for fact in facts if fact not in self._premises})
        self._solver.append_formula(fillings.circuit.clauses)
        fillings.circuit.clauses.clear()

    def cross_off(self, cells: Iterable[Cell]) -> None:
        """For good, which is quicker than assuming it each time."""
        for cell in cells:
            self._solver.add_clause([-self._cells[cell]])

    def allows(self, premises: Iterable[Premise], held: Iterable[Cell] = (), crossed: Iterable[Cell] = ()) -> bool:
        """Whether some filling keeps the premises, with all of `held` true and none of `crossed`."""
        assumed = [self._cells[cell] for cell in held] + [-self._cells[cell] for cell in crossed]
        return bool(self._solver.solve(assumed + [self._premises[premise] for premise in premises]))

    def filling(self, premises: Collection[Premise], cell: Cell) -> Filling | None:
        """One that keeps the premises with `cell` true, if there is any."""
        if not self.allows(premises, [cell]):
            return None
        model = self._solver.get_model()
        return Filling(
            frozenset(cell for cell, literal in self._cells.items() if model[literal - 1] > 0),
            frozenset(premise for premise, literal in self._premises.items() if model[abs(literal) - 1] == literal),
        )


_idle: dict[tuple[Island, Species], Prover] = {}
"""The last prover, since making one takes far longer than asking it. A thread takes it out while using it."""


def rules_needed(island: Island, species: Species, impossible: Collection[Fact]) -> tuple[Content, ...]:
    """Whose rules keep the `impossible` facts from all being true. None of them can be dropped."""
    prover = _idle.pop((island, species), None) or Prover(island, species, ())
    prover.learn(impossible)
    needed = without_spares(RULES, lambda rules: not prover.allows([*impossible, *rules]))
    _idle.clear()
    if prover.premise_count <= _MOST_PREMISES_KEPT:
        _idle[island, species] = prover
    return tuple(needed)


def without_spares(items: Sequence[_Item], is_enough: Callable[[list[_Item]], bool]) -> list[_Item]:
    """`items`, less each one that the rest are enough without. The last is the first to go.

    >>> without_spares([5, 4, 3], lambda some: sum(some) >= 8)
    [5, 4]
    """
    needed = list(items)
    for item in reversed(items):
        if is_enough(rest := [other for other in needed if other != item]):
            needed = rest
    return needed
