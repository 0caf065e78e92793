"""The games that the device has kept."""

from functools import partial

from engine.text import joined, say, say_n
from engine.words import SEAT_NAMES, shown_name
from ui.art.names import mode_name
from ui.kit.dialogs import Dialog, Menu, Option, confirm, tell
from ui.kit.screen import Shell
from ui.ports.errors import DeviceError
from ui.ports.saves import SavedGame


class SavedGamesScreen(Menu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, say("Saved games"), self._games, shell.go.title)

    def _games(self) -> list[Option]:
        return [self._option(game) for game in self.shell.host.saves.games()]

    def _option(self, game: SavedGame) -> Option:
        progress = say("Finished") if game.finished else say_n("{n} move so far", "{n} moves so far", game.turn)
        about = joined([progress, mode_name(game.referee), shown_name(game.island)], " · ")
        title = joined([f"{game.number}.", shown_name(game.species)])
        seats = joined((SEAT_NAMES[player.seat] for player in game.players), ", ")
        shell, warning, delete = self.shell, [about, say("This cannot be undone.")], partial(self._delete, game.number)
        ask = partial(confirm, shell, say("Delete this game?"), warning, say("Delete"), delete, self.show)
        answers = (
            Option(say("Back"), self.show),
            Option(say("Delete"), ask, "danger"),
            Option(say("Open") if game.finished else say("Resume"), partial(shell.go.resume, game.number), "primary"),
        )
        details = Dialog(shell, title, [about, seats], *answers)
        return Option(title, details.show, detail=about, icon="lost" if game.finished else "time")

    def _delete(self, number: int) -> None:
        try:
            self.shell.host.saves.delete(number)
        except DeviceError as error:
            tell(self.shell, say("The game could not be deleted"), [error.reason], self.show)
        else:
            self.show()
