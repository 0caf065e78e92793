"""What the screens that put a move together have in common."""

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.cards import Card
from engine.game.commands import Move
from engine.game.routes import Action
from engine.text import Text, say
from engine.words import Seat
from ui.kit.layout import sized
from ui.kit.widgets import Button, Tap
from ui.names import time_name
from ui.play.sitting import Sitting
from ui.private.notes import NotesScreen
from ui.private.secret import PrivateScreen


class MoveScreen(PrivateScreen):
    """It remembers the turn on which it was opened, so that its move cannot be played twice or late."""

    holds_the_screen = True

    def __init__(self, sitting: Sitting, seat: Seat, back: Tap) -> None:
        super().__init__(sitting, seat)
        self.back, self._turn = back, self.view.turn

    def make(self, move: Move) -> None:
        self.sitting.make_move(move, self._turn)

    def move_page(self, title: Text, body: Widget, instruction: Text) -> Widget:
        """The seat's notes are at hand all through its turn, and looking at them loses nothing."""
        notes = Button(say("My notes"), lambda: NotesScreen(self.sitting, self.me, self.show).show(), size=16)
        return self.page(title, body, self.back, sized(notes, width=100), detail=instruction)

    def step_back_button(self, tap: Tap | None) -> Widget:
        return sized(Button(say("Step back"), tap, size=16), width=110)

    def confirm_button(self, move: Move | None, action: Action, spent: Card | None = None) -> Widget:
        time = offers.cost(self.view, action, spent)
        tap = (lambda: self.make(move)) if move else None
        return Button(say("Confirm"), tap, kind="primary", badge=time_name(time) if time else "")
