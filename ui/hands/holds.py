"""Which seats' buttons are down."""

from typing import Literal

from engine.words import Seat

_LONGEST_HOLD = 60.0
Source = Literal["pin", "key", "touch"]


class Holds:
    """A seat's button can be held on a pin, a key or the screen; each of those is a `source`.

    A pin cannot tell whether a button is wired to it, so those `with_buttons` are the seats that last used one.
    """

    def __init__(self) -> None:
        self._since: dict[tuple[Seat, Source], float] = {}
        self.with_buttons: set[Seat] = set()

    @property
    def seats(self) -> set[Seat]:
        return {seat for seat, _ in self._since}

    def press(self, seat: Seat, source: Source, now: float) -> bool:
        """Whether this is a new press. A held key repeats, whereas the others may have lost their release."""
        repeat = source == "key" and (seat, source) in self._since
        self._since[seat, source] = now
        (self.with_buttons.discard if source == "touch" else self.with_buttons.add)(seat)
        return not repeat

    def release(self, seat: Seat, source: Source) -> None:
        self._since.pop((seat, source), None)

    def overdue(self, now: float) -> list[tuple[Seat, Source]]:
        """Holds whose release must have been lost. Left alone, they would keep every other seat from looking."""
        return [hold for hold, since in self._since.items() if now - since > _LONGEST_HOLD]
