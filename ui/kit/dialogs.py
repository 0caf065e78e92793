"""Screens that ask one thing: a question, a choice from a list, or a wait."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from kivy.uix.widget import Widget

from engine.text import Text, say
from engine.words import Seat
from ui.kit.layout import blank, column, grid, pager, pages_of, row, sized
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen, Shell
from ui.kit.theme import GOLD, MUTED, style
from ui.kit.widgets import Button, Prose, Tap, label


@dataclass(frozen=True)
class Option:
    """One answer or list entry. With no `tap` it is shown dimmed."""

    text: Text | str
    tap: Tap | None
    kind: Literal["plain", "primary", "danger"] = "plain"
    detail: Text | str = ""
    icon: str | None = None
    chosen: bool = False

    def button(self) -> Button:
        return Button(self.text, self.tap, kind=self.kind, detail=self.detail, icon=self.icon, chosen=self.chosen)


class Dialog(Screen):
    """A heading, some sentences, and a few answers."""

    def __init__(
        self, shell: Shell, title: Text | str, lines: Sequence[Text | str], *options: Option, seat: Seat | None = None
    ) -> None:
        super().__init__(shell)
        self._title, self._lines, self._options, self.seat = title, lines, options, seat

    def build(self) -> Widget:
        lines = (Paragraph(line, 21, space=12) for line in self._lines)
        text = Prose(Paragraph(self._title, 28, GOLD, bold=True), *lines, align="center", panel=True)
        buttons = [option.button() for option in self._options]
        return column(text, grid(buttons, 1 if style.portrait else len(buttons), 64))


class Alert(Dialog):
    """A failed save or a bug, which has to be answered before any seat goes on."""

    def seat_pressed(self, seat: Seat) -> None:
        if self.shell.go.in_game:
            self.shell.remark(say("Close this screen first, then press your button."))


def tell(shell: Shell, title: Text, lines: Sequence[Text | str], then: Tap) -> None:
    """A message that stays until it has been read."""
    Dialog(shell, title, lines, Option(say("OK"), then, "primary")).show()


def after_notices(shell: Shell, then: Tap) -> None:
    """Tell the table of any damaged files first."""
    if notices := shell.host.take_notices():
        tell(shell, say("Please note"), notices, then)
    else:
        then()


def confirm(shell: Shell, title: Text, lines: Sequence[Text | str], yes: Text, do: Tap, back: Tap) -> None:
    """Ask before something that is hard to take back."""
    Dialog(shell, title, lines, Option(say("Cancel"), back), Option(yes, do, "danger")).show()


class Menu(Screen):
    """A list of options, in pages if it is long. They are asked for at each redraw, so they can show a setting."""

    def __init__(
        self,
        shell: Shell,
        title: Text | str,
        options: Callable[[], Sequence[Option]],
        back: Tap,
        note: Text | None = None,
    ) -> None:
        super().__init__(shell)
        self._title, self._options, self._back, self._note = title, options, back, note
        self._page = self.state(0)

    def build(self) -> Widget:
        options = self._options()
        columns, rows, height = (1, 8, 74) if style.portrait else (2, 4, 71)
        spare_row = not self._note and len(options) <= columns * (rows + 1)
        pages = pages_of(options, columns * (rows + spare_row))
        page = min(self._page.value, len(pages) - 1)
        body = column(
            sized(label(self._note, 16, MUTED), height=40) if self._note else None,
            grid([option.button() for option in pages[page]], columns, height),
            blank(),
            pager(page, len(pages), self._page.set) if len(pages) > 1 else None,
        )
        return self.page(self._title, body, self._back)


class Waiting(Screen):
    """Shown while `Shell.work` runs."""

    def __init__(self, shell: Shell, text: Text) -> None:
        super().__init__(shell)
        self._text = text

    def build(self) -> Widget:
        return row(label(self._text, 26, GOLD, align="center"))

    def seat_pressed(self, seat: Seat) -> None:
        """The work's result would take the place of whatever the press had opened."""
