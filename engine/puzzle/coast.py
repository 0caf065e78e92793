"""Works out the ring that a boat follows round some land."""

from collections.abc import Mapping

from engine.puzzle.island import Hex, hexes_around


def outer_ring(numbers: Mapping[Hex, int]) -> tuple[Hex, ...]:
    """The hexes along the open sea, from the lowest number towards its lower neighbour.

    A narrow neck is passed twice, and a lake is no coast. Of several pieces of land, the longest shore is taken.
    """
    shores = (_shore(numbers, at) for at in numbers if _is_top_of_its_piece(numbers, at))
    ring = max(shores, key=len, default=[])
    turns = (way[start:] + way[:start] for way in (ring, ring[::-1]) for start in range(len(ring)))
    return tuple(min(turns, key=lambda turn: [numbers[at] for at in turn], default=[]))


def _is_top_of_its_piece(land: Mapping[Hex, int], at: Hex) -> bool:
    """Only there is the water to the north sure to be no lake."""
    piece = [at]
    for each in piece:
        piece += [other for other in hexes_around(each) if other in land and other not in piece]
    return at == min(piece, key=lambda each: (2 * each[1] + each[0], each))


def _shore(land: Mapping[Hex, int], start: Hex) -> list[Hex]:
    """Walks clockwise from one seaward edge to the next, beginning on the north edge of `start`."""
    ring, at, side = [], start, 0
    while True:
        ahead = hexes_around(at)[(side + 1) % 6]
        if ahead in land:
            at, side = ahead, (side - 1) % 6
            ring.append(at)
        else:
            side = (side + 1) % 6
        if (at, side) == (start, 0):
            return ring or [start]
