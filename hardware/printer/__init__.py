"""The thermal printer. pyserial and Pillow are loaded only when a port is opened or a picture printed."""

from hardware.printer._driver import JobResult, Printer
from hardware.printer._ports import PortWarning, PortWarningKind, candidate_ports, port_warnings
from hardware.printer._profiles import PROFILES, Profile
from hardware.printer._slip import Block, Columns, Fold, Line, Picture, Rule, Slip
from hardware.printer._status import PrinterFault, PrinterStatus

__all__ = [
    "PROFILES",
    "Block",
    "Columns",
    "Fold",
    "JobResult",
    "Line",
    "Picture",
    "PortWarning",
    "PortWarningKind",
    "Printer",
    "PrinterFault",
    "PrinterStatus",
    "Profile",
    "Rule",
    "Slip",
    "candidate_ports",
    "port_warnings",
]
