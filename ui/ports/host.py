"""The whole device, as the screens and the session see it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Protocol

from engine.text import Text
from engine.words import Seat
from ui.ports.backups import Backups
from ui.ports.library import Library
from ui.ports.paper import Paper
from ui.ports.records import Records
from ui.ports.saves import GameStore, Saves
from ui.ports.self_test import SelfTest
from ui.ports.settings import Settings


class Host(Protocol):
    """What a screen may ask of the device."""

    @property
    def settings(self) -> Settings: ...
    @property
    def library(self) -> Library: ...
    @property
    def saves(self) -> Saves: ...
    @property
    def records(self) -> Records: ...
    @property
    def paper(self) -> Paper: ...
    @property
    def self_test(self) -> SelfTest: ...
    @property
    def backups(self) -> Backups: ...
    @property
    def can_power_off(self) -> bool: ...

    def change_settings(self, settings: Settings) -> None:
        """They take effect even when this raises `DeviceError` because they could not be written."""

    def take_notices(self) -> Sequence[Text]:
        """What the table has yet to be told about damaged files."""

    def light(self, seats: Collection[Seat]) -> None: ...

    def dim(self, dimmed: bool) -> None: ...

    def power_off(self) -> None:
        """Raises `DeviceError` if the system could not be asked."""


class Device(Host, Protocol):
    """The host as the router and the session have it, with a way into the saved games."""

    @property
    def saves(self) -> GameStore: ...
