"""Starts the kiosk."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from device.settings import SettingsFile
from hardware import service
from hardware.gpio import open_pins
from ui.window import WindowPlan, configure_kivy


def run(
    data_dir: Path, size: tuple[int, int] | None, fullscreen: bool, appliance: bool, emulated_printer: Path | None
) -> int:
    data_dir = data_dir.absolute()
    settings_file = SettingsFile(data_dir)
    settings = settings_file.settings
    plan = WindowPlan(
        size or WindowPlan.size, fullscreen, appliance, settings.rotation, settings.invert_x, settings.invert_y
    )
    with ExitStack() as stack:
        configure_kivy(plan, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        port = ""
        if emulated_printer:
            from hardware.printer.emulator import EmulatedPrinter

            printer = EmulatedPrinter(
                settings.printer_profile, settings.printer_baud, folder=emulated_printer.absolute()
            )
            port = stack.enter_context(printer).port
        from kivy.base import runTouchApp
        from kivy.clock import Clock
        from kivy.core.window import Window

        from device.wiring import Wiring

        wiring = Wiring(data_dir, settings_file, open_pins, port)
        stack.callback(wiring.close)
        Window.set_title("Lost Species Companion")
        Window.add_widget(wiring.shell)
        wiring.shell.size = Window.size
        wiring.start()
        Clock.schedule_once(lambda _: service.ready())
        runTouchApp()
    return 0
