"""What a round of the seats' buttons or lights has shown. Nothing here needs Kivy.

A round maps each seat at the table to the seat whose pin turned out to be there, or to None.
"""

from collections.abc import Collection, Iterable, Mapping

from engine.text import Text, listed, say
from engine.words import SEAT_NAMES, SEATS, Seat
from ui.ports.self_test import Finding

Round = Mapping[Seat, Seat | None]


def button_findings(found: Round) -> list[Finding]:
    cure = say("Check both wires. A button goes between its pin and ground, and GPIO numbers are not header numbers.")
    dead = [seat for seat, pin_of in found.items() if pin_of is None]
    return _findings(found, Finding("fault", say("No press came from: {seats}.", seats=_names(dead)), cure))


def light_findings(found: Round) -> list[Finding]:
    cure = say("Check both wires. An LED’s long leg goes to the resistor, and a 5 V or 12 V lamp needs a transistor.")
    dead = [seat for seat, pin_of in found.items() if pin_of is None]
    return _findings(found, Finding("fault", say("No light came on at: {seats}.", seats=_names(dead)), cure))


def stuck_findings(seats: Collection[Seat]) -> list[Finding]:
    cause = say("Held down all the time: {seats}.", seats=_names(seats))
    cure = say("Free the button. Use a switch’s COM and NO tabs, or opposite corners if it has four legs.")
    return [Finding("fault", cause, cure)] if seats else []


def misplaced(found: Round) -> list[Seat]:
    return [seat for seat, pin_of in found.items() if pin_of not in (None, seat)]


def reassigned(pins: Mapping[Seat, int], found: Round) -> dict[Seat, int]:
    """Seats where nothing was found share the pins that are left, so that a mended wire can be assigned later."""
    moved = {seat: pins[pin_of] for seat, pin_of in found.items() if pin_of and pin_of in pins}
    kept = {seat: pin for seat, pin in pins.items() if seat not in moved and pin not in moved.values()}
    placed = moved | kept
    left = [pin for pin in pins.values() if pin not in placed.values()]
    placed |= zip((seat for seat in SEATS if seat not in placed), left, strict=False)
    return {seat: placed[seat] for seat in SEATS if seat in placed}


def _findings(found: Round, dead: Finding) -> list[Finding]:
    findings = []
    if right := [seat for seat, pin_of in found.items() if pin_of == seat]:
        findings.append(Finding("good", say("Working: {seats}.", seats=_names(right))))
    if wrong := misplaced(found):
        cure = say("Assign them in the self-test. No wire needs to move.")
        findings.append(Finding("fault", say("Wired as another seat: {seats}.", seats=_names(wrong)), cure))
    return findings + [dead] * (None in found.values())


def _names(seats: Iterable[Seat]) -> Text:
    return listed(SEAT_NAMES[seat] for seat in sorted(seats, key=SEATS.index))
