"""A set of worlds to hand on or to look at. Loops that need speed use the bare mask."""

from dataclasses import dataclass

from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import AREAS, CONTENTS, Content


@dataclass(frozen=True, repr=False)
class WorldSet:
    """Some of a table's worlds. It prints as a note sheet; its `repr`, which may reach a log, tells nothing.

    >>> from engine.puzzle.island import Island
    >>> world = ("lory",) * 4 + ("cuscus",) * 3 + ("toad",) * 2 + ("python",) + ("empty",) * 5 + ("lost",)
    >>> table = Worlds.listing(Island("Any", (), ()), [world, world[::-1]])
    >>> print(WorldSet(table, table.holds(1, "lory")))
    Worlds: 1
    lory    1 2 3 4
    cuscus  5 6 7
    toad    8 9
    python  10
    empty   11 12 13 14 15
    lost    16
    """

    table: Worlds
    mask: WorldMask

    def __len__(self) -> int:
        return self.mask.bit_count()

    def contents(self, area: int) -> frozenset[Content]:
        """What the area holds in at least one of the worlds."""
        return frozenset(content for content in CONTENTS if self.mask & self.table.holds(area, content))

    def __str__(self) -> str:
        rows = {content: [str(area) for area in AREAS if content in self.contents(area)] for content in CONTENTS}
        return "\n".join([f"Worlds: {len(self):,}", *(f"{content:8}{' '.join(row)}" for content, row in rows.items())])
