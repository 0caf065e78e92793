"""Chooses the screen for the state of the game, and gives each one only as much of the game as it may see."""

from engine.game.offers import not_to_move
from engine.words import Seat
from ui.app.seat_router import SeatRouter
from ui.app.solo_router import SoloRouter
from ui.kit.dialogs import after_notices
from ui.kit.screen import Screen, Shell
from ui.kit.widgets import Tap
from ui.screens.ending.reveal import RevealScreen
from ui.screens.table.briefing import BriefingScreen
from ui.screens.table.choice import table_screen
from ui.screens.table.corrections import PawnScreen
from ui.screens.table.glance import GlanceScreen
from ui.screens.table.public import PublicScreen
from ui.screens.table.reading import RulesScreen, show_log
from ui.screens.table.tokens import PlacingScreen
from ui.session.access import PublicGame, SeatGame
from ui.session.session import Session


class GameRouter:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self.session, self._public = shell, session, PublicGame(session)
        self.seats, self.solo = SeatRouter(shell, session), SoloRouter(shell, session)

    def briefing(self) -> None:
        BriefingScreen(self._shell, self._public).show()

    def glance(self, back: Tap, seat: Seat | None) -> None:
        GlanceScreen(self._shell, self._game_for(seat), back).show()

    def rules(self, back: Tap, seat: Seat | None) -> None:
        RulesScreen(self._shell, self._game_for(seat), back).show()

    def log(self, back: Tap, seat: Seat | None) -> None:
        show_log(self._shell, self._game_for(seat), back)

    def place_tokens(self, back: Tap) -> None:
        PlacingScreen(self._shell, self._public, back=back).show()

    def _game_for(self, seat: Seat | None) -> PublicGame:
        return SeatGame(self.session, seat) if seat else self._public

    def carry_on(self, seat: Seat | None) -> None:
        self.table()
        screen, view = self._shell.screen, self._public.view
        seat = seat or next(iter(view.humans if view.solo else ()), None)
        if (
            seat
            and isinstance(screen, PublicScreen)
            and not screen.has_chores
            and not not_to_move(self.session.view(seat))
        ):
            self.seats.seat(seat)

    def table(self) -> None:
        after_notices(self._shell, lambda: self._table_screen().show())
        self.solo.keep_record()

    def _table_screen(self) -> Screen:
        view = self._public.view
        if view.board.stage == "over":
            unheard = len(self._public.unheard())
            self._public.hear(unheard)
            return RevealScreen(self._shell, self._public, unheard > 0, self.solo.result_button)
        return table_screen(self._shell, self._public)

    def correct_pawn(self, seat: Seat, back: Tap) -> None:
        PawnScreen(self._shell, SeatGame(self.session, seat), back).show()
