"""What the hands can reach."""

from typing import NamedTuple, Protocol

from engine.words import Seat
from ui.art.geometry import Point


class Target(NamedTuple):
    """An enabled `part` of a widget. Its `likeness` outlasts a redraw. One that `holds` is a seat's button."""

    likeness: object
    part: object
    holds: Seat | None = None


class Reachable(Protocol):
    @property
    def showing(self) -> bool:
        """Whether a secret is on the screen."""

    def wake(self) -> bool:
        """Note that someone is there. True if that lit the screen or skipped an animation, and so was used up."""

    def target_at(self, point: Point) -> Target | None: ...

    def show_pressed(self, target: Target, pressed: bool) -> None: ...

    def tap(self, target: Target) -> None: ...

    def hide_secret(self) -> None: ...

    def seat_pressed(self, seat: Seat) -> None: ...

    def seat_released(self, seat: Seat) -> None: ...
