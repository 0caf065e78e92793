"""How much more time the expert expects to need before it is certain, with a given set of worlds left."""

from math import inf, log2
from typing import NamedTuple

from engine.game.view import View
from engine.puzzle.worlds import Worlds
from engine.words import AREAS, LOOKS


class _Pace(NamedTuple):
    """Time for any doubt at all, for each bit of it about the lost species, for each bit in all, and for a twin."""

    least: float
    lost_bit: float
    world_bit: float
    twin: float


# From a least-squares fit to the time that solo games still took, then adjusted in play.
_BEFORE_A_CONFERENCE = _Pace(1.7, 0.95, 0.44, 2.8)
_AFTER_A_CONFERENCE = _Pace(1.2, 0.85, 0.4, 4.7)
_FOR_NEIGHBOURS = (3.0, 2.3, 0.0)
"""Once the area is known, by how many of its neighbours are."""


class Outlook:
    def __init__(self, view: View, table: Worlds) -> None:
        self._table = table
        self._lost = {area: there for area in AREAS if (there := table.holds(area, "lost"))}
        self._like_next = _like_next(table)
        self._pace = _AFTER_A_CONFERENCE if view.board.conferences else _BEFORE_A_CONFERENCE
        self._last_word = _last_conference(view) if len(view.board.conferences) == 1 else inf
        self._estimates: dict[int, tuple[int, float, float]] = {}

    def after(self, parts: tuple[int, ...], worlds: int, now: int) -> float:
        """The time still needed at `now`, on average over which of `parts` holds the true one of `worlds`."""
        total, expected, wait = 0, 0.0, self._last_word - now
        for part in parts:
            if part := part & worlds:
                count, time, twins = self._estimates.get(part) or self._estimate(part)
                if twins and wait > time:
                    time += twins * min(self._pace.twin, wait - time)
                total += count
                expected += count * time
        return expected / total

    def _estimate(self, worlds: int) -> tuple[int, float, float]:
        """How many worlds there are, the time that they need, and the share of them that have a twin."""
        total, spread = worlds.bit_count(), 0.0
        for area, there in self._lost.items():
            if there := there & worlds:
                if there == worlds:
                    estimate = total, _FOR_NEIGHBOURS[min(self._neighbours_known(worlds, area), 2)], 0.0
                    break
                count = there.bit_count()
                spread += count * log2(count)
        else:
            # Twins count as one here, since the time to tell them apart depends on when the conference is.
            pairs = worlds & worlds >> 1 & self._like_next
            pace, size = self._pace, log2(total - pairs.bit_count())
            time = pace.least + pace.lost_bit * max(0, size - spread / total) + pace.world_bit * size if size else 0
            estimate = total, time, (pairs | pairs << 1).bit_count() / total
        self._estimates[worlds] = estimate
        return estimate

    def _neighbours_known(self, worlds: int, area: int) -> int:
        table = self._table
        return sum(worlds & table.looks(by, look) == worlds for by in table.island.adjacent[area] for look in LOOKS)


def _like_next(table: Worlds) -> int:
    """The worlds that are a twin of the next: they look the same, so no survey or camera can tell them apart.

    Twins differ only in where the lost species is, which makes them neighbours in the table.
    """
    differs = 0
    for area in AREAS:
        for look in LOOKS:
            looks = table.looks(area, look)
            differs |= looks ^ looks >> 1
    return table.every >> 1 & ~differs


def _last_conference(view: View) -> int:
    """The time by which both conferences are held, and so by which twins are told apart."""
    return 1 + max(stop.after for stop in view.track.stops if {"conference 1", "conference 2"} & set(stop.phases))
