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

        self._outputs = claim_pins(pins.values(), lambda pin: OutputDevice(pin, pin_factory=factory))
        self._pins = dict(pins)

    def remap(self, pins: Mapping[str, int]) -> bool:
        """Give the open pins other names. False, with nothing changed, unless these are the very same pins."""
        if sorted(pins.values()) != sorted(self._outputs):
            return False
        self._pins = dict(pins)
        return True

    def show(self, lit: Collection[str]) -> None:
        """Light these and no others. A name with no light is passed over."""
        for name, pin in self._pins.items():
            self._outputs[pin].value = name in lit

    def close(self) -> None:
        for output in self._outputs.values():
            output.off()
            output.close()
        self._outputs, self._pins = {}, {}
