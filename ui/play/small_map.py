"""The island at the size of a thumb, for the secret window."""

from collections.abc import Collection, Mapping

from engine.puzzle.island import Island
from engine.words import Content, Look, Seat
from ui.art.geometry import chart, fit_hexes
from ui.kit import paint
from ui.kit.lettering import mark
from ui.kit.paint import Box
from ui.kit.theme import CONTENT_COLOURS, GROUND, INK, MUTED, TERRAIN_COLOURS, WARNING, faded, style
from ui.play.window import Sketch

_STRUCK = (0.45, 0.13, 0.11, 1)


def small_map(
    island: Island,
    seat: Seat,
    lit: Collection[int] = (),
    contents: Mapping[int, Content | Look] | None = None,
    crossed: Collection[int] = (),
) -> Sketch:
    """The `lit` areas stand out, `contents` are drawn in place of numbers, and the `crossed` areas are struck out."""

    def draw(box: Box) -> None:
        seen = chart(island, style.side_for(seat))
        land = [seen.spots[area.number] for area in island.areas]
        pixel, radius = fit_hexes(land, seen.seat, box)
        for area, spot in zip(island.areas, land, strict=True):
            middle, content = pixel(spot), (contents or {}).get(area.number)
            bright = area.number in lit or content is not None
            ground = faded(TERRAIN_COLOURS[area.terrain], 1 if bright else 0.3)
            paint.hexagon(middle, radius * 0.95, seen.seat, ground)
            if bright:
                paint.hexagon(middle, radius * 0.95, seen.seat, INK, outline=1.5)
            if area.number in crossed:
                paint.hexagon(middle, radius * 0.95, seen.seat, _STRUCK)
                paint.line(
                    [(middle[0] + way * radius * 0.62, middle[1] + way * radius * 0.62) for way in (-1, 1)], 2, WARNING
                )
            if content:
                paint.hexagon(middle, radius * 0.85, seen.seat, faded(GROUND, 0.6))
                paint.icon(content, middle, radius * 1.3, CONTENT_COLOURS[content])
            else:
                mark(str(area.number), middle, radius * 0.85, INK if bright or area.number in crossed else MUTED)
        for ends in seen.mountains:
            paint.line(map(pixel, ends), 2.5, MUTED)

    return draw
