"""Reads the command stream as a printer would. It shares no code with the driver, so that it can check it."""

from collections.abc import Generator

from hardware.printer.emulator._paper import GLYPH_HEIGHT, Mark
from hardware.printer.emulator._quirks import Quirks
from hardware.printer_profiles import Profile

LINE_ROWS = 30
_ESC, _GS, _FS, _DLE, _LF = 0x1B, 0x1D, 0x1C, 0x10, 0x0A

_Reader = Generator[None, int, None]


class Firmware:
    """Takes bytes one at a time and gives marks to print; None stands for the end of a slip."""

    def __init__(self, profile: Profile, quirks: Quirks, unknown: list[bytes]) -> None:
        self._profile, self._quirks = profile, quirks
        self._unknown = unknown
        self._output: list[Mark | None] = []
        self._reset()
        self._reader = self._read()
        next(self._reader)

    def take(self, byte: int) -> list[Mark | None]:
        self._reader.send(byte)
        output = self._output.copy()
        self._output.clear()
        return output

    def _reset(self) -> None:
        self._line = ""
        self._mode = 0
        self._centred = False
        self._code_page = self._quirks.pages[0]
        self._faint = self._quirks.faint
        self._chinese = True  # as many are shipped

    def _read(self) -> _Reader:
        while True:
            byte = yield
            if byte in (_ESC, _GS, _FS, _DLE):
                yield from self._command(bytes([byte, (yield)]))
            elif byte == _LF:
                self._end_line()
            elif byte >= 0x20:
                if len(self._line) >= self._profile.columns // (2 if self._mode & 0x20 else 1):
                    self._end_line()
                self._line += bytes([byte]).decode("ascii" if self._chinese else self._code_page, "replace")
            elif byte:
                self._unknown.append(bytes([byte]))

    def _command(self, name: bytes) -> _Reader:
        escpos = self._profile.escpos
        match name:
            case b"\x1b@":
                self._reset()
                self._output.append(None)
            case b"\x1c.":
                self._chinese = False
            case b"\x1bt":
                self._code_page = self._quirks.pages.get((yield), self._code_page)
            case b"\x1b7" if not escpos:
                _, heating, _ = yield from _read_bytes(3)
                self._faint = self._quirks.faint and heating < 120
            case b"\x1b!":
                self._mode = yield
            case b"\x1ba":
                self._centred = (yield) == 1
            case b"\x1dv":
                yield from self._raster()
            case b"\x1bJ" if escpos:
                self._output.append(Mark((yield)))
            case b"\x1dV" if self._profile.cutter:
                yield
                self._output.append(None)
            # The next three were acted on as they arrived.
            case b"\x1bv" if not escpos:
                yield
            case b"\x10\x04" if escpos:
                yield
            case b"\x10\x14" if escpos:
                yield from _read_bytes(8)
            case _:
                self._unknown.append(name)
                self._line += name[1:].decode("ascii", "replace")  # the stray letter that real ones print

    def _raster(self) -> _Reader:
        header = yield from _read_bytes(6)
        width, height = int.from_bytes(header[2:4], "little"), int.from_bytes(header[4:], "little")
        if header[:2] != b"0\0" or not 0 < width <= self._profile.dots // 8:
            self._unknown.append(b"\x1dv" + header)
            return
        for _ in range(height):
            row = yield from _read_bytes(width)
            self._output.append(Mark(1, dots=row, faint=self._faint))

    def _end_line(self) -> None:
        bold, tall, wide = (bool(self._mode & bit) for bit in (0x08, 0x10, 0x20))
        rows = LINE_ROWS + GLYPH_HEIGHT * tall
        self._output.append(Mark(rows, self._line, b"", bold, wide, tall, self._centred, self._faint))
        self._line = ""


def _read_bytes(count: int) -> Generator[None, int, bytes]:
    data = bytearray()
    while len(data) < count:
        data.append((yield))
    return bytes(data)
