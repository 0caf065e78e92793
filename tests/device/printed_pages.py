"""Reads a PDF back as what lies where: text, icons, circles and the pieces to cut out. Lengths are millimetres."""

import re
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.units import mm

_NUMBER = r"(-?[\d.]+)"
_ICON = re.compile(rf"{_NUMBER} 0 0 \S+ {_NUMBER} {_NUMBER} cm\s+/FormXob\.(\S+?)-[\d.]+-[\d.]+ Do")
_CUT = re.compile(rf"{_NUMBER} {_NUMBER} {_NUMBER} {_NUMBER} re S")
_CIRCLE = re.compile(rf"{_NUMBER} {_NUMBER} m\s+(?:\S+ ){{4}}{_NUMBER} {_NUMBER} c")


class Mark(NamedTuple):
    what: str
    x: float
    y: float
    size: float


class PrintedPage:
    def __init__(self, page):
        self.size = round(page.mediabox.width), round(page.mediabox.height)
        source = page.get_contents().get_data().decode("latin-1")
        self.icons = [
            Mark(
                name,
                (float(x) + float(scale) * 50 * mm) / mm,
                (float(y) + float(scale) * 50 * mm) / mm,
                float(scale) * 100,
            )
            for scale, x, y, name in _ICON.findall(source)
        ]
        self.cuts = [[float(each) / mm for each in found] for found in _CUT.findall(source)]
        self.circles = [
            Mark("circle", float(x) / mm, float(y) / mm, 2 * (float(right) - float(x)) / mm)
            for right, y, x, _ in _CIRCLE.findall(source)
        ]
        self.lines, at = [], None

        def note_place(operator, operands, *_):
            nonlocal at
            if operator == b"Tm":
                at = float(operands[4]) / mm, float(operands[5]) / mm

        def note_text(text, *_):
            if text.strip():
                self.lines.append(Mark(text.strip(), *at, 0))

        only_text = DecodedStreamObject()  # pypdf is slow to find out that shapes hold no text
        only_text.set_data("\n".join(line for line in source.split("\n") if line.startswith("BT")).encode("latin-1"))
        page[NameObject("/Contents")] = only_text
        page.extract_text(visitor_operand_after=note_place, visitor_text=note_text)
        self.words = " ".join(" ".join(line.what for line in self.lines).split())

    def pieces(self):
        """For each outline to cut along, the icons and the words inside it."""

        def inside(marks, left, bottom, width, height):
            return [m.what for m in marks if left <= m.x < left + width and bottom <= m.y < bottom + height]

        return [(tuple(inside(self.icons, *cut)), " ".join(inside(self.lines, *cut))) for cut in self.cuts]


def printed_pages(path, which=slice(None)):
    return [PrintedPage(page) for page in PdfReader(path).pages[which]]
