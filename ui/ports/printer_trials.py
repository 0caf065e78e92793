"""The slips from which an owner reads off what their printer needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from ui.ports.settings import Settings

Blemish = Literal["broken", "stray", "faint"]


@dataclass(frozen=True)
class Sample:
    """One lettered line of a slip: how it `looks` when it is right, and the settings that then suit the printer."""

    letter: str
    looks: str
    settings: Settings


class PrinterTrials(Protocol):
    """Each slip is printed with `draft` settings, not yet in force. It blocks, and may raise `DeviceError`."""

    def connections(self, draft: Settings) -> Sequence[Sample]:
        """A line through every port, at every speed."""

    def widths(self, draft: Settings) -> Sequence[Sample]: ...

    def accents(self, draft: Settings) -> Sequence[Sample]: ...

    def test_slip(self, draft: Settings) -> None: ...

    def remedy(self, draft: Settings, blemish: Blemish) -> Settings | None:
        """What to try next for a blemish on the test slip, if a setting can help. It prints nothing."""
