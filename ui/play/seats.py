"""The row of on-screen seat buttons, which also shows what lies in front of each seat."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from engine.game.view import View
from engine.text import say
from engine.words import SEAT_NAMES, SEATS, Seat
from ui.kit import paint
from ui.kit.layout import bar, row
from ui.kit.lettering import Paragraph, mark
from ui.kit.theme import GROUND, INK, RAISED, Rgba, faded, u
from ui.kit.widgets import Button, SeatButton
from ui.play.game_screen import seat_colours
from ui.session.access import PublicGame


def seat_row(game: PublicGame) -> Widget:
    view = game.view
    colours = seat_colours(view)
    return row(*(_SeatChip(view, s, colours[s], game.has_unread(s)) for s in SEATS if s in colours), height=62)


def seat_tabs(view: View, chosen: Seat, choose: Callable[[Seat], object]) -> Widget:
    colours = seat_colours(view)
    seats = [seat for seat in SEATS if seat in colours]
    return bar(*(Button(SEAT_NAMES[s], partial(choose, s), chosen=s == chosen, colour=colours[s]) for s in seats))


class _SeatChip(SeatButton):
    def __init__(self, view: View, seat: Seat, colour: Rgba, unread: bool) -> None:
        super().__init__(seat, SEAT_NAMES[seat])
        self._view, self._accent, self._rival = view, colour, view.player(seat).rival
        self._waiting = not self._rival and unread

    def paint(self) -> None:
        board = self._view.board
        to_move = board.to_move == self.seat
        paint.rounded(self.box, self._accent if to_move else RAISED)
        paint.rounded(self.box, self._accent, outline=2)
        ink = GROUND if to_move else INK
        x, y, width, height = self.inside(4, 4)
        lines = [Paragraph(self.text, 19, GROUND if to_move else self._accent, True)]
        if self._waiting or not board.referee:
            status = say("Unread") if self._waiting else say("Rival") if self._rival else ""
            self.write([*lines, Paragraph(status, 14, ink, space=0)], (x, y, width, height), "center")
            return
        self.write(lines, (x, y + height / 2, width, height / 2), "center")
        pawn, low = board.pawn(self.seat), y + height / 4
        for offset, name, held in (
            (-30, "camera", pawn.camera_token),
            (-10, "town", pawn.town_token),
            (11, "sighting", True),
        ):
            paint.icon(name, (self.center_x + u(offset), low), u(17), ink if held else faded(ink, 0.22))
        mark(str(board.tokens_left(self.seat)), (self.center_x + u(30), low), u(14), ink)
        if self._rival:
            paint.icon("rival", (self.x + u(11), self.top - u(11)), u(13), ink)
