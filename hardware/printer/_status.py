"""What can be the matter with a printer."""

from dataclasses import dataclass
from enum import StrEnum

from hardware.errors import HardwareError


class PrinterStatus(StrEnum):
    READY = "ready"
    PAPER_LOW = "paper-low"
    PAPER_OUT = "paper-out"
    LID_OPEN = "lid-open"
    UNKNOWN = "unknown"  # the port is open and the printer says nothing, which is normal
    MISSING = "missing"  # nothing at that path, not a printer's port, or unplugged
    DENIED = "denied"
    BUSY = "busy"  # another program holds the port
    STALLED = "stalled"  # it takes no more bytes, or has stopped answering


@dataclass(frozen=True)
class PrinterFault:
    """`kind` is PAPER_OUT, LID_OPEN, MISSING, DENIED, BUSY or STALLED. With DENIED, `group` is the one to join."""

    kind: PrinterStatus
    path: str
    group: str | None = None


class PrinterError(HardwareError):
    """Ends a job inside the printer's thread."""

    def __init__(self, kind: PrinterStatus, group: str | None = None) -> None:
        super().__init__(kind)
        self.kind = kind
        self.group = group
