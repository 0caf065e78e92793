"""Chooses the screen for the state of the game, and gives each one only as much of the game as it may see."""

from engine.words import Seat
from ui.app.seat_router import SeatRouter
from ui.kit.dialogs import after_notices
from ui.kit.screen import Screen, Shell
from ui.kit.widgets import Tap
from ui.screens.ending.reveal import RevealScreen
from ui.screens.lesson.quiz import QuizScreen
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
        self.seats = SeatRouter(shell, session)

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

    def correct_pawn(self, seat: Seat, back: Tap) -> None:
        PawnScreen(self._shell, SeatGame(self.session, seat), back).show()
