"""The game's menu: rules, mistakes, and ways to stop."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import DropReferee, RevealAll, Undo
from engine.text import say
from ui.kit.dialogs import Menu, Option, confirm
from ui.kit.layout import sized
from ui.kit.screen import Shell
from ui.kit.widgets import Button, Tap
from ui.play.game_screen import GameScreen
from ui.screens.table.corrections import PawnScreen, TimeScreen
from ui.screens.table.leaving import ask_who_leaves, can_leave
from ui.session.access import PublicGame


def show_menu(shell: Shell, game: PublicGame, back: Tap) -> None:
    view = game.view
    options = [
        Option(say("Rules and topics"), partial(shell.go.rules, back), icon="notes"),
        Option(say("Undo"), partial(ask_to_undo, shell, game, back) if view.undo else None, icon="undo"),
    ]
    if view.pieces:
        options.append(Option(say("Correct a pawn’s place"), lambda: PawnScreen(shell, game, back).show(), icon="foot"))
    if view.pieces and view.board.referee:
        options += [
            Option(say("Correct a pawn’s time"), lambda: TimeScreen(shell, game).show(), icon="time"),
            Option(say("Go on in Answers only"), partial(_ask_to_drop_referee, shell, game, back), icon="leader"),
        ]
    if can_leave(view):
        options.append(Option(say("A player has to leave"), partial(ask_who_leaves, shell, game, back), icon="player"))
    options += [
        Option(say("End the game and reveal all"), partial(_ask_to_end, shell, game, back), icon="lost"),
        Option(say("Put the game aside"), shell.go.title, icon="back"),
        Option(say("Settings"), partial(shell.go.settings, back), icon="settings"),
    ]
    if shell.host.can_power_off:
        options.append(Option(say("Shut down"), partial(shell.go.shut_down, back), icon="power"))
    Menu(shell, say("Menu"), lambda: options, back).show()


def corner_buttons(screen: GameScreen) -> tuple[Widget, Widget]:
    """Undo and the menu, for the heading of a screen on which the table waits."""
    shell, game = screen.shell, screen.game
    undo = partial(ask_to_undo, shell, game, screen.show) if game.view.undo else None
    menu = partial(show_menu, shell, game, screen.show)
    return (
        sized(Button(say("Undo"), undo, icon="undo", stacked=True, size=13), width=72),
        sized(Button(say("Menu"), menu, icon="menu", stacked=True, size=13), width=60),
    )


def ask_to_undo(shell: Shell, game: PublicGame, back: Tap) -> None:
    view = game.view
    if view.undo:
        undo = partial(game.play, Undo(), view.turn, shell.go.table)
        confirm(shell, say("Undo this?"), [view.undo.what, *view.undo.warnings], say("Undo"), undo, back)


def _ask_to_drop_referee(shell: Shell, game: PublicGame, back: Tap) -> None:
    lines = [say("The device will only answer questions. You keep time, tokens and cards on the board.")]
    if any(player.rival for player in game.view.players):
        lines.append(say("The rivals will stop playing."))
    drop = partial(game.play, DropReferee(), game.view.turn, shell.go.table)
    confirm(shell, say("Go on without the referee?"), lines, say("Answers only"), drop, back)


def _ask_to_end(shell: Shell, game: PublicGame, back: Tap) -> None:
    lines = [say("Everyone will see where every animal is. This cannot be undone.")]
    end = partial(game.play, RevealAll(), game.view.turn, shell.go.table)
    confirm(shell, say("End the game?"), lines, say("Reveal all"), end, back)
