"""Leads a player who is alone with the device to their note sheet, and to their result."""

from kivy.uix.widget import Widget

from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.screens.solo.help import SheetHelp
from ui.screens.solo.result import keep_record, result_button
from ui.screens.solo.sheet import SheetScreen
from ui.session.session import Session
from ui.session.solo import SoloGame


class SoloRouter:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session = shell, session

    @property
    def _game(self) -> SoloGame:
        assert self._session.alone, "someone else could see it"
        return SoloGame(self._session, self._session.view().humans[0])

    def note_sheet(self, back: Tap) -> None:
        """It shows every answer, so all of them count as seen."""
        game = self._game
        game.see(game.view.notes, lambda: SheetScreen(self._shell, game, back).show())

    def why_not(self, back: Tap) -> None:
        game = self._game
        SheetHelp(self._shell, game, back).why_not(game.view.notes[-1])

    def keep_record(self) -> None:
        if self._session.alone:
            keep_record(self._shell, self._game)

    def result_button(self, back: Tap) -> Widget | None:
        has_par = self._session.alone and self._session.par.applies and self._session.view().board.referee
        return result_button(self._shell, self._game, back) if has_par else None
