"""A real keyboard: the keys 1 to 4 stand in for the seats' buttons."""

from typing import Any

from engine.words import SEATS, Seat
from ui.app.shell import WindowShell

# Scan codes name a key's place, so they are the same on a French keyboard, whose top row needs Shift for digits.
_TOP_ROW, _NUMBER_PAD, _BACKSPACE = 30, 89, 42
_SEAT_KEYS: dict[int, Seat] = {
    first + place: seat for first in (_TOP_ROW, _NUMBER_PAD) for place, seat in enumerate(SEATS)
}


class Keys:
    def __init__(self, shell: WindowShell, window: Any) -> None:
        self._shell, self._window = shell, window
        self._handlers = {
            "on_key_down": self._down,
            "on_key_up": self._up,
            "on_textinput": self._text,
            "focus": self._focus,
        }
        window.bind(**self._handlers)

    def close(self) -> None:
        self._window.unbind(**self._handlers)

    def _down(self, window: Any, key: int, scancode: int, *_: Any) -> None:
        if scancode == _BACKSPACE:
            self._text(window, "\b")
        elif scancode in _SEAT_KEYS:
            self._shell.seat_down(_SEAT_KEYS[scancode], "key")

    def _up(self, window: Any, key: int, scancode: int, *_: Any) -> None:
        if scancode in _SEAT_KEYS:
            self._shell.seat_up(_SEAT_KEYS[scancode], "key")

    def _text(self, window: Any, text: str) -> None:
        if not self._shell.wake():
            self._shell.screen.typed(text)

    def _focus(self, window: Any, focused: bool) -> None:
        """A key that is let go in another window sends this one no release."""
        if not focused:
            for seat in self._shell.holds.seats:
                self._shell.seat_up(seat, "key")
