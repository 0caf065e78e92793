"""Keeps track of whose secrets are on their way to the printer, and whose did not get there."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from engine.game.view import Note, View
from engine.text import Text, say
from engine.words import SEAT_NAMES, Seat
from ui.ports.host import Host
from ui.session.listener import Listener, Then

SlipState = Literal["new", "printing", "printed"]


class SlipQueue:
    """Prints a seat's secrets, only ever in answer to its owner's own touch or press."""

    def __init__(self, host: Host, listener: Listener) -> None:
        self._host, self._listener = host, listener
        self._owners: list[Seat] = []
        self._faults: dict[Seat, dict[int, Text]] = {}
        self._public: dict[str, SlipState] = {}

    def print_note(self, view: View, note: Note, then: Then) -> None:
        self._track(view.me, note.turn, self._host.paper.note(view, note, self._host.settings.language_of(view.me)))
        then()

    def print_map(self, view: View, then: Then) -> None:
        self._track(view.me, 0, self._host.paper.seat_map(view, self._host.settings.language_of(view.me)))
        then()

    def print_for_all(self, what: str, send: Callable[[], int]) -> None:
        def ended(fault: Text | None) -> None:
            self._public[what] = "new" if fault else "printed"
            self._listener.slip_ended(None, fault)

        if self.state(what) != "printing":
            self._listener.await_print(send(), ended)
            self._public[what] = "printing"

    def state(self, what: str) -> SlipState:
        return self._public.get(what, "new")

    def progress(self, seat: Seat) -> Text | None:
        if seat not in self._owners:
            return None
        if self._owners[0] == seat:
            return say("Your slip is printing.")
        return say("{seat}’s slip is printing. Yours comes after it.", seat=SEAT_NAMES[self._owners[0]])

    def fault(self, seat: Seat, note: Note) -> Text | None:
        return self._faults.get(seat, {}).get(note.turn)

    def forget_fault(self, seat: Seat) -> None:
        self._faults.pop(seat, None)

    def _track(self, seat: Seat, turn: int, job: int) -> None:
        self._listener.await_print(job, partial(self._ended, seat, turn))
        self._owners.append(seat)
        self.forget_fault(seat)

    def _ended(self, seat: Seat, turn: int, fault: Text | None) -> None:
        self._owners.remove(seat)
        if fault:
            self._faults[seat] = {turn: fault}
        self._listener.slip_ended(seat, fault)
