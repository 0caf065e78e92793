"""The check of the printer, and the test slip."""

from gettext import NullTranslations
from pathlib import Path

from device.checks import STOP_THE_GAME, denied
from device.printer_profile import profile_of
from engine.text import say
from hardware.printer import (
    Columns,
    Fold,
    Line,
    Picture,
    PortWarningKind,
    Printer,
    PrinterStatus,
    Rule,
    Slip,
    port_warnings,
)
from ui.ports.self_test import Finding
from ui.ports.settings import Settings

ACCENTED = "äöüß éèàçœ áñ¿"

_LONGEST_PORT = 30
_PACE_LINES = 12  # half as much again as a buffer holds, even on narrow paper
_FREE_THE_PORT = "sudo systemd/install.sh --printer"


def printer_findings(printer: Printer | None, port: str, root: Path, name: str = "") -> list[Finding]:
    """`name` is what to call the port, where there is no room for its path."""
    if printer is None:
        return [Finding("note", say("No printer is set up."), say("Secrets are shown on the screen instead."))]
    if printer.looking:
        state = Finding("note", say("Looking for the printer…"))
    else:
        state = printer_state(printer.status, name or port, printer.fault.group if printer.fault else None)
    return [state, *(_warning(warning.kind, name or port) for warning in port_warnings(port, root))]


def trial_slip(settings: Settings, language: NullTranslations) -> Slip:
    """Uses all that a game's slips do: each style, accents, the full width, a picture and a fold.

    A printer that cannot keep pace loses some of the numbered lines. The picture comes before that can happen, since
    a printer that loses part of a picture may take all that follows for dots.
    """
    from PIL import Image, ImageDraw

    profile = profile_of(settings)
    picture = Image.new("1", (240, 40), 1)
    for middle in range(24, 240, 48):
        ImageDraw.Draw(picture).regular_polygon((middle, 20, 23), 6, outline=0, width=3)
    return (
        Picture(picture),
        Line(say("Test slip").render(language), "title", True),
        Columns(settings.printer_profile, f"{settings.printer_baud} baud"),
        Rule(),
        Line(ACCENTED, "bold"),
        *(
            Line(f"{number:02}".ljust(profile.columns - 2, "=") + f"{number:02}")
            for number in range(1, _PACE_LINES + 1)
        ),
        Fold(say("fold here").render(language)),
        Line(say("This is the last line.").render(language), "bold"),
    )


def short_port(port: str) -> str:
    """A USB adapter's name is one long word, whose two ends tell it from another."""
    name = port.removeprefix("/dev/serial/by-id/")
    return f"{name[:14]}…{name[-15:]}" if len(name) > _LONGEST_PORT else name


def printer_state(status: PrinterStatus, port: str, group: str | None) -> Finding:
    match status:
        case PrinterStatus.READY:
            return Finding("good", say("The printer answers, and has paper."))
        case PrinterStatus.PAPER_LOW:
            return Finding("note", say("The paper is running low."), say("Have a new roll ready."))
        case PrinterStatus.UNKNOWN:
            return Finding(
                "note",
                say("The port is open, but the printer does not answer."),
                say("That is normal with its TX wire left off. A test slip shows whether it works."),
            )
        case PrinterStatus.PAPER_OUT:
            cure = say("Switch it off, load a roll, and switch it on again.")
            return Finding("fault", say("The printer is out of paper."), cure)
        case PrinterStatus.LID_OPEN:
            return Finding("fault", say("The printer’s lid is open."), say("Press it shut until it clicks."))
        case PrinterStatus.DENIED:
            return denied(port, group)
        case PrinterStatus.BUSY:
            cure = say("Stop that program. To stop the game itself, run: {command}", command=STOP_THE_GAME)
            return Finding("fault", say("Another program is using {port}.", port=port), cure)
        case PrinterStatus.STALLED:
            cure = say("Check its lid, its cable and its power supply, then switch it off and on.")
            return Finding("fault", say("The printer has stopped."), cure)
        case PrinterStatus.MISSING:
            cure = say(
                "Plug it in and switch it on. For the Pi’s header, first run: {command}",
                command=_FREE_THE_PORT,
            )
            return Finding("fault", say("There is no printer at {port}.", port=port), cure)


def _warning(kind: PortWarningKind, port: str) -> Finding:
    if kind == PortWarningKind.SERIAL_CONSOLE:
        cause = say("The system’s console is on this port, so boot messages would be printed.")
        return Finding("fault", cause, say("Run this, then restart: {command}", command=_FREE_THE_PORT))
    if kind == PortWarningKind.DEBUG_UART:
        cause, better = say("On this Pi, {port} is the debug socket.", port=port), "/dev/ttyAMA0"
    else:
        cause, better = say("On this Pi, {port} is Bluetooth.", port=port), "/dev/serial0"
    return Finding("fault", cause, say("Choose the port {port}.", port=better))
