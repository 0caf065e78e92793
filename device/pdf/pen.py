"""Draws text, icons and shapes on a page. Lengths are millimetres, y grows upwards, and a grey of 0 is black."""

from collections.abc import Sequence
from functools import cache
from gettext import NullTranslations
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from engine.text import Text
from ui.art.geometry import Point
from ui.art.icons import ICONS

_LEADING = 1.2


class Frame(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> "Frame":
        return cls(middle[0] - width / 2, middle[1] - height / 2, width, height)

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.bottom + self.height / 2

    def cut_top(self, height: float) -> tuple["Frame", "Frame"]:
        """A strip off the top, and the rest."""
        rest = self.height - height
        return self._replace(bottom=self.bottom + rest, height=height), self._replace(height=rest)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Frame", "Frame"]:
        """A strip off the left, and the rest."""
        return self._replace(width=width), self._replace(left=self.left + width + gap, width=self.width - width - gap)

    def rows(self, count: int) -> list["Frame"]:
        """Equal rows, the top one first."""
        height = self.height / count
        return [self._replace(bottom=self.bottom + height * row, height=height) for row in reversed(range(count))]

    def columns(self, count: int) -> list["Frame"]:
        width = self.width / count
        return [self._replace(left=self.left + width * column, width=width) for column in range(count)]

    def inset(self, by: float) -> "Frame":
        return Frame.around(self.middle, self.width - 2 * by, self.height - 2 * by)


class Pen:
    def __init__(self, canvas: Canvas, translations: NullTranslations) -> None:
        self._canvas = canvas
        self._translations = translations

    def write(self, text: Text | str, box: Frame, size: float, *, centred: bool = False, grey: float = 0) -> None:
        """Wrap `text` into `box`, in letters `size` high, or as much smaller as it takes to fit."""
        words = text if isinstance(text, str) else text.render(self._translations)
        font = _font()
        while True:
            lines = simpleSplit(words, font, size, box.width)
            wide = max((stringWidth(line, font, size) for line in lines), default=0)
            if wide <= box.width and len(lines) * size * _LEADING <= box.height:
                break
            size *= 0.95
        self._canvas.setFont(font, size * mm)
        self._canvas.setFillGray(grey)
        x, y = box.middle
        for place, line in enumerate(lines):
            baseline = (y + ((len(lines) - 1) / 2 - place) * size * _LEADING - size * 0.36) * mm
            if centred:
                self._canvas.drawCentredString(x * mm, baseline, line)
            else:
                self._canvas.drawString(box.left * mm, baseline, line)

    def icon(self, name: str, middle: Point, size: float, *, grey: float = 0, ground: float = 1) -> None:
        canvas, form = self._canvas, f"{name}-{grey}-{ground}".replace(" ", "-")
        if not canvas.hasForm(form):  # an icon is stored once, however often it is drawn
            canvas.beginForm(form)
            for stroke in ICONS[name]:
                self.polygon(stroke.points, fill=grey if stroke.ink else ground, outline=0)
            canvas.endForm()
        canvas.saveState()
        canvas.translate((middle[0] - size / 2) * mm, (middle[1] - size / 2) * mm)
        canvas.scale(size / 100, size / 100)
        canvas.doForm(form)
        canvas.restoreState()

    def polygon(self, points: Sequence[Point], *, fill: float = 1, outline: float = 0.3) -> None:
        path = self._canvas.beginPath()
        path.moveTo(points[0][0] * mm, points[0][1] * mm)
        for x, y in points[1:]:
            path.lineTo(x * mm, y * mm)
        path.close()
        self._ink(fill, outline)
        self._canvas.drawPath(path, stroke=outline > 0, fill=True)

    def frame(self, box: Frame, *, fill: float = 1, outline: float = 0.2) -> None:
        self._ink(fill, outline)
        self._canvas.rect(box.left * mm, box.bottom * mm, box.width * mm, box.height * mm, fill=True)

    def disc(self, middle: Point, radius: float, *, fill: float = 1, outline: float = 0.2) -> None:
        self._ink(fill, outline)
        self._canvas.circle(middle[0] * mm, middle[1] * mm, radius * mm, stroke=outline > 0, fill=True)

    def line(self, start: Point, end: Point, width: float) -> None:
        self._ink(1, width)
        self._canvas.line(start[0] * mm, start[1] * mm, end[0] * mm, end[1] * mm)

    def _ink(self, fill: float, outline: float) -> None:
        self._canvas.setFillGray(fill)
        self._canvas.setLineWidth(outline * mm)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)


@cache
def _font() -> str:
    """The Unicode font that Kivy ships, found without importing Kivy."""
    kivy = find_spec("kivy")
    assert kivy and kivy.origin
    registerFont(TTFont("DejaVuSans", Path(kivy.origin).parent / "data" / "fonts" / "DejaVuSans.ttf"))
    return "DejaVuSans"
