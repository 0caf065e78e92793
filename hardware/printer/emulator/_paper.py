"""What came out of the emulated printer, as text and as a picture."""

from __future__ import annotations

import importlib.util
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

GLYPH_WIDTH, GLYPH_HEIGHT = 12, 24
_MARGIN = 32  # dots at each side that the head cannot reach


@dataclass(frozen=True, repr=False)
class Mark:
    """A stretch of paper: a line of text, one row of dots, or nothing."""

    rows: int
    text: str | None = None
    dots: bytes = b""
    bold: bool = False
    wide: bool = False
    tall: bool = False
    centred: bool = False
    faint: bool = False

    @property
    def inked(self) -> bool:
        return bool(self.text and self.text.strip()) or any(self.dots)


class PrintedSlip:
    """One piece of paper. A job that broke off leaves one too, with as much as was printed."""

    def __init__(self, marks: list[Mark], dots: int) -> None:
        self._marks = marks
        self._dots = dots

    @property
    def text(self) -> str:
        """The lines as they were wrapped, without the blank paper at either end."""
        return "\n".join(mark.text.rstrip() for mark in self._marks if mark.text is not None).strip("\n")

    def image(self) -> Image:
        """The paper at one pixel for each dot, eight to the millimetre."""
        from PIL import Image as Images

        paper = Images.new("L", (self._dots + 2 * _MARGIN, sum(mark.rows for mark in self._marks)), "white")
        top = 0
        for mark in self._marks:
            ink = "silver" if mark.faint else "black"
            if mark.dots:
                paper.paste(ink, (_MARGIN, top), Images.frombytes("1", (8 * len(mark.dots), 1), mark.dots))
            elif mark.text:
                width = GLYPH_WIDTH * (1 + mark.wide)
                left = _MARGIN + ((self._dots - width * len(mark.text)) // 2 if mark.centred else 0)
                for column, character in enumerate(mark.text):
                    glyph = _glyph(character, mark.bold, mark.wide, mark.tall)
                    paper.paste(ink, (left + column * width, top), glyph)
            top += mark.rows
        return paper


@cache
def _glyph(character: str, bold: bool, wide: bool, tall: bool) -> Image:
    from PIL import Image as Images
    from PIL import ImageChops, ImageDraw, ImageFont

    # Pillow's own font has no accents. Kivy's wheel ships this one, and finding it does not import Kivy.
    kivy = importlib.util.find_spec("kivy")
    assert kivy and kivy.origin
    font = ImageFont.truetype(Path(kivy.origin).parent / "data/fonts/RobotoMono-Regular.ttf", 40)
    glyph = Images.new("L", (2 * GLYPH_WIDTH, 2 * GLYPH_HEIGHT))
    ImageDraw.Draw(glyph).text((0, 38), character, fill=255, font=font, anchor="ls")
    if bold:
        glyph = ImageChops.lighter(glyph, ImageChops.offset(glyph, 2, 0))
    return glyph.resize((GLYPH_WIDTH * (1 + wide), GLYPH_HEIGHT * (1 + tall)))
