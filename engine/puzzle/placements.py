"""Lists every way to place the animals under the standing rules.

Worlds come in order of toads, lory diamond, cuscuses, python and lost species, each by ascending area. Game codes pick
a world by its place in that order, so the order may never change. Worlds that look alike are next to each other.

Inside this module a set of areas is an integer with bit `n` for area `n`.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, compress
from operator import mul

from engine.puzzle.island import Island
from engine.words import AREAS, Content

CODES: dict[Content, int] = {"empty": 0, "lory": 1, "cuscus": 2, "toad": 3, "python": 4, "lost": 5}
_WIDTH = len(AREAS)
_IS_FREE = bytes(code == CODES["empty"] for code in range(256))
_TWO_OR_MORE = bytes(count >= 2 for count in range(256))


def placements(island: Island) -> tuple[bytes, ...]:
    """One column for each area, with one byte of `CODES` for each world."""
    # A world is the sum of two 16-byte rows, the visible animals' and the lost species'. All openings are handled at
    # once for each pair of toads, which keeps the loops over worlds out of Python.
    openings = list(_openings(island))
    frees, rows = [free for free, _ in openings], [row.to_bytes(_WIDTH, "little") for _, row in openings]
    homes = _toad_homes(island, b"".join(rows))
    spared, lost_rows = _Spared(exactly=island.switches.toad_empty_neighbours == "exactly 2"), _LostRows()
    animals, hidden = bytearray(), bytearray()
    for first, second in combinations(AREAS, 2):
        fit = (homes[first] & homes[second]).to_bytes(len(rows))
        rest = _bits(AREAS) ^ _bits((first, second))
        by_first, by_second = rest & _bits(island.adjacent[first]), rest & _bits(island.adjacent[second])
        lost = [free & rest & spared[free & by_first] & spared[free & by_second] for free in compress(frees, fit)]
        block = bytearray().join(map(mul, compress(rows, fit), map(int.bit_count, lost)))
        block[first - 1 :: _WIDTH] = block[second - 1 :: _WIDTH] = bytes([CODES["toad"]]) * (len(block) // _WIDTH)
        animals += block
        hidden += b"".join(map(lost_rows.__getitem__, lost))
    worlds = (int.from_bytes(animals) | int.from_bytes(hidden)).to_bytes(len(animals))
    return tuple(worlds[place::_WIDTH] for place in range(_WIDTH))


def diamonds(island: Island) -> list[tuple[int, ...]]:
    """Two joined hexes and the two that join both."""
    joins = island.touching if island.switches.diamond_spans_mountains else island.adjacent
    spines = ((first, second) for first in AREAS for second in joins[first])
    shapes = ({first, second} | joins[first] & joins[second] for first, second in spines)
    return sorted({tuple(sorted(shape)) for shape in shapes if len(shape) == 4})


def _bits(areas: Iterable[int]) -> int:
    return sum(1 << area for area in areas)


def _row(content: Content, areas: Iterable[int]) -> int:
    return sum(CODES[content] << 8 * (area - 1) for area in areas)


def _openings(island: Island) -> Iterator[tuple[int, int]]:
    """The free areas and the row of each placement of lories, cuscuses and python."""
    over = island.switches.cuscus_steps_cross_mountains
    close = {area: island.within(area, 2, over_mountains=over) for area in AREAS}
    families = [
        (
            _bits((a, b, c)),
            _bits(island.adjacent[a] | island.adjacent[b] | island.adjacent[c]),
            _row("cuscus", (a, b, c)),
        )
        for a, b, c in combinations(AREAS, 3)
        if b in close[a] and c in close[a] and c in close[b]
    ]
    pythons = [(1 << area, _row("python", [area])) for area in AREAS]
    everywhere = _bits(AREAS)
    for diamond in diamonds(island):
        lories, lory_row = _bits(diamond), _row("lory", diamond)
        for cuscuses, beside_cuscus, cuscus_row in families:
            if not lories & cuscuses:
                free = everywhere ^ lories ^ cuscuses
                allowed = free & ~beside_cuscus
                for python, python_row in pythons:
                    if python & allowed:
                        yield free ^ python, lory_row | cuscus_row | python_row


def _toad_homes(island: Island, rows: bytes) -> dict[int, int]:
    """For each area, one byte for each of `rows`: 1 if the area is free, as are at least two adjacent ones."""
    free = {area: int.from_bytes(rows[area - 1 :: _WIDTH].translate(_IS_FREE)) for area in AREAS}
    beside = {area: sum(free[other] for other in island.adjacent[area]).to_bytes(len(rows) // _WIDTH) for area in AREAS}
    return {area: free[area] & int.from_bytes(beside[area].translate(_TWO_OR_MORE)) for area in AREAS}


class _LostRows(dict[int, bytes]):
    """By a set of areas: one row for the lost species in each."""

    def __init__(self) -> None:
        super().__init__({0: b""} | {1 << area: _row("lost", [area]).to_bytes(_WIDTH, "little") for area in AREAS})

    def __missing__(self, areas: int) -> bytes:
        lowest = areas & -areas
        self[areas] = rows = self[lowest] + self[areas ^ lowest]
        return rows


class _Spared(dict[int, int]):
    """By the areas beside a toad that appear empty: where the lost species leaves it enough truly empty ones."""

    def __init__(self, *, exactly: bool) -> None:
        self._exactly = exactly

    def __missing__(self, beside: int) -> int:
        count = beside.bit_count()
        if count == 2:
            self[beside] = ~beside
        elif self._exactly:
            self[beside] = beside if count == 3 else 0
        else:
            self[beside] = _bits(AREAS) if count > 2 else 0
        return self[beside]
