"""Keeps track of whose secrets are on their way to the printer, and whose did not get there."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.game.view import Note
from engine.text import Text, say
from engine.words import SEAT_NAMES, Seat

if TYPE_CHECKING:
    from ui.shell import Shell


class SlipQueue:
    """`misprints` has each seat's failed slip: the turn of its note, and the cause."""

    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._owners: list[Seat] = []
        self.misprints: dict[Seat, tuple[int, Text]] = {}

    def is_printing(self, seat: Seat) -> bool:
        return seat in self._owners

    def failed(self, seat: Seat, note: Note) -> bool:
        return seat in self.misprints and self.misprints[seat][0] == note.turn

    def progress(self, seat: Seat) -> Text | None:
        """Why the slip in the printer is not yet this seat's to take, or None."""
        if not self.is_printing(seat):
            return None
        if self._owners[0] == seat:
            return say("Your slip is printing.")
        return say("{seat}’s slip is printing. Yours comes after it.", seat=SEAT_NAMES[self._owners[0]])

    def send(self, seat: Seat, turn: int, start_job: Callable[[], int]) -> None:
        """Only ever in answer to the owner's own touch or press."""
        self._shell.await_print(start_job(), partial(self._ended, seat, turn))
        self._owners.append(seat)
        self.misprints.pop(seat, None)

    def _ended(self, seat: Seat, turn: int, fault: Text | None) -> None:
        self._owners.remove(seat)
        if fault:
            self.misprints[seat] = turn, fault
        screen = self._shell.screen
        screen.slip_ended()
        if fault and screen.seat != seat and self._shell.sitting:
            self._shell.remark(say("{seat}’s slip did not print. Press your button.", seat=SEAT_NAMES[seat]))
