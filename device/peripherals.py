"""The buttons, lights and printer that the settings ask for. Whichever is missing or fails, the game goes on."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from engine.words import SEATS, Seat
from hardware.buttons import Buttons
from hardware.gpio import GpioError, PinError
from hardware.lights import Lights
from hardware.printer import Printer
from ui.ports import Settings

if TYPE_CHECKING:
    from gpiozero import Factory


class Peripherals:
    """`wake` is called, from any thread, when there is something to poll. `printer_speed` matches an emulated one."""

    def __init__(
        self, open_pins: Callable[[], "Factory"], wake: Callable[[], None], printer_speed: float = 1.0
    ) -> None:
        self._wake, self._printer_speed = wake, printer_speed
        self._settings: Settings | None = None
        self._lit: Collection[Seat] = ()
        self.pins: Factory | None = None
        self.buttons: Buttons | None = None
        self.lights: Lights | None = None
        self.printer: Printer | None = None
        self.gpio_error: GpioError | PinError | None = None
        try:
            self.pins = open_pins()
        except GpioError as error:
            self.gpio_error = error

    def follow(self, settings: Settings) -> None:
        """Open again whatever these settings have changed."""
        old, self._settings = self._settings, settings
        if old is None or (old.buttons, old.lights) != (settings.buttons, settings.lights):
            self._open_seats(settings)
        if old is None or _printer_of(old) != _printer_of(settings):
            if self.printer:
                self.printer.close()
            port = settings.printer_port
            self.printer = Printer(*_printer_of(settings), self._wake, speed=self._printer_speed) if port else None

    def light(self, seats: Collection[Seat]) -> None:
        self._lit = seats
        if self.lights:
            self.lights.show(seats)

    def close(self) -> None:
        self._close_seats()
        for part in (self.printer, self.pins):
            if part:
                part.close()

    def _open_seats(self, settings: Settings) -> None:
        if self.pins is None:
            return
        self._close_seats()
        self.gpio_error = None
        try:
            self.buttons = Buttons(
                {s: settings.buttons[s] for s in SEATS if s in settings.buttons}, self.pins, self._wake
            )
            self.lights = Lights({s: settings.lights[s] for s in SEATS if s in settings.lights}, self.pins)
        except PinError as error:
            self.gpio_error = error
        self.light(self._lit)

    def _close_seats(self) -> None:
        for part in (self.buttons, self.lights):
            if part:
                part.close()
        self.buttons = self.lights = None


def _printer_of(settings: Settings) -> tuple[str, int, str]:
    return settings.printer_port, settings.printer_baud, settings.printer_profile
