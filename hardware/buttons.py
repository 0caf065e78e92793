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
        self._edges: deque[tuple[int, bool, float]] = deque()
        self._names = {pin: name for name, pin in pins.items()}
        # gpiozero keeps only weak references to callbacks.
        self._callbacks = {pin: partial(self._queue_edge, pin) for pin in self._names}
        self._inputs = claim_pins(pins.values(), self._open_input)
        self._contacts = {pin: Debouncer(device.is_active, clock()) for pin, device in self._inputs.items()}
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
        levels = {pin: device.is_active for pin, device in self._inputs.items()}
        events: list[ButtonEvent] = []
        while self._edges:
            pin, closed, at = self._edges.popleft()
            if pin in self._contacts:
                events += [ButtonEvent(self._names[pin], kind) for kind in self._contacts[pin].edge(closed, at)]
                if at > now:
                    levels.pop(pin, None)
        for pin, closed in levels.items():
            events += [ButtonEvent(self._names[pin], kind) for kind in self._contacts[pin].sample(closed, now)]
        return events

    def remap(self, pins: Mapping[str, int]) -> bool:
        """Give the open pins other names. False, with nothing changed, unless these are the very same pins.

        A button that is down goes on under its new name, so its release comes without a press.
        """
        if sorted(pins.values()) != sorted(self._inputs):
            return False
        self._names = {pin: name for name, pin in pins.items()}
        return True

    def close(self) -> None:
        for device in self._inputs.values():
            device.pin.when_changed = None
            device.close()
        self._inputs, self._contacts = {}, {}
        self._edges.clear()

    def _open_input(self, pin: int) -> InputDevice:
        # Not gpiozero's Button, which swallows the edge after a lost one and runs a thread for holds.
        from gpiozero import InputDevice

        device = InputDevice(pin, pull_up=True, pin_factory=self._factory)
        try:
            device.pin.when_changed = self._callbacks[pin]
        except Exception:
            device.close()
            raise
        return device

    def _queue_edge(self, pin: int, ticks: float, level: int) -> None:
        # A busy process hands edges over late, which would stretch a bounce into two presses, so date each by the
        # kernel's own stamp. Some kernels stamp by another clock, and then the age is nonsense.
        age = self._factory.ticks_diff(self._factory.ticks(), ticks)
        self._edges.append((pin, not level, self._clock() - (age if 0 < age < 1 else 0)))
        call_safely(self._wake)
