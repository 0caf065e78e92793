"""A seat's own note sheet: what it has crossed off and circled, rightly or not."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from engine.words import CONTENTS, Content

MarkState = Literal["crossed", "circled"]
MARK_STATES: tuple[MarkState, ...] = get_args(MarkState)
MOST_UNDOS = 200


@dataclass(frozen=True)
class SheetMark:
    """One content of one area, crossed off or circled. With no `state` it rubs a mark out."""

    area: int = field(repr=False)
    content: Content = field(repr=False)
    state: MarkState | None = field(repr=False)


@dataclass(frozen=True, repr=False)
class MarkedSheet:
    """A seat's marks by area and content, and what they were before each change that can be undone."""

    marks: tuple[SheetMark, ...] = ()
    earlier: tuple[tuple[SheetMark, ...], ...] = ()

    def marked(self, changes: Iterable[SheetMark]) -> "MarkedSheet":
        cells = {(mark.area, CONTENTS.index(mark.content)): mark for mark in (*self.marks, *changes)}
        marks = tuple(cells[cell] for cell in sorted(cells) if cells[cell].state)
        return self if marks == self.marks else MarkedSheet(marks, (*self.earlier, self.marks)[-MOST_UNDOS:])

    def undone(self) -> "MarkedSheet":
        return MarkedSheet(self.earlier[-1], self.earlier[:-1])
