"""Everything that a seat has been told, to look at again."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.view import Note
from engine.text import say
from ui.kit.layout import bar, blank, column, grid, pager, pages_of, split
from ui.kit.screen import Shell
from ui.kit.theme import style
from ui.kit.widgets import Button, Tap, label
from ui.play.game_screen import prompt
from ui.screens.seat.help import HintScreen, why_not_button
from ui.screens.seat.note_screen import NoteScreen
from ui.screens.seat.notebook import NotebookScreen
from ui.session.access import SeatGame

_ICONS = {
    "start": "notes",
    "survey": "foot",
    "camera": "camera",
    "research": "town",
    "locate": "locate",
    "sightings": "sighting",
}
_NOTES_A_PAGE = 5


class NotesScreen(NoteScreen):
    """With a way `back`, it was opened from the seat's own turn."""

    def __init__(self, shell: Shell, game: SeatGame, back: Tap | None = None) -> None:
        notes = game.view.notes
        super().__init__(shell, game, notes[-1] if notes else None)
        self._back, self._page, self.holds_the_screen = back, self.state(0), back is not None

    def build(self) -> Widget:
        view = self.view
        pages = pages_of(view.notes[::-1], _NOTES_A_PAGE)
        turning = pager(self._page.value, len(pages), self._page.set) if len(pages) > 1 else None
        notes = column(grid([self._entry(note) for note in pages[self._page.value]], 1, 63), blank(), turning)
        panel = column(
            label(self.note.question if self.note else "", 19, align="center"),
            *self.note_widgets(just_printed=False),
            bar(*self._helps(view.player(self.me).notebook)),
        )
        title = say("{seat}’s notes", seat=self.name)
        back = self._back or self.shell.go.table
        detail = prompt(view) if offers.not_to_move(view) and not style.portrait else ""
        return self.page(title, split(notes, panel, 380), back, why_not_button(self, self.note), detail=detail)

    def _entry(self, note: Note) -> Widget:
        chosen = self.note is not None and note.turn == self.note.turn
        text = say("(Undone) {announcement}", announcement=note.question) if note.undone else note.question
        return Button(text, self.chosen.setting(note), icon=_ICONS[note.kind], chosen=chosen, size=16)

    def _helps(self, notebook: bool) -> list[Widget | None]:
        print_map = self.unless_printing(self.print_map) if self.shell.host.paper.fitted else None
        return [
            Button(say("Hint"), lambda: HintScreen(self).show(), size=17),
            Button(say("Notebook"), lambda: NotebookScreen(self).show(), size=17) if notebook else None,
            Button(say("Options"), partial(self.shell.go.seat_options, self.me, self.show, print_map), size=17),
        ]
