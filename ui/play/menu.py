"""The game's menu: rules, mistakes, and ways to stop."""

from functools import partial

from engine.game.commands import DropReferee, RevealAll, Undo
from engine.game.view import View
from engine.text import say
from ui.dialogs import Menu, Option, confirm
from ui.play.corrections import PawnScreen, TimeScreen
from ui.play.passages import reference_chapters, rules_chapter, topics_chapter
from ui.play.sitting import Sitting
from ui.reader import Chapter, Reader


def show_menu(sitting: Sitting) -> None:
    from ui.settings import ask_to_shut_down, show_settings

    shell, view, back = sitting.shell, sitting.game.view(), sitting.show_table
    options = [
        Option(say("Rules and topics"), partial(show_rules, sitting), icon="notes"),
        Option(say("Undo"), partial(ask_to_undo, sitting) if view.undo else None, icon="undo"),
        Option(say("Correct a pawn’s place"), lambda: PawnScreen(sitting, back).show(), icon="foot"),
    ]
    if view.board.referee:
        options += [
            Option(say("Correct a pawn’s time"), lambda: TimeScreen(sitting).show(), icon="time"),
            Option(say("Go on in Answers only"), partial(_ask_to_drop_referee, sitting, view), icon="leader"),
        ]
    options += [
        Option(say("End the game and reveal all"), partial(_ask_to_end, sitting, view), icon="lost"),
        Option(say("Settings"), partial(show_settings, shell, back), icon="settings"),
        Option(say("Put the game aside"), partial(_put_aside, sitting), icon="back"),
    ]
    if shell.host.can_power_off:
        options.append(Option(say("Shut down"), partial(ask_to_shut_down, shell, back), icon="power"))
    Menu(shell, say("Menu"), lambda: options, back).show()


def opening_chapters(sitting: Sitting) -> list[Chapter]:
    view = sitting.game.view()
    ours = any(entry.bundled and entry.item == view.species for entry in sitting.shell.host.library.species.entries())
    return [rules_chapter(view, ours), topics_chapter(view)]


def ask_to_undo(sitting: Sitting) -> None:
    view = sitting.game.view()
    if view.undo:
        undo = partial(sitting.play, Undo(), view.turn)
        confirm(
            sitting.shell,
            say("Undo this?"),
            [view.undo.what, *view.undo.warnings],
            say("Undo"),
            undo,
            sitting.show_table,
        )


def show_rules(sitting: Sitting) -> None:
    chapters = [*opening_chapters(sitting), *reference_chapters(sitting.game.puzzle.code)]
    Reader(sitting.shell, chapters, sitting.show_table).show()


def _ask_to_drop_referee(sitting: Sitting, view: View) -> None:
    lines = [say("The device will only answer questions. You keep time, tokens and cards on the board.")]
    if any(player.rival for player in view.players):
        lines.append(say("The rivals will stop playing."))
    drop = partial(sitting.play, DropReferee(), view.turn)
    confirm(sitting.shell, say("Go on without the referee?"), lines, say("Answers only"), drop, sitting.show_table)


def _ask_to_end(sitting: Sitting, view: View) -> None:
    lines = [say("Everyone will see where every animal is. This cannot be undone.")]
    end = partial(sitting.play, RevealAll(), view.turn)
    confirm(sitting.shell, say("End the game?"), lines, say("Reveal all"), end, sitting.show_table)


def _put_aside(sitting: Sitting) -> None:
    shell = sitting.shell
    if sitting.unsaved:
        lines = [say("The moves that could not be saved will be lost.")]
        confirm(shell, say("Leave this game?"), lines, say("Leave"), shell.to_title, sitting.show_table)
    else:
        shell.to_title()
