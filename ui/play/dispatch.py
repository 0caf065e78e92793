"""Chooses the screen for the state of the game."""

from engine.game import offers
from engine.game.view import Note
from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.ending.reveal import RevealScreen
from ui.kit.widgets import Tap
from ui.play.news import NewsScreen
from ui.play.public import PublicScreen
from ui.play.sitting import Sitting
from ui.private.answer import AnswerScreen
from ui.private.notes import NotesScreen
from ui.private.turn import open_turn
from ui.screen import Screen


def table_screen(sitting: Sitting) -> Screen:
    view = sitting.game.view()
    if view.board.stage == "over":
        return RevealScreen(sitting)
    if sitting.news():
        return NewsScreen(sitting)
    sitting.heard = len(view.log)
    return PublicScreen(sitting)


def open_seat(sitting: Sitting, seat: Seat, back: Tap | None) -> None:
    """A seat's button was pressed. With a way `back`, play has not begun, and only its starting facts open."""
    name = SEAT_NAMES[seat]
    if seat not in sitting.colours:
        sitting.shell.remark(say("Nobody is playing at {seat}.", seat=name))
        return
    view = sitting.game.view(seat)
    note = sitting.waiting_note(seat) or (view.notes[0] if back and view.notes else None)
    if view.player(seat).rival:
        sitting.shell.remark(say("{seat} is a rival, and keeps its notes to itself.", seat=name))
    elif note:
        _deliver(sitting, seat, note, back)
    elif back:
        sitting.shell.remark(say("{seat} has chosen to start with no facts.", seat=name))
    elif offers.not_to_move(view):
        NotesScreen(sitting, seat).show()
    else:
        open_turn(sitting, seat)


def show_outcome(sitting: Sitting, seat: Seat) -> None:
    """After a seat's move: its answer, if the move has one."""
    view = sitting.game.view(seat)
    if view.notes and view.notes[-1].turn == view.turn and not view.notes[-1].seen:
        sitting.heard = 1 + next(place for place, line in enumerate(view.log) if line.turn == view.turn)
        _deliver(sitting, seat, view.notes[-1], None)
    else:
        sitting.show_table()


def _deliver(sitting: Sitting, seat: Seat, note: Note, back: Tap | None) -> None:
    screen = AnswerScreen(sitting, seat, note, back)
    screen.show()
    if sitting.on_paper(seat) and not note.seen:
        sitting.print_note(seat, note, screen.show)
