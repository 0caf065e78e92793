"""Everything that a seat knows, in its own language, to look at again."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.offers import not_to_move
from engine.game.view import Note, View
from engine.text import Text, say
from ui.kit.layout import bar, blank, column, grid, pager, pages_of, sized
from ui.kit.screen import Shell
from ui.kit.state import State
from ui.kit.theme import style
from ui.kit.widgets import Button, Tap, label
from ui.play.glimpses import clue_glimpse
from ui.play.window import OpenWindow, Progress
from ui.screens.seat.help import HintScreen, why_not_button
from ui.screens.seat.note_screen import NoteScreen
from ui.screens.seat.notebook import open_notebook
from ui.screens.seat.secret import bar_of
from ui.session.access import SeatGame

_ROWS, _ENTRY_HEIGHT = 6, 53


class NotesScreen(NoteScreen):
    """The seat's answers, newest first, under the conferences, which need no hiding."""

    def __init__(self, shell: Shell, game: SeatGame, back: Tap | None = None) -> None:
        # A conference that is on the table faces one seat only, and the others press their buttons to read it.
        held_now = next((line.conference for line in game.news() if line.conference), None)
        notes = () if held_now else game.view.notes
        super().__init__(shell, game, notes[-1] if notes else None, back)
        self._page = self.state(0)
        self._conference: State[int | None] = self.state(None if notes else max(game.view.conferences(), default=None))

    def build(self) -> Widget:
        view, go, conference = self.view, self.shell.go, self._conference.value
        if conference:
            line = next(line for line in view.log if line.conference == conference)
            caption = _conference_title(view, conference)
            window: Widget = OpenWindow(clue_glimpse(view, line.facts[0], line.text))
        else:
            caption = self.note.question if self.note else say("My notes")
            window = self.note_window(say("Your secrets go to the printer."))
        body = self.around_window(self._side(view), label(caption, 21, bold=True, align="center"), window)
        rules = Button(say("Rules"), partial(go.rules, self.show, self.me), icon="lory", stacked=True, size=13)
        title = say("{seat}’s notes", seat=self.name)
        corner = why_not_button(self, self.note), sized(rules, width=86)
        waiting = not_to_move(view) if view.board.to_move and not style.portrait else None
        return self.page(title, body, self.behind or go.table, *corner, detail=waiting or "")

    def _side(self, view: View) -> Widget:
        entries = [self._conference_entry(view, number) for number in view.conferences()]
        entries += [self._entry(note) for note in reversed(view.notes)]
        delivery = bar_of(*self.note_buttons(), self._print_all_button())
        rows = _ROWS - bool(delivery)
        pages = pages_of(entries, rows if len(entries) <= rows else rows - 1)
        page = min(self._page.value, len(pages) - 1)
        turning = pager(page, len(pages), self._page.set) if len(pages) > 1 else None
        return column(grid(pages[page], 1, _ENTRY_HEIGHT), blank(), turning, bar(*self._helps()), delivery)

    def _entry(self, note: Note) -> Widget:
        chosen = self.note is not None and note.turn == self.note.turn
        text = say("(Undone) {announcement}", announcement=note.question) if note.undone else note.question
        return Button(text, partial(self._choose, note, None), icon=_icon(note), chosen=chosen, size=16)

    def _conference_entry(self, view: View, number: int) -> Widget:
        title, chosen = _conference_title(view, number), number == self._conference.value
        return Button(title, partial(self._choose, None, number), icon="conference", chosen=chosen, size=16)

    def _choose(self, note: Note | None, conference: int | None) -> None:
        self.note, self.progress = note, Progress()
        self._conference.set(conference)

    def _print_all_button(self) -> Widget | None:
        if not self.shell.host.paper.fitted:
            return None
        text = say("Printing…") if self.game.printing else say("Print all")
        return Button(text, self.unless_printing(partial(self.game.print_all, self.show)), size=17)

    def _helps(self) -> list[Widget | None]:
        print_map = self.unless_printing(self.print_map) if self.shell.host.paper.fitted else None
        playing = self.view.board.stage != "over"
        return [
            Button(say("Hint"), lambda: HintScreen(self).show(), size=17),
            Button(say("Notebook"), partial(open_notebook, self), size=17) if playing else None,
            Button(say("Options"), partial(self.shell.go.seat_options, self.me, self.show, print_map), size=17),
        ]


def _conference_title(view: View, number: int) -> Text:
    return say("Conference {number}: {title}", number=number, title=view.conference_titles[number - 1])


def _icon(note: Note) -> str:
    if note.kind == "sightings":
        return "sighting"
    return note.asked.action if note.asked else "notes"
