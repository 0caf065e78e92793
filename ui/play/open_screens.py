"""Public screens that lock nobody out: a seat's press leads to its answer or notes, and then back."""

from collections.abc import Sequence

from engine.text import Text, say
from engine.words import Seat
from ui.kit.dialogs import Dialog, Menu, Option
from ui.kit.reader import Reader
from ui.kit.screen import Screen, Shell
from ui.kit.widgets import Tap


class OpenScreen(Screen):
    def seat_pressed(self, seat: Seat) -> None:
        self.shell.go.visit(seat, self.show)

    def slip_ended(self) -> None:
        self.refresh()


class OpenMenu(OpenScreen, Menu):
    pass


class OpenReader(OpenScreen, Reader):
    pass


class OpenDialog(OpenScreen, Dialog):
    pass


def ask_the_table(shell: Shell, title: Text, lines: Sequence[Text], yes: Text, do: Tap, back: Tap) -> None:
    """Ask before something that is hard to take back."""
    OpenDialog(shell, title, lines, Option(say("Cancel"), back), Option(yes, do, "danger")).show()
