"""Turns one contact's noisy edges into presses and releases. Every time is passed in, in seconds."""

from typing import Literal

Kind = Literal["press", "release", "stuck"]

_SETTLE = 0.02  # a contact must stay open this long to count as released
_BOUNCE = 0.015
_STUCK = 30.0


class Debouncer:
    """A press counts at its first edge; a release counts once the contact has stayed open."""

    def __init__(self, closed: bool, now: float) -> None:
        self._down = self._stuck = closed
        self._announce_stuck = closed
        self._pressed_at = self._seen_closed = now
        self._open_since: float | None = None
        self._bouncing_until = float("-inf")

    @property
    def busy(self) -> bool:
        """Whether time alone could bring an event."""
        return self._announce_stuck or (self._down and (not self._stuck or self._open_since is not None))

    def edge(self, closed: bool, at: float) -> list[Kind]:
        """The contact changed. Edges can be lost, and can be handed over late."""
        events = self._due(at)
        if not closed:
            self._note(False, at)
        elif self._down and (self._open_since is not None or at - self._seen_closed <= _SETTLE):
            self._note(True, at)
        elif at >= self._bouncing_until:
            if self._down:  # it closed twice running, so the edge between was lost
                events.append("release")
            self._down, self._stuck, self._open_since = True, False, None
            self._pressed_at = self._seen_closed = at
            events.append("press")
        return events

    def sample(self, closed: bool, now: float) -> list[Kind]:
        """The pin was read. This can end a press but never starts one, as its edge may still be on the way."""
        self._note(closed, now)
        events = self._due(now)
        if closed and self._down and not self._stuck and now - self._pressed_at >= _STUCK:
            self._stuck = True
            events.append("stuck")
        return events

    def _note(self, closed: bool, at: float) -> None:
        if closed:
            self._open_since, self._seen_closed = None, max(at, self._seen_closed)
        elif self._down and self._open_since is None:
            self._open_since = at

    def _due(self, now: float) -> list[Kind]:
        events: list[Kind] = ["stuck"] if self._announce_stuck else []
        self._announce_stuck = False
        if self._open_since is not None and now - self._open_since >= _SETTLE:
            self._bouncing_until = self._open_since + _BOUNCE
            self._down, self._stuck, self._open_since = False, False, None
            events.append("release")
        return events
