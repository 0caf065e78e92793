"""A thermal printer on a pseudo-terminal, for tests and for trying the device without one."""

from hardware.printer.emulator._paper import PrintedSlip
from hardware.printer.emulator._pty import EmulatedPrinter
from hardware.printer.emulator._quirks import Quirks

__all__ = ["EmulatedPrinter", "PrintedSlip", "Quirks"]
