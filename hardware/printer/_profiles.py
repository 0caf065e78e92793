"""How the families of printer differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from hardware.errors import HardwareError
from hardware.printer._status import PrinterStatus


@dataclass(frozen=True)
class Profile:
    dots: int
    columns: int
    escpos: bool  # has DLE EOT, DLE DC4 and ESC J, which panel printers lack or print as letters
    cutter: bool = False


PROFILES: Mapping[str, Profile] = {
    "csn-a2": Profile(dots=384, columns=32, escpos=False),
    "escpos-58": Profile(dots=384, columns=32, escpos=True),
    "escpos-80": Profile(dots=576, columns=48, escpos=True, cutter=True),
}


def find_profile(name: str) -> Profile:
    if name not in PROFILES:
        raise HardwareError(f"printer profile {name!r} is not one of {', '.join(PROFILES)}")
    return PROFILES[name]


def paper_query(profile: Profile) -> bytes:
    return b"\x10\x04\x04" if profile.escpos else b"\x1bv\x00"


def paper_status(profile: Profile, reply: int) -> PrinterStatus | None:
    """What a byte from the printer says of its paper, or None for line noise and XON/XOFF."""
    if not profile.escpos:
        if reply & 0x90:
            return None
        return PrinterStatus.PAPER_OUT if reply & 0x04 else PrinterStatus.READY
    if reply & 0x93 != 0x12:
        return None
    if reply & 0x60:
        return PrinterStatus.PAPER_OUT
    return PrinterStatus.PAPER_LOW if reply & 0x0C else PrinterStatus.READY
