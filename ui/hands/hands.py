"""Turns contacts on the glass and edges of the buttons into what the players meant."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import dist, inf

from engine.words import Seat
from ui.art.geometry import Point
from ui.hands.holds import Holds, Source
from ui.hands.reach import Reachable, Target

SETTLE = 0.5
"""Seconds after a change of screen in which input was meant for the old one. A double tap can take 0.45."""
LONGEST_TAP = 1.5
"""Seconds. A slow finger needs about one, and anything longer is resting."""
_DOUBLED = 0.2
_TOGETHER, _A_HAND = 0.15, 3
_WOBBLE, _SAME_PLACE = 18, 30  # units


@dataclass
class _Contact:
    """Something on the glass. It can become a tap only while it has a `target`."""

    at: Point
    since: float
    target: Target | None = None
    holding: Seat | None = None
    woke: bool = False
    on_a_secret: bool = False


class Hands:
    """Gives the `scene` taps and presses, and drops resting hands, second fingers and doubled or late input.

    Points are in units, as the screen is read.
    """

    def __init__(self, scene: Reachable, now: Callable[[], float]) -> None:
        self._scene, self._now, self.holds = scene, now, Holds()
        self._contacts: dict[Hashable, _Contact] = {}
        self._settled = -inf
        self._echo: tuple[Point, float] = (0, 0), -inf
        self._pressed: dict[Seat, float] = {}

    # What the screen does

    def screen_changed(self) -> None:
        self._settled = self._now() + SETTLE
        for contact in self._contacts.values():
            self._disarm(contact)

    def secret_shown(self) -> None:
        for contact in self._contacts.values():
            self._disarm(contact)

    def stalled(self, seconds: float) -> None:
        """The device was too busy to notice a finger lift, so that time does not make a tap a resting hand."""
        for contact in self._contacts.values():
            contact.since = min(contact.since + seconds, self._now())

    def tick(self) -> None:
        now = self._now()
        for seat, source in self.holds.overdue(now):
            self.release(seat, source)
        for contact in self._contacts.values():
            if now - contact.since > LONGEST_TAP:
                self._disarm(contact)

    # The glass

    def land(self, which: Hashable, at: Point) -> None:
        self.tick()
        now, others = self._now(), [*self._contacts.values()]
        contact = self._contacts[which] = _Contact(at, now, woke=self._wakes())
        if len(hand := [other for other in others if now - other.since < _TOGETHER]) + 1 >= _A_HAND:
            for part in hand:
                self._disarm(part)
                self._let_go(part)
            return
        second = any(other.target or (other.woke and now - other.since < LONGEST_TAP) for other in others)
        echo = now < self._echo[1] and dist(at, self._echo[0]) < _SAME_PLACE
        if second or echo or now < self._settled or not (target := self._scene.target_at(at)):
            return
        if target.holds:
            contact.holding = target.holds
            self.press(target.holds, "touch")
        else:
            contact.target, contact.on_a_secret = target, self._scene.showing
            self._scene.show_pressed(target, not contact.on_a_secret)

    def lift(self, which: Hashable, at: Point) -> None:
        self.tick()
        if (contact := self._contacts.pop(which, None)) is None:
            return
        target, scene = contact.target, self._scene
        self._let_go(contact)
        self._disarm(contact)
        if target is None or scene.target_at(contact.at if dist(at, contact.at) < _WOBBLE else at) != target:
            return
        if contact.on_a_secret:
            scene.hide_secret()
        else:
            scene.tap(target)
        # Whatever has taken the target's place must not get the second half of a double tap.
        replaced = scene.target_at(contact.at) != target
        self._echo = contact.at, self._now() + (SETTLE if replaced else _DOUBLED)

    def _disarm(self, contact: _Contact) -> None:
        if contact.target:
            self._scene.show_pressed(contact.target, False)
        contact.target = None

    def _let_go(self, contact: _Contact) -> None:
        if seat := contact.holding:
            contact.holding = None
            self.release(seat, "touch")

    # The buttons

    def press(self, seat: Seat, source: Source) -> None:
        """Even a press that is dropped counts as held, since a second button down keeps a secret shut."""
        now = self._now()
        if not self.holds.press(seat, source, now):
            return
        doubled, self._pressed[seat] = now < self._pressed.get(seat, -inf) + _DOUBLED, now
        if not self._wakes() and not doubled and (now >= self._settled or self._scene.showing):
            self._scene.seat_pressed(seat)

    def release(self, seat: Seat, source: Source) -> None:
        self.holds.release(seat, source)
        self._scene.seat_released(seat)

    def _wakes(self) -> bool:
        if woke := self._scene.wake():
            self.screen_changed()
        return woke
