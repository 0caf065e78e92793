"""The self-test's first screen, and its two simplest parts."""

from collections.abc import Sequence
from functools import partial

from kivy.uix.widget import Widget

from engine.bundled import bundled_island
from engine.text import Text, say
from ui.kit.dialogs import Option
from ui.kit.layout import column, grid, sized
from ui.kit.screen import Shell
from ui.kit.stick import copy_out
from ui.kit.theme import MUTED, style
from ui.kit.widgets import Button, Tap
from ui.ports.self_test import Finding
from ui.screens.selftest.corners import TouchReport
from ui.screens.selftest.printer import PrinterReport
from ui.screens.selftest.report import LOOKS, Report
from ui.screens.selftest.rotation import turns
from ui.screens.selftest.rounds import ButtonsReport, LightsReport
from ui.screens.selftest.timing import time_a_screen
from ui.screens.selftest.unattended import Unattended


class SelfTestScreen(Unattended):
    """If it may have been opened `by_accident`, it and its parts go `back` when they are left alone."""

    def __init__(self, shell: Shell, back: Tap, by_accident: bool = False) -> None:
        super().__init__(shell, back if by_accident else None)
        self._back = back
        self._touch = TouchReport(shell, self.show)
        self._parts: list[Report] = [
            DisplayReport(shell, self.show),
            self._touch,
            ButtonsReport(shell, self.show),
            LightsReport(shell, self.show),
            PrinterReport(shell, self.show),
            StorageReport(shell, self.show),
        ]
        for part in self._parts:
            part.give_up = self.give_up
        self._shown: list[Sequence[Finding]] = []
        shell.host.self_test.look_at_printer()

    def try_corners(self) -> None:
        self._touch.try_corners()

    def build(self) -> Widget:
        self._shown = [part.findings() for part in self._parts]
        tiles = [_tile(part, findings) for part, findings in zip(self._parts, self._shown, strict=True)]
        detail = say("For whoever helps you: one file on a USB stick, with no game’s secret in it")
        report = Button(say("Write a report"), self._write_report, icon="notes", detail=detail, size=23)
        body = column(grid(tiles, 1 if style.portrait else 2), sized(report, height=100 if style.portrait else 80))
        return self.page(say("Self-test"), body, self._back)

    def tick(self) -> None:
        if [part.findings() for part in self._parts] != self._shown:
            self.refresh()
        super().tick()

    def _write_report(self) -> None:
        parts = [(part.title, part.findings()) for part in self._parts]
        screen_seconds = time_a_screen(bundled_island("boxed"))
        copy_out(self.shell, partial(self.shell.host.self_test.write_report, parts, screen_seconds), self.show)


class DisplayReport(Report):
    title = say("Display")

    def findings(self) -> Sequence[Finding]:
        return self._shown or self.shell.host.self_test.display()

    def rows(self) -> Sequence[Sequence[Option]]:
        return [turns(self.shell)]


class StorageReport(Report):
    """Its check writes to the card, so it runs only when asked."""

    title = say("Storage")

    def __init__(self, shell: Shell, back: Tap) -> None:
        super().__init__(shell, back)
        self._found = self.state(shell.host.self_test.storage())

    def findings(self) -> Sequence[Finding]:
        return self._found.value

    def rows(self) -> Sequence[Sequence[Option]]:
        return [[Option(say("Check again"), lambda: self._found.set(self.shell.host.self_test.storage()))]]


def _tile(part: Report, findings: Sequence[Finding]) -> Button:
    verdicts = {finding.verdict for finding in findings}
    detail: Text
    if "fault" in verdicts:
        (icon, colour), detail = LOOKS["fault"], say("Needs attention")
    elif "good" in verdicts:
        (icon, colour), detail = LOOKS["good"], say("Working")
    else:
        icon, colour, detail = "next", MUTED, findings[0].text
    return Button(part.title, part.show, icon=icon, colour=colour, detail=detail, size=23)
