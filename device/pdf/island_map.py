"""The island as one seat sees it, its compass and its key."""

from collections.abc import Sequence
from math import dist

from device.pdf.pen import Frame, Pen
from engine.puzzle.island import Island, Town
from engine.text import Text, say
from engine.words import ANIMALS, NAMES, SEAT_NAMES, TERRAINS, Seat, Terrain, shown_name
from ui.art.geometry import Point, chart, corners, turned

_SHADES: dict[Terrain, float] = {"hills": 1, "rainforest": 0.85, "swamp": 0.93}
_BEARINGS: dict[Seat, Point] = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
_TOWN_ROOM = 0.25
_TOUCHING = 1.8

MAP_KEY: list[tuple[str, Text]] = [
    *((terrain, NAMES[terrain]) for terrain in TERRAINS),
    ("mountain", say("Mountain")),
    ("boat", say("Boat route")),
]


def draw_island(pen: Pen, box: Frame, island: Island, seat: Seat, *, for_notes: bool) -> None:
    """`for_notes` gives each area four animals to cross out, in place of room for tokens."""
    seen = chart(island, seat)
    left, bottom, right, top = seen.bounds
    radius = min(box.width / (right - left + 2 * _TOWN_ROOM), box.height / (top - bottom + 2 * _TOWN_ROOM))

    def on_page(point: Point) -> Point:
        return _beside(box.middle, radius, point[0] - (left + right) / 2, point[1] - (bottom + top) / 2)

    spots = {key: on_page(point) for key, point in seen.spots.items()}
    for town in island.towns:
        for number in town.areas:
            if dist(spots[town.name], spots[number]) < _TOUCHING * radius:
                pen.line(spots[town.name], spots[number], radius * 0.07)
    for area in island.areas:
        pen.polygon(corners(spots[area.number], seat, radius), fill=_SHADES[area.terrain])
        (_note_area if for_notes else _board_area)(pen, spots[area.number], radius, area.number, area.terrain)
    for first, onward in island.along_coast.items():
        for second in onward:
            if first < second:
                crossing = _halfway(spots[first], spots[second])
                pen.disc(crossing, radius * 0.12, outline=0.15)
                pen.icon("boat", crossing, radius * 0.17)
    for start, end in seen.mountains:
        pen.line(on_page(start), on_page(end), radius * 0.12)
        peak = on_page(_halfway(start, end))
        pen.disc(peak, radius * 0.12, fill=0)
        pen.icon("mountain", _beside(peak, radius, 0, 0.02), radius * 0.16, grey=1, ground=0)
    for town in island.towns:
        _town(pen, spots[town.name], radius, town)


def draw_compass(pen: Pen, box: Frame, seat: Seat) -> None:
    """Each point is named in full, since its first letter differs between languages."""
    reach = box.height * 0.3
    for bearing, vector in _BEARINGS.items():
        x, y = turned(vector, seat)
        needle = [(x, y), ((x - y) / 5, (y + x) / 5), (0, 0), ((x + y) / 5, (y - x) / 5)]
        pen.polygon([_beside(box.middle, reach, *point) for point in needle], fill=bearing != "N", outline=0.2)
        label = box.middle[0] + x * (reach + 5.5), box.middle[1] + y * (reach + 2.2)
        pen.write(SEAT_NAMES[bearing], Frame.around(label, 10, 4), 2.8, centred=True)


def draw_key(pen: Pen, cells: Sequence[Frame], entries: Sequence[tuple[str, Text]]) -> None:
    """An icon and its meaning in each cell."""
    for cell, (icon, meaning) in zip(cells, entries, strict=False):
        size = min(cell.height * 0.85, 6)
        picture, words = cell.cut_left(size, 1.5)
        pen.icon(icon, picture.middle, size)
        pen.write(meaning, words.cut_left(words.width - 1)[0], 2.8)


def _board_area(pen: Pen, middle: Point, radius: float, number: int, terrain: Terrain) -> None:
    pen.write(str(number), Frame.around(_beside(middle, radius, 0, 0.3), radius, radius), radius * 0.5, centred=True)
    pen.icon(terrain, _beside(middle, radius, 0, -0.3), radius * 0.55, grey=0.35, ground=_SHADES[terrain])


def _note_area(pen: Pen, middle: Point, radius: float, number: int, terrain: Terrain) -> None:
    label = Frame.around(_beside(middle, radius, -0.15, 0.48), radius * 0.4, radius * 0.4)
    pen.write(str(number), label, radius * 0.3, centred=True)
    pen.icon(terrain, _beside(middle, radius, 0.2, 0.48), radius * 0.26, ground=_SHADES[terrain])
    # Grey, so that a pencil shows on top.
    for animal, offset in zip(ANIMALS, ((-0.27, 0.08), (0.27, 0.08), (-0.23, -0.38), (0.23, -0.38)), strict=True):
        pen.icon(animal, _beside(middle, radius, *offset), radius * 0.43, grey=0.45, ground=_SHADES[terrain])


def _town(pen: Pen, middle: Point, radius: float, town: Town) -> None:
    """Its areas are written out too, since a line can lead only to those that it touches."""
    pen.disc(middle, radius * 0.72, outline=0.4)
    pen.icon("town", _beside(middle, radius, 0, 0.42), radius * 0.38)
    name = Frame.around(_beside(middle, radius, 0, -0.04), radius * 1.25, radius * 0.5)
    pen.write(shown_name(town.name), name, radius * 0.21, centred=True)
    areas = Frame.around(_beside(middle, radius, 0, -0.43), radius * 0.85, radius * 0.27)
    pen.write(", ".join(map(str, town.areas)), areas, radius * 0.19, centred=True)


def _beside(point: Point, scale: float, x: float, y: float) -> Point:
    return point[0] + x * scale, point[1] + y * scale


def _halfway(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
