"""One deduction that a seat can make now, with the fewest of its clues that prove it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from engine.deduction.clues import Clue, clues
from engine.deduction.conclusions import Conclusion, conclusions
from engine.deduction.proofs import smallest_proof
from engine.deduction.solver import rules_needed
from engine.game.view import View
from engine.puzzle.rules import Fact
from engine.puzzle.worlds import species_worlds
from engine.text import Text, joined, listed, say, say_n
from engine.words import Content

_WINDOW = 330
"""The characters, in English, that fit where a secret is shown."""
_MOST_CLUES_THAT_FIT = 7
# Translators: these follow "That follows from".
_RULE_NAMES: dict[Content, Text] = {
    "lory": say("the diamond"),
    "cuscus": say("the cuscus rule"),
    "toad": say("the toad rule"),
    "python": say("the python rule"),
    "lost": say("the species’ rule"),
}


@dataclass(frozen=True, repr=False)
class Hint:
    """A conclusion about one area, and its proof.

    `clues` are the lines of `facts`. With the `rules` of those contents they leave no world where `denied` holds.
    """

    text: Text
    area: int
    clues: tuple[Text, ...]
    facts: tuple[Fact, ...]
    rules: tuple[Content, ...]
    denied: tuple[Fact, ...]


_Proved = tuple[Conclusion, list[Clue]]


def hint(view: View, skip: int = 0) -> Hint | None:
    """The most useful deduction after the first `skip`, or None when there are no more."""
    proved = next(islice(_best_first(view), skip, None), None)
    return _worded(view, *proved) if proved else None


class _Proofs:
    def __init__(self, view: View, known: list[Clue]) -> None:
        self.table = species_worlds(view.island, view.species)
        self._clues = sorted(known, key=lambda clue: len(str(clue.text)))
        self._kept = [self.table.keeping(clue.fact) for clue in self._clues]

    def proof(self, conclusion: Conclusion, most: int | None = None) -> list[Clue] | None:
        places = smallest_proof(self.table.keeping(*conclusion.denied), self._kept, most)
        return None if places is None else sorted((self._clues[place] for place in places), key=lambda clue: clue.turn)


def _best_first(view: View) -> Iterator[_Proved]:
    """By use, then by length. What needs no clue, and then what would overflow the window, waits until the end."""
    prover = _Proofs(view, clues(view))
    stale: list[_Proved] = []
    long: list[Conclusion] = []
    for equals in conclusions(view):
        short = []
        for conclusion in equals:
            proof = prover.proof(conclusion, _MOST_CLUES_THAT_FIT)
            if proof is None:
                long.append(conclusion)
            elif proof:
                short.append((conclusion, proof))
            else:
                stale.append((conclusion, proof))
        for conclusion, proof in sorted(short, key=lambda proved: (len(proved[1]), _length(proved[0], proved[1], ()))):
            if _fits(view, conclusion, proof):
                yield conclusion, proof
            else:
                long.append(conclusion)
    yield from stale
    yield from ((conclusion, prover.proof(conclusion) or []) for conclusion in long)


def _fits(view: View, conclusion: Conclusion, proof: list[Clue]) -> bool:
    """Working out the rules takes a search, so it is done only where their names could make the difference."""
    if _length(conclusion, proof, ()) > _WINDOW:
        return False
    roomy = _length(conclusion, proof, ()) + len(str(_because(0, list(_RULE_NAMES)[1:]))) <= _WINDOW
    return roomy or _length(conclusion, proof, _worded(view, conclusion, proof).rules) <= _WINDOW


def _length(conclusion: Conclusion, proof: list[Clue], rules: Sequence[Content]) -> int:
    return len(str(joined([conclusion.text, _because(len(proof), rules), *(clue.text for clue in proof)])))


def _worded(view: View, conclusion: Conclusion, proof: list[Clue]) -> Hint:
    facts = tuple(clue.fact for clue in proof)
    rules = rules_needed(view.island, view.species, (*conclusion.denied, *facts))
    text = joined([conclusion.text, _because(len(proof), rules)])
    return Hint(text, conclusion.area, tuple(clue.text for clue in proof), facts, rules, conclusion.denied)


def _because(n: int, rules: Sequence[Content]) -> Text:
    names = say("all the rules") if len(rules) == len(_RULE_NAMES) else listed(_RULE_NAMES[rule] for rule in rules)
    if not n:
        if not rules:
            return say("That follows from how many of each animal there are.")
        return say("That follows from {rules} alone.", rules=names)
    if not rules:
        return say_n("That follows from this clue.", "That follows from these {n} clues.", n)
    return say_n(
        "That follows from this clue, with {rules}.", "That follows from these {n} clues, with {rules}.", n, rules=names
    )
