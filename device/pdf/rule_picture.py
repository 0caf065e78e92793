"""The picture of a standing rule, in greys."""

from typing import assert_never

from device.pdf.frame import Frame
from device.pdf.pen import Pen
from engine.puzzle.island import Island
from engine.words import Content
from ui.art.clue_shapes import Glyph, Hexagon, Inscription, Plate, Rod, clue_shapes
from ui.art.geometry import corners

_GROUNDS = {"lit ground": 0.88, "banned ground": 0.88}


def draw_rule_picture(pen: Pen, box: Frame, content: Content, island: Island) -> None:
    hexes: list[Hexagon] = []
    shapes = clue_shapes(content, island, "S", box)
    strikes = {shape.start for shape in shapes if isinstance(shape, Rod) and shape.tone == "banned"}
    for shape in shapes:
        match shape:
            case Plate() | Glyph("peak"):
                pass  # the paper is the sea, and a mountain is a black bar, as on the board
            case Hexagon(middle, radius, tone, rim):
                if not rim:
                    # A small hex inside another only clears the ground for an icon.
                    edge = 0 if any(each.middle == middle for each in hexes) else 0.2
                    pen.polygon(corners(middle, "S", radius), fill=_GROUNDS.get(tone, 1), outline=edge)
                    hexes.append(shape)
            case Glyph(icon, middle, size):
                under = next((each.tone for each in hexes if each.middle == middle), "")
                pen.icon(icon, middle, size, ground=_GROUNDS.get(under, 1))
            case Rod(start, end, width, tone):
                halo = tone == "ground" and start in strikes
                pen.line(start, end, width, grey=1 if halo else 0.45 if tone == "lit" else 0)
            case Inscription(text, middle, size):
                pen.write(text, Frame.around(middle, 3 * size, 1.3 * size), size * 0.85, centred=True)
            case _:
                assert_never(shape)
