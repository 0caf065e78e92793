"""Lets the table put right where a pawn stands, on the island or on the time track."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import CorrectPawn, CorrectTime
from engine.game.refusals import refusal
from engine.game.routes import Spot
from engine.text import say
from engine.words import AREAS, SEAT_NAMES, SEATS, Seat
from ui.kit.layout import bar, column, row, split
from ui.kit.widgets import Button, Tap, label
from ui.play.game_screen import GameScreen
from ui.play.sitting import Sitting


def seat_tabs(sitting: Sitting, chosen: Seat, choose: Callable[[Seat], object]) -> Widget:
    seats = [seat for seat in SEATS if seat in sitting.colours]
    return bar(
        *(Button(SEAT_NAMES[s], partial(choose, s), chosen=s == chosen, colour=sitting.colours[s]) for s in seats)
    )


class PawnScreen(GameScreen):
    """Opened from a seat's turn, it shows that seat's side of the board and moves only its pawn."""

    def __init__(self, sitting: Sitting, back: Tap, seat: Seat | None = None) -> None:
        super().__init__(sitting, seat)
        self._back, self._whose = back, seat or self.view.players[0].seat
        self._spot: Spot | None = None

    def build(self) -> Widget:
        view = self.view
        pawns = {pawn.seat: pawn.spot for pawn in view.board.pawns}
        correct = None
        if self._spot is not None and self._spot != pawns[self._whose]:
            pawns[self._whose] = self._spot
            correct = partial(self.sitting.play, CorrectPawn(self._whose, self._spot), view.turn, self._back)
        spots = [*AREAS, *(town.name for town in view.island.towns)]
        island = self.island(tap=lambda spot: self.change(_spot=spot), offered=spots, pawns=pawns, dim_the_rest=False)
        panel = column(
            None
            if self.seat
            else seat_tabs(self.sitting, self._whose, lambda seat: self.change(_whose=seat, _spot=None)),
            label(say("Tap where {seat}’s pawn really stands.", seat=SEAT_NAMES[self._whose]), 21, align="center"),
            bar(Button(say("Confirm"), correct, kind="primary")),
        )
        return self.page(say("Correct a pawn’s place"), split(island, panel, 240), self._back)


class TimeScreen(GameScreen):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._whose, self._shift = self.view.board.pawns[0].seat, 0

    def build(self) -> Widget:
        view, seat = self.view, self._whose
        time = view.board.pawn(seat).time + self._shift
        command = CorrectTime(seat, time)
        reason = refusal(view, command)
        board = view.board if reason else view.board.with_time(seat, time)
        stepper = row(
            Button(say("Earlier"), self.setting(_shift=self._shift - 1) if time else None, icon="minus"),
            label(say("Space {space}", space=time % view.track.spaces), 26, bold=True, align="center"),
            Button(say("Later"), self.setting(_shift=self._shift + 1), icon="plus"),
            height=64,
        )
        body = column(
            seat_tabs(self.sitting, seat, lambda seat: self.change(_whose=seat, _shift=0)),
            self.time_track(board),
            stepper,
            label(reason or say("On a shared space, the corrected pawn goes ahead of the others."), align="center"),
            bar(
                Button(
                    say("Confirm"), None if reason else partial(self.sitting.play, command, view.turn), kind="primary"
                )
            ),
        )
        return self.page(say("Correct a pawn’s time"), body, self.sitting.show_table)
