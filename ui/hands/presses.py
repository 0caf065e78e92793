"""Which seats' buttons are down, and which touches are only the echo of the one before."""

from math import dist

from engine.words import Seat
from ui.art.geometry import Point

_LONGEST_HOLD = 60.0
_ECHO, _ECHO_ON_SOMETHING_NEW = 0.09, 0.4
_SAME_PLACE = 24  # units


class Holds:
    """A seat's button can be held on a pin, a key or the screen; each of those is a `source`."""

    def __init__(self) -> None:
        self._since: dict[tuple[Seat, str], float] = {}

    @property
    def seats(self) -> set[Seat]:
        return {seat for seat, _ in self._since}

    def press(self, seat: Seat, source: str, now: float) -> bool:
        """Whether this is a new press. A held key repeats, whereas the others may have lost their release."""
        repeat = source == "key" and (seat, source) in self._since
        self._since[seat, source] = now
        return not repeat

    def release(self, seat: Seat, source: str) -> None:
        self._since.pop((seat, source), None)

    def overdue(self, now: float) -> list[tuple[Seat, str]]:
        """Holds whose release must have been lost. Left alone, they would keep every other seat from looking."""
        return [hold for hold, since in self._since.items() if now - since > _LONGEST_HOLD]


class Echoes:
    """A doubled tap must not press what has just appeared under the finger."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._until = float("-inf")

    def is_echo(self, at: Point, now: float, unit: float) -> bool:
        return now < self._until and dist(at, self._at) < _SAME_PLACE * unit

    def touched(self, at: Point, now: float, replaced: bool = False) -> None:
        self._at, self._until = at, now + (_ECHO_ON_SOMETHING_NEW if replaced else _ECHO)
