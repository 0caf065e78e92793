"""Joins the saves, the library, the settings and the hardware into the `Host` that the screens talk to."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from device.library import FileLibrary
from device.paper import ThermalPaper
from device.peripherals import Peripherals
from device.saves import SqliteSaves
from device.settings import SettingsFile
from engine.text import Text
from engine.words import Seat
from hardware import service
from hardware.display import Backlight
from ui.ports import Settings


class Box:
    """`emulated_port` takes the place of the printer in the settings, without being written to them."""

    def __init__(
        self, data_dir: Path, settings: SettingsFile, peripherals: Peripherals, emulated_port: str = ""
    ) -> None:
        self._settings, self._emulated_port = settings, emulated_port
        self.peripherals = peripherals
        self.library = FileLibrary(data_dir)
        self.saves = SqliteSaves(data_dir)
        self.paper = ThermalPaper(peripherals)
        self._backlight = Backlight()
        self._backlight.restore()
        self._follow_settings()

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    @property
    def can_power_off(self) -> bool:
        return service.can_power_off()

    def change_settings(self, settings: Settings) -> None:
        try:
            self._settings.change(settings)
        finally:
            self._follow_settings()

    def take_notices(self) -> Sequence[Text]:
        return [*self._settings.take_notices(), *self.saves.take_notices()]

    def light(self, seats: Collection[Seat]) -> None:
        self.peripherals.light(seats)

    def dim(self, dimmed: bool) -> None:
        if dimmed:
            self._backlight.dim()
        else:
            self._backlight.restore()

    def power_off(self) -> None:
        service.power_off()

    def close(self) -> None:
        self._backlight.restore()
        self.peripherals.close()
        self.saves.close()

    def _follow_settings(self) -> None:
        self.peripherals.follow(replace(self.settings, printer_port=self._emulated_port or self.settings.printer_port))
