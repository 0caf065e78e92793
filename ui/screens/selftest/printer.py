"""Choosing the printer, and judging its test slip."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from engine.text import Text, say
from ui.kit.dialogs import Menu, Option
from ui.kit.screen import Shell
from ui.kit.setting_menu import Put, choose_setting
from ui.kit.state import State
from ui.kit.widgets import Tap
from ui.ports.self_test import Finding
from ui.screens.selftest.report import Report

_T = TypeVar("_T")
_SPEEDS = (9600, 19200, 38400, 57600, 115200)
_LONGEST_PORT = 30
_PROFILE_NAMES: dict[str, Text] = {
    "csn-a2": say("Panel printer (CSN-A2)"),
    "escpos-58": say("Receipt printer, {width} mm", width=58),
    "escpos-80": say("Receipt printer, {width} mm", width=80),
}
_OUTCOMES: dict[Text, Finding] = {
    say("It looks right"): Finding("good", say("The test slip came out right.")),
    say("Nothing came out"): Finding(
        "fault",
        say("The test slip did not come out."),
        say("Check the printer’s power and the port. Header pin 8 goes to its RX, and the grounds must be joined."),
    ),
    say("It is nonsense"): Finding(
        "fault", say("The speed is wrong."), say("Try 19200, 9600 and 115200, with a test slip after each.")
    ),
    say("Stray or wrong letters, or broken lines"): Finding(
        "fault",
        say("The profile does not suit this printer."),
        say("Try the other profiles, with a test slip after each."),
    ),
    say("It is blank or faint"): Finding(
        "fault",
        say("The paper is the wrong way round, or the power is weak."),
        say("Turn the roll over. Give the printer its own supply, of 2 A or more."),
    ),
}


class PrinterReport(Report):
    title = say("Printer")

    def __init__(self, shell: Shell, back: Tap) -> None:
        super().__init__(shell, back)
        self._printing = self.state(False)
        self._outcome: State[Finding | None] = self.state(None)

    def findings(self) -> Sequence[Finding]:
        found = self.shell.host.self_test.printer()
        if self._printing.value:
            return [Finding("note", say("Printing the test slip…"))]
        if self._outcome.value is None:
            return found
        return [self._outcome.value, *(finding for finding in found if finding.verdict == "fault")]

    def rows(self) -> Sequence[Sequence[Option]]:
        host = self.shell.host
        settings, ready = host.settings, host.paper.fitted and not self._printing.value
        emulated = host.paper.fitted and not settings.printer_port
        port = say("Emulated printer") if emulated else _port_name(settings.printer_port)
        return [
            [
                Option(say("Port"), self._choose_port, detail=port),
                Option(say("Speed"), self._choose_speed, detail=_speed_name(settings.printer_baud)),
                Option(say("Profile"), self._choose_profile, detail=_PROFILE_NAMES[settings.printer_profile]),
            ],
            [
                Option(say("Check again"), self._check if ready else None),
                Option(say("Print a test slip"), self._print if ready else None, "primary"),
            ],
        ]

    def _check(self) -> None:
        self.shell.host.self_test.look_at_printer()
        self._outcome.set(None)

    def _print(self) -> None:
        self.shell.await_print(self.shell.host.self_test.print_test_slip(), self._printed)
        self._outcome.value = None
        self._printing.set(True)

    def _printed(self, fault: Text | None) -> None:
        self._printing.set(False)
        if not fault and self.shell.screen is self:
            options = [Option(answer, partial(self._judged, outcome)) for answer, outcome in _OUTCOMES.items()]
            Menu(self.shell, say("How does the test slip look?"), lambda: options, self.show).show()

    def _judged(self, outcome: Finding | None) -> None:
        self._outcome.value = outcome
        self.show()

    def _choose_port(self) -> None:
        host = self.shell.host

        def ports() -> dict[str, Text | str]:
            return {
                port: _port_name(port) for port in ("", *host.self_test.printer_ports(), host.settings.printer_port)
            }

        note = say("A USB printer is listed if it is plugged in and switched on when you open this page.")
        self._choose(say("Port"), ports, lambda old, port: replace(old, printer_port=port), note)

    def _choose_speed(self) -> None:
        speeds = {baud: _speed_name(baud) for baud in sorted({*_SPEEDS, self.shell.host.settings.printer_baud})}
        note = say("Many printers print their speed if you hold the feed button while switching them on.")
        self._choose(say("Speed"), lambda: speeds, lambda old, baud: replace(old, printer_baud=baud), note)

    def _choose_profile(self) -> None:
        note = say("If in doubt, choose the panel printer, which is sent the fewest commands.")
        self._choose(say("Profile"), lambda: _PROFILE_NAMES, lambda old, key: replace(old, printer_profile=key), note)

    def _choose(self, title: Text, names: Callable[[], Mapping[_T, Text | str]], put: Put[_T], note: Text) -> None:
        choose_setting(self.shell, title, names, put, self.show, note, partial(self._judged, None))


def short_port(port: str) -> str:
    """A USB adapter's name is one long word, whose two ends tell it from another."""
    name = port.removeprefix("/dev/serial/by-id/")
    return f"{name[:14]}…{name[-15:]}" if len(name) > _LONGEST_PORT else name


def _port_name(port: str) -> Text | str:
    return short_port(port) or say("No printer")


def _speed_name(baud: int) -> Text:
    return say("{speed} baud", speed=baud)
