"""Keeps track of whose secrets are on their way to the printer, and whose did not get there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.game.view import Note, View
from engine.text import Text, say
from engine.words import Seat
from ui.session.listener import Listener, Then

SlipState = Literal["new", "printing", "printed"]


@dataclass(frozen=True)
class _Job:
    """A slip in the printer, with the turns of the notes that are on it."""

    seat: Seat
    turns: Sequence[int]


class SlipQueue:
    """The slips that are in the printer, in order, and the faults of those that did not come out."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._jobs: list[_Job] = []
        self._faults: dict[tuple[Seat, int], Text] = {}
        self._public: dict[str, SlipState] = {}

    def track(self, view: View, turns: Sequence[int], number: int, finished: Then) -> None:
        """Follow the printer's job `number`, a slip for the view's seat with the notes of those `turns`."""
        seat, name = view.me, view.name(view.me)
        job = _Job(seat, turns)

        def ended(fault: Text | None) -> None:
            self._jobs.remove(job)
            if fault:
                self._faults |= {(seat, turn): fault for turn in turns}
            else:
                finished()
            # With no note to show its fault beside, it is reported like a slip for everyone.
            self._listener.slip_ended(seat if turns else None, fault, name)

        self.forget_faults(seat, turns)
        self._jobs.append(job)
        self._listener.await_print(number, ended)

    def print_for_all(self, what: str, send: Callable[[], int]) -> None:
        def ended(fault: Text | None) -> None:
            self._public[what] = "new" if fault else "printed"
            self._listener.slip_ended(None, fault)

        if self.state(what) != "printing":
            self._listener.await_print(send(), ended)
            self._public[what] = "printing"

    def state(self, what: str) -> SlipState:
        return self._public.get(what, "new")

    def progress(self, view: View) -> Text | None:
        """Why the slip in the printer is not yet this seat's to take, or None."""
        if all(job.seat != view.me for job in self._jobs):
            return None
        if self._jobs[0].seat == view.me:
            return say("Your slip is printing.")
        return say("{seat}’s slip is printing. Yours comes after it.", seat=view.name(self._jobs[0].seat))

    def carries(self, seat: Seat, note: Note) -> bool:
        return any(job.seat == seat and note.turn in job.turns for job in self._jobs)

    def fault(self, seat: Seat, note: Note) -> Text | None:
        return self._faults.get((seat, note.turn))

    def forget_faults(self, seat: Seat, turns: Sequence[int]) -> None:
        for turn in turns:
            self._faults.pop((seat, turn), None)
