"""What each name has found, playing alone."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


def whose(name: str) -> str:
    """The same for names that differ only in case, spacing or how their accents are encoded."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


@dataclass(frozen=True)
class Find:
    """A puzzle that was solved in `time`. A player with no name has an empty one, and `par` may not be known yet."""

    name: str
    island: str
    species: str
    code: str
    facts: int
    time: int
    helped: bool
    par: int | None = None
    expedition: int | None = None

    @property
    def entry(self) -> tuple[object, ...]:
        """A record has one find for each of these."""
        return whose(self.name), self.expedition or (self.island, self.species, self.code, self.facts)

    @property
    def made_par(self) -> bool:
        return self.par is not None and self.time <= self.par


class Records(Protocol):
    def finds(self, name: str) -> Sequence[Find]:
        """That name's best for each puzzle, the latest first. Never raises."""

    def add(self, find: Find) -> None:
        """Keep it, unless that name has done the puzzle better. Raises `DeviceError` if it could not be written."""
