"""Hands one note to its seat, by screen or by paper."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from engine.game.view import Note
from engine.text import Text, joined, say
from ui.kit.screen import Shell
from ui.kit.widgets import Button, Tap
from ui.play.glimpses import note_glimpses
from ui.play.window import Glimpse
from ui.screens.seat.secret import PrivateScreen
from ui.session.access import SeatGame


class NoteScreen(PrivateScreen):
    def __init__(self, shell: Shell, game: SeatGame, note: Note | None, behind: Tap | None = None) -> None:
        super().__init__(shell, game, behind)
        self.note, self._screen_asked_for = note, self.state(False)

    @property
    def _misprint(self) -> Text | None:
        return self.game.misprint(self.note) if self.note else None

    @property
    def _printable(self) -> bool:
        """An attempt to locate gets no slip: its outcome is public, and the slip would name the area."""
        return self.game.on_paper and self.note is not None and self.note.kind != "locate"

    @property
    def _on_screen(self) -> bool:
        return self._screen_asked_for.value or not self._printable or self._misprint is not None

    def glimpses(self) -> Sequence[Glimpse]:
        return note_glimpses(self.view, self.note, at_once=self.game.alone) if self.note and self._on_screen else ()

    def discloses(self) -> Sequence[Note]:
        return [self.note] if self.note else []

    def before_showing(self, then: Tap) -> None:
        """Once seen, a misprinted note is no longer one, and it must not vanish from under its reader's hand."""
        self._screen_asked_for.value = True
        super().before_showing(then)

    def unless_printing(self, tap: Tap) -> Tap | None:
        """A second copy, asked for by an impatient finger, would come out after its owner has taken the first."""
        return None if self.game.printing else tap

    def note_window(self, on_paper: Text) -> Widget:
        """`on_paper` is what it says when the note is on a slip."""
        if self.note is None:
            return self.window(say("You have been told nothing yet."), "notes")
        if trouble := self._misprint:
            return self.window(joined([trouble, say("Look here instead, or print again.")]), "printer")
        return self.window() if self._on_screen else self.window(self.game.printing or on_paper, "printer")

    def note_buttons(self) -> list[Widget | None]:
        ask = Button(say("Show on screen"), self._screen_asked_for.setting(True), size=17)
        again = Button(say("Print again"), self.unless_printing(self._print), size=17)
        return [self.hold_button() if self._on_screen else ask, again if self._printable else None]

    def _print(self) -> None:
        if self.note:
            self.game.print_note(self.note, self.show)

    def print_map(self) -> None:
        self.game.print_map(self.show)
