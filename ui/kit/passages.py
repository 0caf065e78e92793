"""Short passages, each with an icon, one below another: rules, announcements, cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from ui.kit import paint
from ui.kit.lettering import Paragraph, height_of
from ui.kit.theme import MUTED, PANEL, Rgba, u
from ui.kit.widgets import Painted

_MARGIN, _ICON, _INDENT, _BETWEEN = 10, 26, 36, 6


@dataclass(frozen=True)
class Passage:
    paragraphs: tuple[Paragraph, ...]
    icon: str
    colour: Rgba = MUTED


def fitting(passages: Sequence[Passage], width: float, height: float) -> list[float]:
    """The heights of as many passages as fit in a panel. The first always does, if need be in smaller type."""
    heights: list[float] = []
    room = height - 2 * u(_MARGIN)
    for passage in passages:
        needed = max(height_of(passage.paragraphs, width - u(2 * _MARGIN + _INDENT)), u(_ICON))
        if heights and needed > room:
            break
        heights.append(min(needed, room))
        room -= needed + u(_BETWEEN)
    return heights


class Passages(Painted):
    """Shows as many as fit, and keeps their `count`."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        super().__init__()
        self._passages, self.count = passages, 0

    def paint(self) -> None:
        paint.rounded(self.box, PANEL)
        heights = fitting(self._passages, self.width, self.height)
        self.count = len(heights)
        left, top = self.x + u(_MARGIN), self.top - u(_MARGIN)
        width = self.width - u(2 * _MARGIN + _INDENT)
        for passage, height in zip(self._passages, heights, strict=False):
            paint.icon(passage.icon, (left + u(_ICON / 2), top - u(_ICON / 2)), u(_ICON), passage.colour)
            self.write(passage.paragraphs, (left + u(_INDENT), top - height, width, height))
            top -= height + u(_BETWEEN)
