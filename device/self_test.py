"""The checks, run on the parts that the kiosk has open."""

from collections.abc import Sequence
from pathlib import Path

from device import checks
from device.checks_printer import printer_findings, trial_slip
from device.paper import ThermalPaper
from device.peripherals import Peripherals
from device.saves import SqliteSaves
from engine.words import Seat
from hardware.printer import candidate_ports
from ui.adapter.window import driver_and_renderer
from ui.art.languages import translations
from ui.ports.self_test import Finding
from ui.screens.selftest.printer import short_port
from ui.screens.selftest.seats import stuck_findings


class RunningSelfTest:
    """`root` is where /sys, /proc and /dev are looked for."""

    def __init__(self, data_dir: Path, peripherals: Peripherals, saves: SqliteSaves) -> None:
        self._data_dir, self._peripherals, self._saves = data_dir, peripherals, saves
        self.root = Path("/")

    @property
    def has_pins(self) -> bool:
        return self._peripherals.gpio_error is None

    def display(self) -> Sequence[Finding]:
        return checks.display(*driver_and_renderer(), self.root)

    def pins(self) -> Sequence[Finding]:
        error = self._peripherals.gpio_error
        return [checks.pins(error)] if error else stuck_findings(self._peripherals.stuck)

    def printer(self) -> Sequence[Finding]:
        port = self._peripherals.settings.printer_port
        return printer_findings(self._peripherals.printer, port, self.root, short_port(port))

    def storage(self) -> Sequence[Finding]:
        return checks.storage(self._data_dir, self._saves.check())

    def look_at_printer(self) -> None:
        if self._peripherals.printer:
            self._peripherals.printer.refresh()

    def printer_ports(self) -> Sequence[str]:
        return candidate_ports(self.root)

    def print_test_slip(self) -> int:
        settings = self._peripherals.settings
        return ThermalPaper(self._peripherals).print(trial_slip(settings, translations(settings.language)))

    def try_light(self, seat: Seat | None) -> None:
        self._peripherals.try_light(seat)
