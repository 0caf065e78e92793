"""What the device can find out about itself."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from engine.text import Text
from engine.words import Seat

if TYPE_CHECKING:
    pass


Verdict = Literal["good", "note", "fault"]


@dataclass(frozen=True)
class Finding:
    """One thing that a check has found. A "fault" always has a `cure`; a "note" keeps nothing from working."""

    verdict: Verdict
    text: Text
    cure: Text | None = None


class SelfTest(Protocol):
    """What the device can find out by itself. None of it blocks."""

    @property
    def has_pins(self) -> bool: ...

    def display(self) -> Sequence[Finding]: ...

    def pins(self) -> Sequence[Finding]: ...

    def printer(self) -> Sequence[Finding]:
        """As last seen: after a change of settings, a slip or `look_at_printer`."""

    def storage(self) -> Sequence[Finding]: ...

    def look_at_printer(self) -> None: ...

    def printer_ports(self) -> Sequence[str]: ...

    def print_test_slip(self) -> int:
        """Returns the job's number, as `Paper` does."""

    def try_light(self, seat: Seat | None) -> None:
        """Light only this seat. None gives the lights back to the game."""
