"""Lists every way to place the animals under the standing rules.

Worlds come in order of lory diamond, cuscuses, python, toads and lost species, each by ascending area. Game codes pick
a world by its place in that order, so the order may never change.

Inside this module a set of areas is an integer with bit `n` for area `n`.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from engine.puzzle.island import Island
from engine.words import AREAS, Content

CODES: dict[Content, int] = {"empty": 0, "lory": 1, "cuscus": 2, "toad": 3, "python": 4, "lost": 5}
_WIDTH = len(AREAS)


def placements(island: Island) -> tuple[bytes, ...]:
    """One column for each area, with one byte of `CODES` for each world."""
    # A world is the sum of two 16-byte rows. The second, the toads and the lost species, depends only on which eight
    # areas the first leaves free, so it is worked out once for each such set.
    endings = _Endings(island)
    firsts, seconds = [], []
    for free, row in _openings(island):
        if rows := endings[free]:
            firsts.append(row.to_bytes(_WIDTH, "little") * (len(rows) // _WIDTH))
            seconds.append(rows)
    first, second = b"".join(firsts), b"".join(seconds)
    worlds = (int.from_bytes(first) | int.from_bytes(second)).to_bytes(len(first))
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


class _Endings(dict[int, bytes]):
    """The rows of every placement of toads and lost species, by the set of eight free areas."""

    def __init__(self, island: Island) -> None:
        self._areas = [(1 << area, _bits(island.adjacent[area]), _row("toad", [area])) for area in AREAS]
        self._lost_rows = [(1 << area, _row("lost", [area])) for area in AREAS]
        self._exactly = island.switches.toad_empty_neighbours == "exactly 2"
        self._rows: dict[tuple[int, int], bytes] = {}

    def __missing__(self, free: int) -> bytes:
        homes = [home for home in self._areas if home[0] & free and (home[1] & free).bit_count() >= 2]
        found = []
        for (first, by_first, first_row), (second, by_second, second_row) in combinations(homes, 2):
            rest = free ^ first ^ second
            if lost := self._spared(by_first & rest, rest) & self._spared(by_second & rest, rest):
                found.append(self._with_lost(first_row | second_row, lost))
        self[free] = rows = b"".join(found)
        return rows

    def _spared(self, beside_toad: int, rest: int) -> int:
        """Where in `rest` the lost species leaves a toad the truly empty neighbours that it needs."""
        count = beside_toad.bit_count()
        if count == 2:
            return rest ^ beside_toad
        if self._exactly:
            return beside_toad if count == 3 else 0
        return rest if count > 2 else 0

    def _with_lost(self, toad_row: int, lost: int) -> bytes:
        rows = self._rows.get((toad_row, lost))
        if rows is None:
            each = [(toad_row | row).to_bytes(_WIDTH, "little") for area, row in self._lost_rows if area & lost]
            rows = self._rows[toad_row, lost] = b"".join(each)
        return rows
