"""Lays a slip out as chunks: short, whole commands, each with the time that the paper takes over it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING

from hardware.printer._profiles import Profile
from hardware.printer._slip import Block, Columns, Fold, Line, Picture, Rule, Slip
from hardware.printer._text import SELECT_CODE_PAGE, wrap

if TYPE_CHECKING:
    from PIL.Image import Image

BAND_BYTES = 100  # two bands and their headers fit the buffer, so one is sent while the other prints

# Heights are in dot rows, eight to the millimetre.
_GLYPH_ROWS = 24
_LINE_ROWS = 30
_TEAR_LINES = 5  # from the head to past the tear bar or the cutter
_MARGIN_LINES = 2  # how much of that feed ends up below the last line

# Seconds for each dot row, on the slow side. A row with many black dots is burnt in several goes.
_TEXT_ROW = 0.008
_PICTURE_ROW = 0.03
_FED_ROW = 0.0025

_BOLD, _TALL, _WIDE = 0x08, 0x10, 0x20


@dataclass(frozen=True)
class Chunk:
    """Bytes to send in one go, with the time and the dot rows of paper that they take."""

    data: bytes = field(repr=False)
    seconds: float
    rows: int = 0
    secret: bool = False  # make sure of the paper before sending it


RESET = Chunk(b"\x1b@", 0.05)
_BLANK = Chunk(b"\n", _LINE_ROWS * _FED_ROW, _LINE_ROWS)
CUT = Chunk(b"\x1dV\x01", 0.3)


def lay_out(slip: Slip, profile: Profile) -> list[Chunk]:
    """Everything from after the opening reset to the feed past the tear bar."""
    # From the bottom up, because a fold needs to know how much lies below it.
    parts = [list(_chunks(block, profile)) for block in slip]
    for index in reversed(range(len(slip))):
        if isinstance(slip[index], Fold):
            below = parts[index + 1 :]
            for block, part in zip(slip[index + 1 :], below, strict=True):
                count = 1 if isinstance(block, Picture) else len(part)
                part[:count] = [replace(chunk, secret=True) for chunk in part[:count]]
            short = _height(below) + _MARGIN_LINES * _LINE_ROWS - _height(parts[1:index])
            parts[index] = [_BLANK] * max(1, 1 + math.ceil(short / _LINE_ROWS)) + parts[index] + [_BLANK]
    fresh_line = replace(_BLANK, data=SELECT_CODE_PAGE + _BLANK.data)
    tear = Chunk(_BLANK.data * _TEAR_LINES, _BLANK.seconds * _TEAR_LINES, _LINE_ROWS * _TEAR_LINES)
    return [fresh_line, *(chunk for part in parts for chunk in part), tear]


def _height(parts: list[list[Chunk]]) -> int:
    return sum(chunk.rows for part in parts for chunk in part)


def _chunks(block: Block, profile: Profile) -> Iterator[Chunk]:
    columns = profile.columns
    match block:
        case Line(text, style, centred):
            lines = wrap(text, columns)
            mode = {"normal": 0, "bold": _BOLD, "title": _BOLD | _TALL}[style]
            if style == "title" and all(len(line) <= columns // 2 for line in lines):
                mode |= _WIDE
            yield from (_text(line, mode, centred) for line in lines)
        case Columns(left, right):
            lefts, rights = wrap(left, columns), wrap(right, columns)
            if len(rights) == 1 and len(lefts[-1]) + len(rights[0]) < columns:
                lefts[-1] += rights.pop().rjust(columns - len(lefts[-1]))
            yield from map(_text, lefts + [line.rjust(columns) for line in rights])
        case Rule():
            yield _text(b"-" * columns)
        case Fold(label):
            for line in wrap(label, columns - 4):
                dashes = (b"- " * columns)[: (columns - len(line)) // 2 - 1]
                yield _text(dashes + b" " + line + b" " + dashes[::-1] if line else b"- " * (columns // 2), 0, True)
        case Picture(image):
            yield from _picture(image, profile)


def _text(line: bytes, mode: int = 0, centred: bool = False) -> Chunk:
    if not line.strip():
        return _BLANK
    data = line + b"\n"
    if mode:
        data = b"\x1b!%c%b\x1b!\x00" % (mode, data)
    if centred:
        data = b"\x1ba\x01%b\x1ba\x00" % data
    inked, gap = _GLYPH_ROWS * (2 if mode & _TALL else 1), _LINE_ROWS - _GLYPH_ROWS
    return Chunk(data, inked * _TEXT_ROW + gap * _FED_ROW, inked + gap)


def _picture(image: Image, profile: Profile) -> Iterator[Chunk]:
    for inked, run in groupby(_dot_rows(image, profile.dots), key=bool):
        rows = list(run)
        if not inked and profile.escpos:
            for start in range(0, len(rows), 255):
                count = min(255, len(rows) - start)
                yield Chunk(b"\x1bJ%c" % count, count * _FED_ROW, count)
            continue
        # A band is only as wide as its ink, so even without ESC J a blank row costs one byte.
        height = BAND_BYTES // max(1, *map(len, rows))
        for start in range(0, len(rows), height):
            band = rows[start : start + height]
            width = max(1, *map(len, band))
            header = b"\x1dv0\x00%c\x00%c\x00" % (width, len(band))
            data = b"".join(row.ljust(width, b"\0") for row in band)
            yield Chunk(header + data, len(band) * (_PICTURE_ROW if inked else _TEXT_ROW), len(band))


def _dot_rows(image: Image, dots: int) -> list[bytes]:
    """One bit for each dot, set where it is black, without the white at the end of each row."""
    from PIL import Image as Images

    picture = image.convert("RGBA")
    if picture.width > dots:
        picture = picture.resize((dots, max(1, round(picture.height * dots / picture.width))))
    paper = Images.new("L", (dots, picture.height), "white")
    paper.paste(picture, ((dots - picture.width) // 2, 0), picture)
    bits, width = paper.convert("1").tobytes("raw", "1;I"), dots // 8
    return [bits[start : start + width].rstrip(b"\0") for start in range(0, len(bits), width)]
