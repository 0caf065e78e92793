"""The self-test's page on the printer."""

from collections.abc import Sequence

from engine.text import say
from ui.kit.dialogs import Option
from ui.ports.self_test import Finding
from ui.ports.settings import Settings
from ui.screens.selftest.report import Report
from ui.screens.selftest.wizard import PrinterWizard, TrialSlipScreen


class PrinterReport(Report):
    title = say("Printer")
    _approved: Settings | None = None

    def findings(self) -> Sequence[Finding]:
        host = self.shell.host
        right = host.paper.fitted and self._approved == host.settings
        return [*[Finding("good", say("The test slip came out right."))] * right, *host.self_test.printer()]

    def rows(self) -> Sequence[Sequence[Option]]:
        host = self.shell.host
        wizard = Option(say("Set up the printer"), self._set_up, "primary")
        if not host.paper.fitted:
            return [[wizard]]
        check = Option(say("Check again"), host.self_test.look_at_printer)
        return [[check, Option(say("Print a test slip"), self._print), wizard]]

    def _set_up(self) -> None:
        PrinterWizard(self.shell, self.show, self._approve).show()

    def _print(self) -> None:
        TrialSlipScreen(self.shell, self.shell.host.self_test.settings_in_use, self._keep, self.show).start()

    def _keep(self, settings: Settings) -> None:
        self.shell.change_settings(settings)
        self._approve()

    def _approve(self) -> None:
        self._approved = self.shell.host.settings
        self.shell.host.self_test.look_at_printer()
        self.show()
