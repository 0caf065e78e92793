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

    def note(self, view: View, note: Note, language: str) -> int:
        """A seat's first note comes with the species' rule and the titles."""

    def seat_map(self, view: View, language: str) -> int:
        """The island as the view's seat sees it, with the species' rule, the titles and its starting facts."""

    def all_notes(self, view: View, language: str) -> int:
        """All that the view's seat knows, on one slip."""

    def conference(self, view: View, number: int, language: str) -> int:
        """One of `view.conferences()`, for everyone."""

    def scores(self, view: View, language: str) -> int: ...

    def souvenir(self, view: View, lines: Sequence[Text], language: str) -> int: ...
