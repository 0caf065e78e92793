"""What the screens that put a move together have in common."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.cards import Card
from engine.game.commands import Move
from engine.game.routes import Action
from engine.text import Text, say
from ui.art.names import time_name
from ui.kit.layout import sized
from ui.kit.screen import Shell
from ui.kit.widgets import Button, Tap
from ui.screens.seat.notes import NotesScreen
from ui.screens.seat.secret import PrivateScreen
from ui.session.access import SeatGame
from ui.session.moments import Moment


class MoveScreen(PrivateScreen):
    """It remembers the turn on which it was opened, so that its move cannot be played twice or late."""

    holds_the_screen = True

    def __init__(self, shell: Shell, game: SeatGame, back: Tap) -> None:
        super().__init__(shell, game)
        self.back, self._turn = back, self.view.turn

    @property
    def moment(self) -> Moment:
        return Moment("other move")

    def make(self, move: Move) -> None:
        self.game.make(move, self._turn, partial(self.shell.go.outcome, self.me))

    def move_page(self, title: Text, body: Widget, instruction: Text) -> Widget:
        """The seat's notes are at hand all through its turn, and looking at them loses nothing."""
        notes = Button(say("My notes"), lambda: NotesScreen(self.shell, self.game, self.show).show(), size=16)
        return self.page(title, body, self.back, sized(notes, width=100), detail=instruction)

    def step_back_button(self, tap: Tap | None) -> Widget:
        return sized(Button(say("Step back"), tap, size=16), width=110)

    def confirm_button(self, move: Move | None, action: Action, spent: Card | None = None) -> Widget:
        time = offers.cost(self.view, action, spent)
        tap = (lambda: self.make(move)) if move else None
        return Button(say("Confirm"), tap, kind="primary", badge=time_name(time) if time else "")
