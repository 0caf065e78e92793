"""What every screen has in common."""

from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from engine.text import Text, say
from engine.words import Seat
from ui.kit.layout import bar, column, sized
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, Rgba, style
from ui.kit.widgets import Button, Prose, Tap

if TYPE_CHECKING:
    from ui.shell import Shell


class Screen:
    """Keeps its own few choices, and builds its widgets from them whenever one changes.

    A screen with a `seat` is in that seat's language.
    """

    seat: Seat | None = None

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def accent(self) -> Rgba:
        return GOLD

    def build(self) -> Widget:
        raise NotImplementedError

    def show(self) -> None:
        """Put this screen up. It also serves as the way back to it."""
        self.shell.show(self)

    def refresh(self) -> None:
        if self.shell.screen is self:
            self.shell.redraw()

    def change(self, **choices: object) -> None:
        for name, value in choices.items():
            setattr(self, name, value)
        self.refresh()

    def setting(self, **choices: object) -> Tap:
        """A tap that makes these changes."""
        return lambda: self.change(**choices)

    def page(
        self, title: Text | str, body: Widget, back: Tap | None = None, *corner: Widget | None, detail: Text | str = ""
    ) -> Widget:
        """`body` under a heading, with a way back on the left and any `corner` widgets on the right."""
        leave = sized(Button(say("Back"), back, icon="back", bare=True), width=56) if back else None
        return column(bar(leave, self.heading(title, detail), *corner), body)

    def heading(self, title: Text | str, detail: Text | str) -> Widget:
        return Prose(Paragraph(title, 24, style.accent, bold=True), Paragraph(detail, 17, space=0))

    def entered(self) -> None:
        """This screen has just been put up."""

    def left(self) -> None:
        """Another screen is taking its place."""

    def slip_ended(self) -> None:
        """A seat's slip is out, or has failed."""

    def tick(self) -> None:
        """Called a few times a second."""

    def seat_pressed(self, seat: Seat) -> None:
        """A seat's button, key or on-screen button has gone down."""
        if self.shell.sitting:
            self.shell.remark(say("Close this screen first, then press your button."))

    def seat_released(self, seat: Seat) -> None:
        """It has come up, or has been given up as stuck."""

    def typed(self, text: str) -> None:
        """Take a character, or a backspace as "\\b", from a real keyboard."""
