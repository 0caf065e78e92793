"""Push buttons wired between a pin and ground."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from hardware._debounce import Debouncer, Kind
from hardware._system import call_safely
from hardware.gpio import claim_pins

if TYPE_CHECKING:
    from gpiozero import Factory, InputDevice


@dataclass(frozen=True)
class ButtonEvent:
    """A press ends with "release" or "stuck". After "stuck", "release" follows when the button really comes up."""

    name: str
    kind: Kind


class Buttons:
    """Edges are queued on the pins' thread, which calls `wake`; `poll` makes events of them on the caller's.

    Raises PinError if a pin cannot be used.
    """

    def __init__(
        self,
        pins: Mapping[str, int],
        factory: Factory,
        wake: Callable[[], None],
        *,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._factory = factory
        self._wake = wake
        self._clock = clock
        self._edges: deque[tuple[str, bool, float]] = deque()
        self._inputs = claim_pins(pins, self._open_input)
        self._contacts = {name: Debouncer(device.is_active, clock()) for name, device in self._inputs.items()}
        # gpiozero keeps only weak references to callbacks.
        self._callbacks = {name: partial(self._queue_edge, name) for name in pins}
        for name, device in self._inputs.items():
            device.pin.when_changed = self._callbacks[name]
        if self.busy:
            call_safely(wake)

    @property
    def busy(self) -> bool:
        """True while `poll` must be called every frame. Otherwise it is enough to poll after `wake`."""
        return bool(self._edges) or any(contact.busy for contact in self._contacts.values())

    def poll(self) -> list[ButtonEvent]:
        """What happened since the last call, with presses in the order they were made."""
        # Reading first means that an edge which arrives meanwhile cannot be judged against an older level.
        now = self._clock()
        levels = {name: device.is_active for name, device in self._inputs.items()}
        events: list[ButtonEvent] = []
        while self._edges:
            name, closed, at = self._edges.popleft()
            if name in self._contacts:
                events += [ButtonEvent(name, kind) for kind in self._contacts[name].edge(closed, at)]
                if at > now:
                    levels.pop(name, None)
        for name, closed in levels.items():
            events += [ButtonEvent(name, kind) for kind in self._contacts[name].sample(closed, now)]
        return events

    def close(self) -> None:
        for device in self._inputs.values():
            device.pin.when_changed = None
            device.close()
        self._inputs, self._contacts = {}, {}
        self._edges.clear()

    def _open_input(self, pin: int) -> InputDevice:
        # Not gpiozero's Button, which swallows the edge after a lost one and runs a thread for holds.
        from gpiozero import InputDevice

        return InputDevice(pin, pull_up=True, pin_factory=self._factory)

    def _queue_edge(self, name: str, ticks: float, level: int) -> None:
        # A busy process hands edges over late, which would stretch a bounce into two presses, so date each by the
        # kernel's own stamp. Some kernels stamp by another clock, and then the age is nonsense.
        age = self._factory.ticks_diff(self._factory.ticks(), ticks)
        self._edges.append((name, not level, self._clock() - (age if 0 < age < 1 else 0)))
        call_safely(self._wake)
