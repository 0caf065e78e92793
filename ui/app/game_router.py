"""Chooses the screen for the state of the game, and gives each one only as much of the game as it may see."""

from engine.game import offers
from engine.game.view import Note
from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.kit.dialogs import after_notices
from ui.kit.screen import Screen, Shell
from ui.kit.widgets import Tap
from ui.screens.ending.reveal import RevealScreen
from ui.screens.lesson.quiz import QuizScreen
from ui.screens.seat.answer import AnswerScreen
from ui.screens.seat.notes import NotesScreen
from ui.screens.seat.turn import open_turn
from ui.screens.table.briefing import BriefingScreen
from ui.screens.table.corrections import PawnScreen
from ui.screens.table.menu import show_rules
from ui.screens.table.news import NewsScreen
from ui.screens.table.public import PublicScreen
from ui.session.access import PublicGame, SeatGame
from ui.session.lesson import Lesson
from ui.session.session import Session


class GameRouter:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self.session, self._public = shell, session, PublicGame(session)

    def briefing(self) -> None:
        BriefingScreen(self._shell, self._public).show()

    def rules(self) -> None:
        show_rules(self._shell, self._public)

    def table(self) -> None:
        after_notices(self._shell, lambda: self._table_screen().show())

    def _table_screen(self) -> Screen:
        session, view = self.session, self._public.view
        if isinstance(session, Lesson) and session.quiz_is_due:
            return QuizScreen(self._shell, SeatGame(session, session.seat), session.quiz)
        if view.board.stage == "over":
            return RevealScreen(self._shell, self._public)
        if session.news():
            return NewsScreen(self._shell, self._public)
        session.heard = len(view.log)
        return PublicScreen(self._shell, self._public)

    def seat(self, seat: Seat, back: Tap | None = None) -> None:
        shell, name = self._shell, SEAT_NAMES[seat]
        if all(player.seat != seat for player in self._public.view.players):
            shell.remark(say("Nobody is playing at {seat}.", seat=name))
            return
        game = SeatGame(self.session, seat)
        view = game.view
        note = self.session.waiting_note(seat) or (view.notes[0] if back and view.notes else None)
        if view.player(seat).rival:
            shell.remark(say("{seat} is a rival, and keeps its notes to itself.", seat=name))
        elif note:
            self._deliver(game, note, back)
        elif back:
            shell.remark(say("{seat} has chosen to start with no facts.", seat=name))
        elif offers.not_to_move(view):
            NotesScreen(shell, game).show()
        else:
            open_turn(shell, game)

    def outcome(self, seat: Seat) -> None:
        game = SeatGame(self.session, seat)
        view = game.view
        if view.notes and view.notes[-1].turn == view.turn and not view.notes[-1].seen:
            self.session.heard = 1 + next(place for place, line in enumerate(view.log) if line.turn == view.turn)
            self._deliver(game, view.notes[-1], None)
        else:
            self.table()

    def correct_pawn(self, seat: Seat, back: Tap) -> None:
        PawnScreen(self._shell, SeatGame(self.session, seat), back).show()

    def _deliver(self, game: SeatGame, note: Note, back: Tap | None) -> None:
        screen = AnswerScreen(self._shell, game, note, back)
        screen.show()
        if game.on_paper and not note.seen:
            game.print_note(note, screen.show)
