"""Lists every way to place the animals under the standing rules.

Worlds come in order of toads, lory diamond, cuscuses, python and lost species, each by ascending area. Game codes pick
a world by its place in that order, so the order may never change. Worlds that look alike are next to each other.

An *opening* places the lories, cuscuses and python. A *row* is 16 bytes, with the `CODES` of what each area holds.
Rows are joined, filtered and added in bulk, since a Python loop over every world would make the first deal slow.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, compress
from operator import mul

from engine.puzzle.island import Island
from engine.words import AREAS, Content

AreaMask = int
"""A set of areas, with bit `n` for area `n`."""
_Sparing = dict[AreaMask, AreaMask]

CODES: dict[Content, int] = {"empty": 0, "lory": 1, "cuscus": 2, "toad": 3, "python": 4, "lost": 5}
_WIDTH = len(AREAS)
_EVERYWHERE: AreaMask = sum(1 << area for area in AREAS)
_IS_FREE = bytes(code == CODES["empty"] for code in range(256))
_TWO_OR_MORE = bytes(count >= 2 for count in range(256))


def placements(island: Island) -> tuple[bytes, ...]:
    """One column for each area, with one byte of `CODES` for each world."""
    openings = list(_openings(island))
    frees, rows = [free for free, _ in openings], [row for _, row in openings]
    homes = _toad_homes(island, b"".join(rows))
    sparing = {area: _sparing(island, area) for area in AREAS}
    animal_rows, lost_rows = bytearray(), bytearray()
    for toads in combinations(AREAS, 2):
        with_room = (homes[toads[0]] & homes[toads[1]]).to_bytes(len(rows))
        hideouts = _hideouts(toads, sparing, compress(frees, with_room))
        # An opening gives one world for each area in which the lost species can hide.
        animal_rows += _with_toads(toads, map(mul, compress(rows, with_room), map(int.bit_count, hideouts)))
        lost_rows += b"".join(map(_lost_rows, hideouts))
    # The lost species is only ever where the animals' row has a zero, so one OR lays all the rows over each other.
    worlds = (int.from_bytes(animal_rows) | int.from_bytes(lost_rows)).to_bytes(len(animal_rows))
    return tuple(worlds[place::_WIDTH] for place in range(_WIDTH))


def diamonds(island: Island) -> list[tuple[int, ...]]:
    """Where the lories can be: two joined hexes and the two that join both."""
    joins = island.touching if island.switches.diamond_spans_mountains else island.adjacent
    spines = ((first, second) for first in AREAS for second in joins[first])
    shapes = ({first, second} | joins[first] & joins[second] for first, second in spines)
    return sorted({tuple(sorted(shape)) for shape in shapes if len(shape) == 4})


def families(island: Island) -> list[tuple[int, ...]]:
    """Where the cuscuses can be: three areas, each within 2 steps of the others."""
    over = island.switches.cuscus_steps_cross_mountains
    close = {area: island.within(area, 2, over_mountains=over) for area in AREAS}
    return [(a, b, c) for a, b, c in combinations(AREAS, 3) if b in close[a] and c in close[a] and c in close[b]]


def _openings(island: Island) -> Iterator[tuple[AreaMask, bytes]]:
    """The areas that each opening leaves free, and its row."""
    cuscuses = [(_mask(family), _beside(island, family), _row("cuscus", family)) for family in families(island)]
    pythons = [(_mask([area]), _row("python", [area])) for area in AREAS]
    for diamond in diamonds(island):
        lories, lory_row = _mask(diamond), _row("lory", diamond)
        for family, beside_family, cuscus_row in cuscuses:
            if not lories & family:
                free = _EVERYWHERE ^ lories ^ family
                away_from_cuscuses = free & ~beside_family
                for python, python_row in pythons:
                    if python & away_from_cuscuses:
                        yield free ^ python, (lory_row | cuscus_row | python_row).to_bytes(_WIDTH, "little")


def _toad_homes(island: Island, rows: bytes) -> dict[int, int]:
    """For each area, a byte for each opening: 1 if it has room for a toad, being free with two free neighbours.

    This cheaply drops most openings for a pair of toads. Adding the long numbers counts for all openings at once.
    """
    free = {area: int.from_bytes(rows[area - 1 :: _WIDTH].translate(_IS_FREE)) for area in AREAS}
    beside = {area: sum(free[other] for other in island.adjacent[area]).to_bytes(len(rows) // _WIDTH) for area in AREAS}
    return {area: free[area] & int.from_bytes(beside[area].translate(_TWO_OR_MORE)) for area in AREAS}


def _sparing(island: Island, toad: int) -> _Sparing:
    """Where the lost species leaves a toad its truly empty neighbours, by which of them hold no animal.

    Of two, it must keep off both. Of three, it must take one if the toad wants exactly two. Fewer never do.
    """
    exactly, neighbours = island.switches.toad_empty_neighbours == "exactly 2", island.adjacent[toad]
    sparing = {}
    for count in range(len(neighbours) + 1):
        for blank in map(_mask, combinations(neighbours, count)):
            if count == 2:
                sparing[blank] = ~blank
            elif exactly:
                sparing[blank] = blank if count == 3 else 0
            else:
                sparing[blank] = _EVERYWHERE if count > 2 else 0
    return sparing


def _hideouts(toads: tuple[int, int], sparing: dict[int, _Sparing], frees: Iterable[AreaMask]) -> list[AreaMask]:
    """For each opening, the free areas where the lost species spares both toads."""
    no_toad = _EVERYWHERE ^ _mask(toads)
    first, second = (sparing[toad] for toad in toads)
    by_first, by_second = no_toad & max(first), no_toad & max(second)  # the largest set has all the neighbours
    return [free & no_toad & first[free & by_first] & second[free & by_second] for free in frees]


def _with_toads(toads: tuple[int, int], rows: Iterable[bytes]) -> bytearray:
    block = bytearray().join(rows)
    for toad in toads:
        block[toad - 1 :: _WIDTH] = bytes([CODES["toad"]]) * (len(block) // _WIDTH)
    return block


@cache
def _lost_rows(areas: AreaMask) -> bytes:
    """A row with only the lost species for each of `areas`, lowest first. Splitting the set reuses known rows."""
    lowest = areas & -areas
    if areas != lowest:
        return _lost_rows(lowest) + _lost_rows(areas ^ lowest)
    return _row("lost", [lowest.bit_length() - 1]).to_bytes(_WIDTH, "little") if areas else b""


def _mask(areas: Iterable[int]) -> AreaMask:
    return sum(1 << area for area in areas)


def _beside(island: Island, areas: Iterable[int]) -> AreaMask:
    return _mask({other for area in areas for other in island.adjacent[area]})


def _row(content: Content, areas: Iterable[int]) -> int:
    """As a number, so that rows combine by OR."""
    return sum(CODES[content] << 8 * (area - 1) for area in areas)
