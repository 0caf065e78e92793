"""What a session cannot do without a screen."""

from collections.abc import Callable
from typing import Protocol

from engine.text import Text
from engine.words import Seat

Then = Callable[[], object]


class Listener(Protocol):
    def refused(self, reason: Text) -> None: ...

    def not_saved(self, reason: Text, again: Then, play_on: Then, cancel: Then | None) -> None:
        """Ask the table what to do. With no `cancel`, cancelling leads back to the screen that is up."""

    def await_print(self, job: int, done: Callable[[Text | None], object]) -> None: ...

    def slip_ended(self, seat: Seat | None, fault: Text | None, name: Text | str = "") -> None:
        """With no `seat`, the slip was for everyone."""
