"""Hands one note to its seat, by screen or by paper."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from engine.game.view import Note
from engine.text import Text, joined, say
from ui.kit.layout import bar
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.widgets import Button, Tap
from ui.screens.seat.secret import PrivateScreen
from ui.session.access import SeatGame


class NoteScreen(PrivateScreen):
    def __init__(self, shell: Shell, game: SeatGame, note: Note | None) -> None:
        super().__init__(shell, game)
        self.chosen, self._screen_asked_for = self.state(note), self.state(False)

    @property
    def note(self) -> Note | None:
        return self.chosen.value

    @property
    def _misprint(self) -> Text | None:
        return self.game.misprint(self.note) if self.note else None

    @property
    def has_secret(self) -> bool:
        on_screen = self._screen_asked_for.value or self._misprint is not None or not self.game.on_paper
        return self.note is not None and on_screen

    def discloses(self) -> Sequence[Note]:
        return [self.note] if self.note else []

    def left(self) -> None:
        super().left()
        if self._misprint:  # its owner has been told, and can find it again in the notes
            self.game.forget_misprint()

    def slip_ended(self) -> None:
        self.refresh()

    def unless_printing(self, tap: Tap) -> Tap | None:
        """A second copy, asked for by an impatient finger, would come out after its owner has taken the first."""
        return None if self.game.printing else tap

    def note_widgets(self, just_printed: bool) -> list[Widget]:
        """The window, and the buttons under it."""
        if self.note is None:
            return [self.window([], say("You have been told nothing yet."), "notes")]
        secret = [Paragraph(self.note.answer, 21)]
        again = Button(say("Print again"), self.unless_printing(self._print), icon="printer", size=17)
        reprint = again if self.game.on_paper else None
        if self._misprint:
            trouble = joined([self._misprint, say("Look here instead, or print again.")])
            return [self.window(secret, trouble, "printer"), bar(self.hold_button(), reprint)]
        if self.has_secret:
            return [self.window(secret), bar(self.hold_button(), reprint)]
        where = say("Take your slip from the printer.") if just_printed else say("Your secrets go to the printer.")
        ask = Button(say("Show on screen"), self._screen_asked_for.setting(True), icon="sighting", size=17)
        return [self.window([], self.game.printing or where, "printer"), bar(ask, reprint)]

    def _print(self) -> None:
        if self.note:
            self.game.print_note(self.note, self.show)

    def print_map(self) -> None:
        self.game.print_map(self.show)
