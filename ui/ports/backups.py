"""Backups of everything that the device keeps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.text import Text


@dataclass(frozen=True)
class Backup:
    """Something that can be restored. `key` means nothing to a screen."""

    key: str
    name: Text | str
    place: Text


@dataclass(frozen=True)
class Holdings:
    """How much a backup holds, beside the settings."""

    games: int
    own_files: int


class Backups(Protocol):
    """A restore is `examine`, `prepare` and `restore`, in that order. Most of these raise `DeviceError`."""

    @property
    def has_stick(self) -> bool: ...

    def back_up(self) -> Text:
        """Blocks, and says where the backup went."""

    def found(self) -> Sequence[Backup]:
        """On sticks, the latest first, then on the device. Blocks."""

    def examine(self, backup: Backup) -> Holdings:
        """Read and check all of it, changing nothing. Blocks."""

    def prepare(self) -> None:
        """Copy the examined backup to the card, still changing nothing. Blocks."""

    def restore(self) -> None:
        """Swap it in, on the UI loop and with no game open."""
