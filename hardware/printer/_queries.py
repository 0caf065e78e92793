"""What a printer can be asked, and what its one-byte replies mean."""

from hardware.printer._status import PrinterStatus
from hardware.printer_profiles import Profile

LID_QUERY = b"\x10\x04\x02"
"""DLE EOT 2, ESC/POS only. An open lid leaves the reply about the paper as it was."""


def paper_query(profile: Profile) -> bytes:
    return b"\x10\x04\x04" if profile.escpos else b"\x1bv\x00"


def paper_status(profile: Profile, reply: int) -> PrinterStatus | None:
    """What a byte from the printer says of its paper, or None for line noise and XON/XOFF."""
    if not profile.escpos:
        if reply & 0x90:
            return None
        return PrinterStatus.PAPER_OUT if reply & 0x04 else PrinterStatus.READY
    if not _is_escpos_reply(reply):
        return None
    if reply & 0x60:
        return PrinterStatus.PAPER_OUT
    return PrinterStatus.PAPER_LOW if reply & 0x0C else PrinterStatus.READY


def lid_status(reply: int) -> PrinterStatus | None:
    """Why the printer is offline, READY if it is not, or None for noise."""
    if not _is_escpos_reply(reply):
        return None
    if reply & 0x0C == 0x04:  # with the next bit as well, it is a late reply that the paper is low
        return PrinterStatus.LID_OPEN
    if reply & 0x20:
        return PrinterStatus.PAPER_OUT
    return PrinterStatus.STALLED if reply & 0x40 else PrinterStatus.READY  # a jammed cutter, or a hot head


def _is_escpos_reply(reply: int) -> bool:
    return reply & 0x93 == 0x12
