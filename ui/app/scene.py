"""The widgets that are up, as the hands reach them."""

from collections.abc import Iterator

from kivy.uix.widget import Widget

from engine.words import Seat
from ui.art.geometry import Point
from ui.hands.reach import Target
from ui.kit.screen import Shell
from ui.kit.theme import u
from ui.kit.widgets import SeatButton, Tappable


class WidgetScene:
    def __init__(self, shell: Shell, root: Widget) -> None:
        self._shell, self._root = shell, root

    @property
    def showing(self) -> bool:
        return self._shell.screen.showing

    def wake(self) -> bool:
        return self._shell.wake()

    def target_at(self, point: Point) -> Target | None:
        for widget in self._widgets():
            if (part := widget.target_at((u(point[0]), u(point[1])))) is not None:
                return Target(
                    widget.likeness, part, widget.seat if isinstance(widget, SeatButton) and widget.holds else None
                )
        return None

    def show_pressed(self, target: Target, pressed: bool) -> None:
        if widget := self._widget(target):
            widget.show_pressed(pressed)

    def tap(self, target: Target) -> None:
        widget = self._widget(target)
        self._shell.remark(None)
        if isinstance(widget, SeatButton):
            self._shell.tap_seat(widget.seat)
        elif widget:
            widget.tapped(target.part)

    def hide_secret(self) -> None:
        self._shell.screen.changed()

    def seat_pressed(self, seat: Seat) -> None:
        self._shell.screen.seat_pressed(seat)

    def seat_released(self, seat: Seat) -> None:
        self._shell.screen.seat_released(seat)

    def _widgets(self) -> Iterator[Tappable]:
        return (widget for widget in self._root.walk(restrict=True) if isinstance(widget, Tappable))

    def _widget(self, target: Target) -> Tappable | None:
        return next((widget for widget in self._widgets() if widget.likeness == target.likeness), None)
