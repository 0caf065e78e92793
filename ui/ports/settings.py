"""What the owner has set, and the choices that the next game starts from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine.game.setup import Player
from engine.words import SEATS, Seat

if TYPE_CHECKING:
    pass


@dataclass(frozen=True)
class SeatSettings:
    """A seat with no `language` uses the table's. Without `paper` its secrets stay on screen even with a printer."""

    language: str | None = None
    tap_to_show: bool = False
    paper: bool = True


@dataclass(frozen=True)
class Choices:
    """The last game's setup, which the next one starts from. Strings are `Entry` keys; no species means any."""

    island: str = "bundled/boxed"
    species: str = ""
    track: str = "bundled/ours"
    deck: str = "bundled/one-of-each"
    referee: bool = True
    own_deck: bool = False
    random_order: bool = True
    players: tuple[Player, ...] = (
        Player("N", "red"),
        Player("E", "yellow"),
        Player("S", "blue"),
        Player("W", "purple"),
    )


@dataclass(frozen=True)
class Settings:
    """`buttons` and `lights` are BCM pins. `dim_after` (0 for never) and `show_secret_for` are seconds.

    A `flat` panel turns its picture to whoever uses it. `foot` is the seat that reads it unturned.
    """

    language: str = "en"
    seats: Mapping[Seat, SeatSettings] = field(default_factory=lambda: dict.fromkeys(SEATS, SeatSettings()))
    rotation: int = 0
    invert_x: bool = False
    invert_y: bool = False
    dim_after: int = 300
    show_secret_for: int = 20
    buttons: Mapping[Seat, int] = field(default_factory=lambda: {"N": 5, "E": 6, "S": 16, "W": 26})
    lights: Mapping[Seat, int] = field(default_factory=lambda: {"N": 22, "E": 23, "S": 24, "W": 25})
    printer_port: str = ""
    printer_baud: int = 19200
    printer_profile: str = "csn-a2"
    choices: Choices = Choices()
    flat: bool = False
    foot: Seat = "S"
    printer_columns: int | None = None  # None is the profile's own width
    printer_accents: str = "cp1252-page-16"
    printer_slow: bool = False
    printer_dark: bool = False

    def language_of(self, seat: Seat | None) -> str:
        return (self.seats[seat].language if seat else None) or self.language
