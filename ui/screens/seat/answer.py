"""Straight after a move: its public half for everyone, and its answer for one."""

from kivy.uix.widget import Widget

from engine.game.offers import rival_to_move
from engine.game.view import Note
from engine.text import Text, say
from engine.words import Seat
from ui.kit.layout import column, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.theme import GOLD
from ui.kit.widgets import Button, Prose, Tap
from ui.play.game_screen import prompt
from ui.screens.seat.help import why_not_button
from ui.screens.seat.note_screen import NoteScreen
from ui.session.access import SeatGame
from ui.session.moments import Moment


class AnswerScreen(NoteScreen):
    """The next player's button leaves it, so nobody has to tap Done. With a way `back`, play has not begun."""

    def __init__(self, shell: Shell, game: SeatGame, note: Note, back: Tap | None = None) -> None:
        super().__init__(shell, game, note)
        self._back, self._turn, self._question = back, note.turn, note.question

    @property
    def moment(self) -> Moment:
        return Moment("reading" if self.showing else "answer")

    def pass_to(self, seat: Seat) -> None:
        if self._back:
            self.shell.go.seat(seat, self._back)
        else:
            super().pass_to(seat)

    def build(self) -> Widget:
        view = self.view
        line = next((line for line in view.log if line.turn == self._turn > 0), None)
        if line:
            chore = line.chore if line.chore and line.turn == view.turn else ""
            public = Prose(Paragraph(line.text, 19), Paragraph(chore, 18, GOLD, space=4), align="center")
        else:
            public = Prose(
                Paragraph(say("Copy these onto your note sheet. You can look again at any time.")), align="center"
            )
        island = self.island(route=line.route if line else ())
        panel = column(public, *self.note_widgets(just_printed=True))
        done = sized(Button(say("Done"), self._back or self.shell.go.table, kind="primary"), width=104)
        title = say("{seat}’s answer", seat=self.name) if line else say("{seat}’s starting facts", seat=self.name)
        return self.page(title, split(island, panel), None, self._extra(), done, detail=self._what_next())

    def _extra(self) -> Widget | None:
        if self._turn == 0 and self.game.on_paper:
            return sized(
                Button(say("Print these with a map"), self.unless_printing(self.print_map), size=16), width=130
            )
        return why_not_button(self, self.note)

    def _what_next(self) -> Text | str:
        board = self.view.board
        if self._back or not board.referee:
            return ""
        if self.game.news():
            return say("There is news for the table next.")
        if rival_to_move(self.view):
            return say("Tap Done, and the rival will play.")
        return say("You are next. Tap Done first.") if board.to_move == self.me else prompt(self.view)
