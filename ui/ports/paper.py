"""The printer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from engine.text import Text

if TYPE_CHECKING:
    from engine.game.view import Note, View


class Paper(Protocol):
    """The printer. Each call returns a job's number at once; the outcome comes later, to `Shell.printed`."""

    @property
    def fitted(self) -> bool: ...

    def note(self, view: View, note: Note, language: str) -> int: ...

    def seat_map(self, view: View, language: str) -> int:
        """The island as the view's seat sees it, with its starting facts."""

    def scores(self, view: View, language: str) -> int: ...

    def souvenir(self, view: View, lines: Sequence[Text], language: str) -> int: ...
