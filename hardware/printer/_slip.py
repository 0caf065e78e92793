"""What a slip is made of. No block shows its content in a repr, since that may be a secret."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, repr=False)
class Line:
    """Text, word-wrapped to the paper. Empty text is a blank line.

    It takes as much paper as the longest of `as_long_as` would, so that a slip's length need not give its text away.
    """

    text: str = ""
    style: Literal["normal", "bold", "title"] = "normal"
    centred: bool = False
    as_long_as: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Specimen:
    """One line in a code page of its own. It is not wrapped, so it shows what the printer does by itself."""

    text: str
    encoding: str = "ascii"
    page: int = 0


@dataclass(frozen=True, repr=False)
class Columns:
    """Two texts, one against each edge."""

    left: str
    right: str


@dataclass(frozen=True)
class Rule:
    """A line across the paper."""


@dataclass(frozen=True, repr=False)
class Fold:
    """A fold line. Folding the rest of the slip up along it hides that rest and leaves the first line in view."""

    label: str = ""


@dataclass(frozen=True, repr=False)
class Picture:
    """A picture, centred, and shrunk if it is wider than the paper. Greys are dithered."""

    image: Image


Block = Line | Specimen | Columns | Rule | Fold | Picture
Slip = tuple[Block, ...]
