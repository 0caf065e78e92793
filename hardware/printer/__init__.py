"""The thermal printer. pyserial and Pillow are loaded only when a port is opened or a picture printed."""

from hardware.printer._driver import JobResult, Printer
from hardware.printer._ports import PortWarning, PortWarningKind, candidate_ports, port_warnings
from hardware.printer._slip import Block, Columns, Fold, Line, Picture, Rule, Slip, Specimen
from hardware.printer._status import PrinterFault, PrinterStatus
from hardware.printer._text import printable
from hardware.printer._trials import answers_escpos, try_slip
from hardware.printer_profiles import ACCENTS, PROFILES, WIDTHS, Profile

__all__ = [
    "ACCENTS",
    "PROFILES",
    "WIDTHS",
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
    "Specimen",
    "answers_escpos",
    "candidate_ports",
    "port_warnings",
    "printable",
    "try_slip",
]
