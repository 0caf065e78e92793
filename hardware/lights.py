"""Lights wired between a pin and ground."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from hardware.gpio import claim_pins

if TYPE_CHECKING:
    from gpiozero import Factory


class Lights:
    """Named lights, dark at first. Raises PinError if a pin cannot be used."""

    def __init__(self, pins: Mapping[str, int], factory: Factory) -> None:
        from gpiozero import OutputDevice

        self._outputs = claim_pins(pins, lambda pin: OutputDevice(pin, pin_factory=factory))

    def show(self, lit: Collection[str]) -> None:
        """Light these and no others. A name with no light is passed over."""
        for name, output in self._outputs.items():
            output.value = name in lit

    def close(self) -> None:
        for output in self._outputs.values():
            output.off()
            output.close()
        self._outputs = {}
