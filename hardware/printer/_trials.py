"""Ways to try a printer of which nothing is known yet. Both block, and neither asks what it may not understand."""

import threading

from hardware.printer._sender import Sender
from hardware.printer._slip import Slip
from hardware.printer._status import PrinterError, PrinterFault, PrinterStatus
from hardware.printer_profiles import PROFILES, Profile


def try_slip(port: str, baud: int, profile: Profile, slip: Slip, *, ask: bool, speed: float = 1) -> PrinterFault | None:
    """Print one slip. Unless told to `ask`, it sends no query, which a printer of another family could print."""
    try:
        Sender(port, baud, profile, speed, threading.Event(), asks=ask).send(slip)
    except PrinterError as error:
        return PrinterFault(error.kind, port, error.group)
    return None


def answers_escpos(port: str, baud: int, speed: float = 1) -> bool:
    """Whether the printer replies to an ESC/POS query. The next slip's reset clears what another makes of it."""
    try:
        return Sender(port, baud, PROFILES["escpos-58"], speed, threading.Event()).probe() != PrinterStatus.UNKNOWN
    except PrinterError as error:
        return error.kind in (PrinterStatus.PAPER_OUT, PrinterStatus.LID_OPEN)
