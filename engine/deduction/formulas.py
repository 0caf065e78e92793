"""Statements about a hidden island, as clauses for a SAT solver.

The evaluator that sifts the table of worlds needs only `&`, `|` and `^`. Given formulas in place of sets of worlds, it
writes each fact down in clauses, so a fact means here just what it means to the dealer.
"""

from functools import reduce
from itertools import combinations
from operator import and_, or_

from engine.puzzle.evaluator import Evaluator
from engine.puzzle.island import Island
from engine.puzzle.placements import diamonds, families
from engine.puzzle.rules import ANY_NUMBER, Count, Near
from engine.puzzle.species import Species
from engine.words import AREAS, CONTENTS, HOW_MANY, Content

_TRUE = 1


class Circuit:
    """Numbered variables, and the `clauses` that tie each gate to its inputs. A negative number denies a variable."""

    def __init__(self) -> None:
        self.clauses = [[_TRUE]]
        self._last = _TRUE
        self._gates: dict[tuple[int, int], int] = {}

    def variable(self) -> int:
        self._last += 1
        return self._last

    def both(self, first: int, second: int) -> int:
        if first == -_TRUE or second == -_TRUE or first == -second:
            return -_TRUE
        if first in (_TRUE, second):
            return second
        if second == _TRUE:
            return first
        gate = self._gates.get((first, second))
        if gate is None:
            gate = self._gates[first, second] = self.variable()
            self.clauses += [[-gate, first], [-gate, second], [gate, -first, -second]]
        return gate


class Formula:
    """A statement that is true just when its `literal` is. As a condition, it is false only if plainly impossible."""

    __slots__ = ("_circuit", "literal")

    def __init__(self, circuit: Circuit, literal: int) -> None:
        self._circuit, self.literal = circuit, literal

    def __and__(self, other: "Formula") -> "Formula":
        return Formula(self._circuit, self._circuit.both(self.literal, other.literal))

    def __or__(self, other: "Formula") -> "Formula":
        return Formula(self._circuit, -self._circuit.both(-self.literal, -other.literal))

    def __xor__(self, other: "Formula") -> "Formula":
        return self & ~other | ~self & other

    def __invert__(self) -> "Formula":
        return Formula(self._circuit, -self.literal)

    def __bool__(self) -> bool:
        return self.literal != -_TRUE


class Fillings(Evaluator[Formula]):
    """Every way to fill the areas with the right number of each content, whatever rules it breaks: 605 million."""

    def __init__(self, island: Island) -> None:
        self.circuit = circuit = Circuit()
        holds = {area: {content: Formula(circuit, circuit.variable()) for content in CONTENTS} for area in AREAS}
        super().__init__(island, holds, Formula(circuit, _TRUE), Formula(circuit, -_TRUE))
        for area in AREAS:
            literals = [self.holds(area, content).literal for content in CONTENTS]
            circuit.clauses += [literals, *([-first, -second] for first, second in combinations(literals, 2))]
        for content, total in HOW_MANY.items():
            self._require([self.holds(area, content) for area in AREAS], total)
        # This follows from the other totals, but saying so spares the solver a long count.
        self._require([self.looks(area, "appears empty") for area in AREAS], HOW_MANY["empty"] + HOW_MANY["lost"])

    def standing(self, whose: Content, species: Species) -> Formula:
        """An animal's standing rule or, for "lost", the species' own."""
        if whose == "lory":
            shapes = (reduce(and_, (self.holds(area, "lory") for area in shape)) for shape in diamonds(self.island))
            return reduce(or_, shapes, self.none)
        if whose == "cuscus":
            close = {pair for family in families(self.island) for pair in combinations(family, 2)}
            apart = (pair for pair in combinations(AREAS, 2) if pair not in close)
            return reduce(and_, (~(self.holds(a, "cuscus") & self.holds(b, "cuscus")) for a, b in apart), self.every)
        if whose == "toad":
            most = 2 if self.island.switches.toad_empty_neighbours == "exactly 2" else ANY_NUMBER
            return self.keeping(Count("toad", Near("empty", 1, 2, most), 2, 2))
        if whose == "python":
            return self.keeping(Count("python", Near("cuscus"), 0, 0))
        return self.keeping(*species.rules)

    def _require(self, statements: list[Formula], total: int) -> None:
        self.circuit.clauses.append([self.by_count(statements, total)[total].literal])
