"""An island too small for numbers, on which some areas are picked out."""

from collections.abc import Collection

from engine.puzzle.island import Island
from engine.words import Seat
from ui.art.geometry import bounds, chart
from ui.kit import paint
from ui.kit.paint import Box
from ui.kit.theme import EDGE, Rgba, style


def paint_tiny_island(island: Island, seat: Seat | None, areas: Collection[int], colour: Rgba, box: Box) -> None:
    seen = chart(island, style.side_for(seat))
    middles = {area.number: seen.spots[area.number] for area in island.areas}
    left, bottom, right, top = bounds(middles.values())
    radius = min(box[2] / (right - left + 2), box[3] / (top - bottom + 2))
    x, y = box[0] + (box[2] - (left + right) * radius) / 2, box[1] + (box[3] - (bottom + top) * radius) / 2
    for area, (across, up) in middles.items():
        at = x + across * radius, y + up * radius
        paint.hexagon(at, radius * 0.95, seen.seat, colour if area in areas else EDGE)
