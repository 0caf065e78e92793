"""Works out which standing rules a proof needs, by looking for a world that breaks one and defeats the proof."""

from collections.abc import Sequence
from functools import lru_cache

from engine.deduction.claims import Claims, Constraint, one_content_each, one_of, totals
from engine.deduction.constraints import constraints
from engine.puzzle.island import Island
from engine.puzzle.placements import diamonds, families
from engine.puzzle.rules import ANY_NUMBER, Count, Fact, Near
from engine.puzzle.species import Species
from engine.words import Content

_MOST_STEPS = 500
_MOST_STEPS_A_RULE = 200


class _OutOfSteps(Exception):
    """The search gave up, so nothing is proved."""


def rules_needed(island: Island, species: Species, impossible: Sequence[Fact]) -> tuple[Content, ...]:
    """Whose rules keep the `impossible` facts from all being true. "lost" stands for the species' own rule.

    A rule is left out only once that is proved safe, so a search that runs out of steps names too many, never too few.
    """
    rules = _standing(island, species)
    given = [constraint for fact in impossible for constraint in constraints(island, fact)]
    needed, steps = list(rules), _MOST_STEPS
    for content in rules:
        others = [constraint for other in needed if other != content for constraint in rules[other]]
        search = _Search(given + others, min(steps, _MOST_STEPS_A_RULE))
        try:
            if not search.has_world(0, 0):
                needed.remove(content)
        except _OutOfSteps:
            pass
        steps -= search.steps
    return tuple(reversed(needed))


@lru_cache(maxsize=2)
def _standing(island: Island, species: Species) -> dict[Content, list[Constraint]]:
    """The hardest to reason with come first, so that they are the first to be left out."""
    most_empty = 2 if island.switches.toad_empty_neighbours == "exactly 2" else ANY_NUMBER
    return {
        "lost": [constraint for rule in species.rules for constraint in constraints(island, rule)],
        "python": constraints(island, Count("python", Near("cuscus"), 0, 0)),
        "toad": constraints(island, Count("toad", Near("empty", 1, 2, most_empty), 2, 2)),
        "cuscus": [one_of("cuscus", families(island))],
        "lory": [one_of("lory", diamonds(island))],
    }


class _Search:
    """Backtracking that next decides a claim of the constraint with the fewest open claims for each time it failed."""

    def __init__(self, given: list[Constraint], most_steps: int) -> None:
        counting = totals()
        self._constraints = [*given, one_content_each, *counting]
        self._failures = [1.0] * len(given) + [0.2] * (1 + len(counting))
        self._most_steps = most_steps
        self.steps = 0

    def has_world(self, yes: Claims, no: Claims) -> bool:
        """Draw every conclusion that the constraints force, then try one open claim both ways."""
        if self.steps == self._most_steps:
            raise _OutOfSteps
        self.steps += 1
        before = None
        while before != (yes, no):
            before, choice, fewest = (yes, no), 0, float("inf")
            for place, constraint in enumerate(self._constraints):
                narrowed = constraint(yes, no)
                if narrowed is None:
                    self._failures[place] += 1
                    return False
                yes, no, hangs_on = narrowed
                if hangs_on and (rank := hangs_on.bit_count() / self._failures[place]) < fewest:
                    choice, fewest = hangs_on, rank
        claim = choice & -choice
        return not claim or self.has_world(yes | claim, no) or self.has_world(yes, no | claim)
