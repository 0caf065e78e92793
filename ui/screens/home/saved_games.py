"""The games that the device has kept."""

from functools import partial

from kivy.uix.widget import Widget

from engine.text import Text, joined, listed, say, say_n
from engine.words import shown_name
from ui.art.names import mode_name
from ui.kit.dialogs import Dialog, Option, confirm, tell
from ui.kit.layout import blank, column, grid, pager, pages_of
from ui.kit.screen import Screen, Shell
from ui.kit.theme import style
from ui.ports.errors import DeviceError
from ui.ports.saves import SavedGame

_ON_A_PAGE = 8


class SavedGamesScreen(Screen):
    """Only the games on the page are asked who won, since an old save has to be replayed to tell."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = self.state(0)

    def build(self) -> Widget:
        pages = pages_of(self.shell.host.saves.games(), _ON_A_PAGE)
        page = min(self._page.value, len(pages) - 1)
        games = [self._option(game).button() for game in pages[page]]
        body = column(
            grid(games, 1 if style.portrait else 2, 78 if style.portrait else 82),
            blank(),
            pager(page, len(pages), self._page.set) if len(pages) > 1 else None,
        )
        return self.page(say("Saved games"), body, self.shell.go.title)

    def _option(self, game: SavedGame) -> Option:
        progress = _progress(game)
        about = joined([progress, mode_name(game.referee), shown_name(game.island)], " · ")
        title = joined([f"{game.number}.", shown_name(game.species)])
        seats = joined((player.called for player in game.players), ", ")
        shell, warning, delete = self.shell, [about, say("This cannot be undone.")], partial(self._delete, game.number)
        ask = partial(confirm, shell, say("Delete this game?"), warning, say("Delete"), delete, self.show)
        answers = (
            Option(say("Back"), self.show),
            Option(say("Delete"), ask, "danger"),
            Option(say("Open") if game.finished else say("Resume"), partial(shell.go.resume, game.number), "primary"),
        )
        details = Dialog(shell, title, [about, seats], *answers)
        return Option(
            title, details.show, detail=joined([seats, progress], "\n"), icon="lost" if game.finished else "time"
        )

    def _delete(self, number: int) -> None:
        try:
            self.shell.host.saves.delete(number)
        except DeviceError as error:
            tell(self.shell, say("The game could not be deleted"), [error.reason], self.show)
        else:
            self.show()


def _progress(game: SavedGame) -> Text:
    if not game.finished:
        return say_n("{n} move so far", "{n} moves so far", game.turn)
    winners = [player.called for player in game.players if player.seat in game.winners]
    return say("Won by {seats}", seats=listed(winners)) if winners and len(game.players) > 1 else say("Finished")
