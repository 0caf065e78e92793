"""The self-test's first screen, and its two simplest parts."""

from collections.abc import Sequence
from dataclasses import replace

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.dialogs import Option
from ui.kit.layout import grid
from ui.kit.screen import Screen, Shell
from ui.kit.theme import MUTED, style
from ui.kit.widgets import Button, Tap
from ui.ports.self_test import Finding
from ui.screens.selftest.corners import TouchReport
from ui.screens.selftest.printer import PrinterReport
from ui.screens.selftest.report import LOOKS, Report
from ui.screens.selftest.rounds import ButtonsReport, LightsReport


class SelfTestScreen(Screen):
    def __init__(self, shell: Shell, back: Tap) -> None:
        super().__init__(shell)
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
        self._shown: list[Sequence[Finding]] = []
        shell.host.self_test.look_at_printer()

    def try_corners(self) -> None:
        self._touch.try_corners()

    def build(self) -> Widget:
        self._shown = [part.findings() for part in self._parts]
        tiles = [_tile(part, findings) for part, findings in zip(self._parts, self._shown, strict=True)]
        return self.page(say("Self-test"), grid(tiles, 1 if style.portrait else 2), self._back)

    def tick(self) -> None:
        if [part.findings() for part in self._parts] != self._shown:
            self.refresh()


class DisplayReport(Report):
    title = say("Display")

    def findings(self) -> Sequence[Finding]:
        return self._shown or self.shell.host.self_test.display()

    def rows(self) -> Sequence[Sequence[Option]]:
        return [
            [
                Option(say("Rotate left"), lambda: self._rotate(90)),
                Option(say("Turn upside down"), lambda: self._rotate(180)),
                Option(say("Rotate right"), lambda: self._rotate(270)),
            ]
        ]

    def _rotate(self, anticlockwise: int) -> None:
        settings = self.shell.host.settings
        self.shell.change_settings(replace(settings, rotation=(settings.rotation + anticlockwise) % 360))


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
