"""How the device says that it could not do something."""

from __future__ import annotations

from engine.text import Text


class DeviceError(Exception):
    """Something that the device could not do. The `reason` names the cause in a player's words."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason
