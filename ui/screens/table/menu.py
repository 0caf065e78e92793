"""The game's menu: rules, mistakes, and ways to stop."""

from functools import partial

from engine.game.commands import DropReferee, RevealAll, Undo
from engine.text import say
from ui.kit.dialogs import Menu, Option, confirm
from ui.kit.reader import Chapter, Reader
from ui.kit.screen import Shell
from ui.play.passages import reference_chapters, rules_chapter, topics_chapter
from ui.screens.table.corrections import PawnScreen, TimeScreen
from ui.session.access import PublicGame


def show_menu(shell: Shell, game: PublicGame) -> None:
    view, back = game.view, shell.go.table
    options = [
        Option(say("Rules and topics"), partial(show_rules, shell, game), icon="notes"),
        Option(say("Undo"), partial(ask_to_undo, shell, game) if view.undo else None, icon="undo"),
        Option(say("Correct a pawn’s place"), lambda: PawnScreen(shell, game, back).show(), icon="foot"),
    ]
    if view.board.referee:
        options += [
            Option(say("Correct a pawn’s time"), lambda: TimeScreen(shell, game).show(), icon="time"),
            Option(say("Go on in Answers only"), partial(_ask_to_drop_referee, shell, game), icon="leader"),
        ]
    options += [
        Option(say("End the game and reveal all"), partial(_ask_to_end, shell, game), icon="lost"),
        Option(say("Settings"), partial(shell.go.settings, back), icon="settings"),
        Option(say("Put the game aside"), shell.go.title, icon="back"),
    ]
    if shell.host.can_power_off:
        options.append(Option(say("Shut down"), partial(shell.go.shut_down, back), icon="power"))
    Menu(shell, say("Menu"), lambda: options, back).show()


def opening_chapters(shell: Shell, game: PublicGame) -> list[Chapter]:
    view = game.view
    ours = any(entry.bundled and entry.item == view.species for entry in shell.host.library.species.entries())
    return [rules_chapter(view, ours), topics_chapter(view)]


def ask_to_undo(shell: Shell, game: PublicGame) -> None:
    view = game.view
    if view.undo:
        undo = partial(game.play, Undo(), game.view.turn, shell.go.table)
        confirm(
            shell,
            say("Undo this?"),
            [view.undo.what, *view.undo.warnings],
            say("Undo"),
            undo,
            shell.go.table,
        )


def show_rules(shell: Shell, game: PublicGame) -> None:
    chapters = [*opening_chapters(shell, game), *reference_chapters(game.view.rules, game.code)]
    Reader(shell, chapters, shell.go.table).show()


def _ask_to_drop_referee(shell: Shell, game: PublicGame) -> None:
    lines = [say("The device will only answer questions. You keep time, tokens and cards on the board.")]
    if any(player.rival for player in game.view.players):
        lines.append(say("The rivals will stop playing."))
    drop = partial(game.play, DropReferee(), game.view.turn, shell.go.table)
    confirm(shell, say("Go on without the referee?"), lines, say("Answers only"), drop, shell.go.table)


def _ask_to_end(shell: Shell, game: PublicGame) -> None:
    lines = [say("Everyone will see where every animal is. This cannot be undone.")]
    end = partial(game.play, RevealAll(), game.view.turn, shell.go.table)
    confirm(shell, say("End the game?"), lines, say("Reveal all"), end, shell.go.table)
