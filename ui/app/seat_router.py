"""Chooses what a seat's button opens, and gives that screen the seat's own side of the game."""

from engine.game import offers
from engine.game.view import Note
from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.screens.seat.answer import AnswerScreen
from ui.screens.seat.notes import NotesScreen
from ui.screens.seat.turn import open_turn
from ui.session.access import SeatGame
from ui.session.session import Session


class SeatRouter:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session = shell, session

    def seat(self, seat: Seat, back: Tap | None = None) -> None:
        if not (game := self._game_of(seat)):
            return
        view = game.view
        if note := self._session.waiting_note(seat) or (view.notes[0] if back and view.notes else None):
            self._deliver(game, note, back)
        elif back:
            self._shell.remark(say("{seat} has chosen to start with no facts.", seat=SEAT_NAMES[seat]))
        elif offers.not_to_move(view):
            NotesScreen(self._shell, game).show()
        else:
            open_turn(self._shell, game)

    def visit(self, seat: Seat, back: Tap) -> None:
        if not (game := self._game_of(seat)):
            return
        if note := self._session.waiting_note(seat):
            self._deliver(game, note, back)
        else:
            NotesScreen(self._shell, game, back).show()

    def outcome(self, seat: Seat) -> None:
        game = SeatGame(self._session, seat)
        view = game.view
        if view.notes and view.notes[-1].turn == view.turn and not view.notes[-1].seen:
            self._session.heard = 1 + next(place for place, line in enumerate(view.log) if line.turn == view.turn)
            self._deliver(game, view.notes[-1], None)
        else:
            self._shell.go.table()

    def _game_of(self, seat: Seat) -> SeatGame | None:
        """None, with a remark, unless a person sits there."""
        view, name = self._session.view(), SEAT_NAMES[seat]
        if all(player.seat != seat for player in view.players):
            self._shell.remark(say("Nobody is playing at {seat}.", seat=name))
        elif view.player(seat).rival:
            self._shell.remark(say("{seat} is a rival, and keeps its notes to itself.", seat=name))
        else:
            return SeatGame(self._session, seat)
        return None

    def _deliver(self, game: SeatGame, note: Note, back: Tap | None) -> None:
        screen = AnswerScreen(self._shell, game, note, back)
        screen.show()
        if game.on_paper and not note.seen:
            game.print_note(note, screen.show)
