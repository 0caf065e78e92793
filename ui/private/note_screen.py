"""Hands one note to its seat, by screen or by paper."""

from collections.abc import Sequence
from functools import partial

from kivy.uix.widget import Widget

from engine.game.view import Note
from engine.text import joined, say
from engine.words import Seat
from ui.kit.layout import bar
from ui.kit.lettering import Paragraph
from ui.kit.widgets import Button, Tap
from ui.play.sitting import Sitting
from ui.private.secret import PrivateScreen


class NoteScreen(PrivateScreen):
    def __init__(self, sitting: Sitting, seat: Seat, note: Note | None) -> None:
        super().__init__(sitting, seat)
        self.note, self._screen_asked_for = note, False

    @property
    def _misprinted(self) -> bool:
        return self.note is not None and self.sitting.slips.failed(self.me, self.note)

    @property
    def has_secret(self) -> bool:
        on_screen = self._screen_asked_for or self._misprinted or not self.sitting.on_paper(self.me)
        return self.note is not None and on_screen

    def discloses(self) -> Sequence[Note]:
        return [self.note] if self.note else []

    def left(self) -> None:
        super().left()
        if self._misprinted:  # its owner has been told, and can find it again in the notes
            del self.sitting.slips.misprints[self.me]

    def slip_ended(self) -> None:
        self.refresh()

    def unless_printing(self, tap: Tap) -> Tap | None:
        """A second copy, asked for by an impatient finger, would come out after its owner has taken the first."""
        return None if self.sitting.slips.is_printing(self.me) else tap

    def note_widgets(self, just_printed: bool) -> list[Widget]:
        """The window, and the buttons under it."""
        if self.note is None:
            return [self.window([], say("You have been told nothing yet."), "notes")]
        secret = [Paragraph(self.note.answer, 21)]
        again = Button(say("Print again"), self.unless_printing(self._print), icon="printer", size=17)
        reprint = again if self.sitting.on_paper(self.me) else None
        if self._misprinted:
            trouble = joined([self.sitting.slips.misprints[self.me][1], say("Look here instead, or print again.")])
            return [self.window(secret, trouble, "printer"), bar(self.hold_button(), reprint)]
        if self.has_secret:
            return [self.window(secret), bar(self.hold_button(), reprint)]
        where = say("Take your slip from the printer.") if just_printed else say("Your secrets go to the printer.")
        ask = Button(say("Show on screen"), self.setting(_screen_asked_for=True), icon="sighting", size=17)
        return [self.window([], self.sitting.slips.progress(self.me) or where, "printer"), bar(ask, reprint)]

    def _print(self) -> None:
        if self.note:
            self.sitting.print_note(self.me, self.note, self.show)

    def print_map(self) -> None:
        def send() -> None:
            host = self.shell.host
            self.sitting.slips.send(
                self.me, 0, partial(host.paper.seat_map, self.view, host.settings.language_of(self.me))
            )
            self.show()

        self.sitting.see(self.me, [note for note in self.view.notes if note.kind == "start"], send)
