"""One seat's note sheet, with the island turned the way that seat sees the board."""

from device.pdf.island_map import MAP_KEY, draw_compass, draw_island, draw_key
from device.pdf.pen import Frame, Pen
from engine.puzzle.island import Island
from engine.puzzle.sentences import standing_rules
from engine.text import Text, say
from engine.words import AREAS, SEAT_NAMES, TOPICS, Seat, shown_name

_SURVEYS = 14
_HEADING = 6
_SHADE = 0.9


def draw_note_sheet(pen: Pen, page: Frame, island: Island, seat: Seat) -> None:
    head, page = page.cut_top(10)
    whose, name = head.cut_left(head.width * 0.45, 4)
    pen.write(say("Note sheet: {seat}", seat=SEAT_NAMES[seat]), whose, 6)
    pen.write(shown_name(island.name), name, 4.5)

    upper, lower = page.cut_top(page.height - 112)
    land, side = upper.cut_left(upper.width - 50, 2)
    draw_island(pen, land, island, seat, for_notes=True)
    compass, side = side.cut_top(24)
    draw_compass(pen, compass, seat)
    key, rules = side.cut_top(28)
    draw_key(pen, key.inset(1).rows(len(MAP_KEY)), MAP_KEY)
    standing = list(standing_rules(island.switches).items())
    draw_key(pen, rules.inset(1).rows(len(standing)), standing)

    species, lower = lower.cut_top(12)
    label, room = species.cut_top(10)[0].cut_left(32)
    _label(pen, label, say("The lost species’ rule"))
    pen.frame(room)
    surveys, clues = lower.cut_left(lower.width * 0.45, 3)
    _surveys(pen, surveys)
    research, clues = clues.cut_top(_HEADING + (clues.height - 2 * _HEADING - 9) * 6 / 8)
    conferences, bonuses = clues.cut_top(clues.height - 9)
    _clues(pen, research, say("Research"), TOPICS)
    _clues(pen, conferences, say("Conferences"), ("1", "2"))
    _bonuses(pen, bonuses.cut_top(2)[1])


def _label(pen: Pen, box: Frame, text: Text | str) -> None:
    pen.frame(box, fill=_SHADE)
    pen.write(text, box.inset(0.7), 3, centred=True)


def _surveys(pen: Pen, box: Frame) -> None:
    heading, box = box.cut_top(_HEADING)
    for row in (heading, *box.rows(_SURVEYS)):
        areas, rest = row.cut_left(row.width * 0.54)
        titles = (say("Areas surveyed"), say("Looked for"), say("Answer"))
        for cell, title in zip((areas, *rest.columns(2)), titles, strict=True):
            if row is heading:
                _label(pen, cell, title)
            else:
                pen.frame(cell)


def _clues(pen: Pen, box: Frame, title: Text, names: tuple[str, ...]) -> None:
    heading, box = box.cut_top(_HEADING)
    _label(pen, heading, title)
    for name, row in zip(names, box.rows(len(names)), strict=True):
        label, room = row.cut_left(7)
        _label(pen, label, name)
        pen.frame(room)


def _bonuses(pen: Pen, box: Frame) -> None:
    """The areas in which this seat was first to be right, to circle."""
    label, numbers = box.cut_left(20)
    _label(pen, label, say("Leader bonuses"))
    pen.frame(numbers)
    for area, cell in zip(AREAS, numbers.inset(0.5).columns(len(AREAS)), strict=True):
        pen.write(str(area), cell, 2.6, centred=True)
