"""Random numbers that are the same on every machine and Python version, which `random` does not promise."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

_T = TypeVar("_T")
_WORD = (1 << 64) - 1


class Chance:
    """Seeded random numbers, SplitMix64. Codes and saved decks depend on every detail, so none may change."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = (self._next() + seed) & _WORD

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _WORD
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1. For the limits of this game, the bias is under one part in a trillion."""
        return self._next() % limit

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def draw(self, items: Iterable[_T]) -> Iterator[_T]:
        """The items in random order, spending a random number only on those that are taken."""
        pile = list(items)
        while pile:
            place = self.below(len(pile))
            pile[place], pile[-1] = pile[-1], pile[place]
            yield pile.pop()
