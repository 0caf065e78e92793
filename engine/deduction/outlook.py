"""How long the expert expects to need before it is certain, with a given set of worlds left."""

from math import log2, sqrt
from operator import mul

from engine.game.view import View
from engine.puzzle.worlds import Worlds
from engine.words import AREAS, LOOKS

P = dict(
    first=12,
    second=30,
    card=0.4,
    trust=0.8,
    mix=0.1,
    rank=0.6,
    nb=2.2,
    pre=(1.5, 1.2, 0.5, 0, 0.5, 0, 1.0),
    post=(1.0, 1.0, 0.5, 0, 0.3, 0, 3.0),
    cap=True,
)


class Outlook:
    def __init__(self, view: View, table: Worlds) -> None:
        self._table = table
        self._lost = {area: there for area in AREAS if (there := table.holds(area, "lost"))}
        self._twins = _twins(table)
        self._conference = _next_conference(view)
        self._weights = P["post"] if view.board.conferences else P["pre"]
        self._estimates: dict[int, tuple[int, float, float]] = {}

    def is_certain(self, worlds: int) -> bool:
        return not (self._estimates.get(worlds) or self._estimate(worlds))[1]

    def after(self, parts: tuple[int, ...], worlds: int, now: int) -> float:
        """The time left at `now`, on average over which of `parts` holds the true one of `worlds`."""
        total, expected = 0, 0.0
        wait = self._conference - now if self._conference and self._weights is P["post"] else 99
        for part in parts:
            if part := part & worlds:
                count, time, twins = self._estimates.get(part) or self._estimate(part)
                if twins:
                    time += twins * min(self._weights[-1], max(0, wait - time))
                total += count
                expected += count * time
        return expected / total

    def features(self, worlds):
        total, spread, most = worlds.bit_count(), 0.0, 0
        for there in self._lost.values():
            if count := (worlds & there).bit_count():
                spread += count * log2(count)
                if count > most:
                    most = count
        size = log2(total)
        doubt = max(0, size - spread / total)
        return 1, doubt, size, doubt * size, sqrt(doubt), most / total

    def _estimate(self, worlds: int) -> tuple[int, float, float]:
        total, f = worlds.bit_count(), self.features(worlds)
        if f[5] == 1:
            area = next(area for area, there in self._lost.items() if worlds & there)
            estimate = total, self._neighbours_time(worlds, area), 0.0
        else:
            estimate = total, sum(map(mul, f, self._weights)), (worlds & self._twins).bit_count() / total
        self._estimates[worlds] = estimate
        return estimate

    def _neighbours_time(self, worlds: int, area: int) -> float:
        table = self._table
        known = sum(
            any(worlds & table.looks(other, look) == worlds for look in LOOKS) for other in table.island.adjacent[area]
        )
        return (P["nb"] + 0.8, P["nb"], 0)[min(known, 2)]


def _twins(table: Worlds) -> int:
    """The worlds that look just like another, so that no survey or camera can tell them apart."""
    differs = 0
    for area in AREAS:
        for look in LOOKS:
            looks = table.looks(area, look)
            differs |= looks ^ looks >> 1
    like_next = table.every >> 1 & ~differs
    return like_next | like_next << 1


def _next_conference(view: View) -> int | None:
    for stop in view.track.stops:
        for number in (1, 2):
            if f"conference {number}" in stop.phases and number not in view.board.conferences:
                return stop.after + 1
    return None
