"""The games that the device has kept."""

from functools import partial
from typing import TYPE_CHECKING

from engine.game.commands import Aside
from engine.text import joined, say, say_n
from engine.words import SEAT_NAMES, shown_name
from ui.dialogs import Menu, Option, Question, confirm, tell
from ui.names import mode_name
from ui.play.sitting import Sitting
from ui.ports import DeviceError, SavedGame
from ui.setup.briefing import BriefingScreen

if TYPE_CHECKING:
    from ui.shell import Shell


def resume(shell: "Shell", number: int) -> None:
    try:
        game = shell.host.saves.load(number)
    except DeviceError as error:
        tell(shell, say("This game cannot be opened"), [error.reason, *shell.host.take_notices()], shell.to_title)
        return
    sitting = shell.sitting = Sitting(shell, game, number)
    sitting.light_the_seat_to_move()
    begun = not all(isinstance(command, Aside) for command in game.commands)
    shell.after_notices(sitting.show_table if begun else BriefingScreen(sitting).show)


def show_saved_games(shell: "Shell") -> None:
    options = [_option(shell, game) for game in shell.host.saves.games()]
    Menu(shell, say("Saved games"), lambda: options, shell.to_title).show()


def _option(shell: "Shell", game: SavedGame) -> Option:
    progress = say("Finished") if game.finished else say_n("{n} move so far", "{n} moves so far", game.turn)
    about = joined([progress, mode_name(game.referee), shown_name(game.island)], " · ")
    title = joined([f"{game.number}.", shown_name(game.species)])
    seats = joined((SEAT_NAMES[player.seat] for player in game.players), ", ")
    back = partial(show_saved_games, shell)
    warning = [about, say("This cannot be undone.")]
    delete = partial(
        confirm, shell, say("Delete this game?"), warning, say("Delete"), partial(_delete, shell, game.number), back
    )
    answers = (
        Option(say("Back"), back),
        Option(say("Delete"), delete, "danger"),
        Option(say("Open") if game.finished else say("Resume"), partial(resume, shell, game.number), "primary"),
    )
    ask = Question(shell, title, [about, seats], *answers).show
    return Option(title, ask, detail=about, icon="lost" if game.finished else "time")


def _delete(shell: "Shell", number: int) -> None:
    try:
        shell.host.saves.delete(number)
    except DeviceError as error:
        tell(shell, say("The game could not be deleted"), [error.reason], shell.to_title)
    else:
        show_saved_games(shell)
