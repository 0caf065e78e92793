"""What lies over every screen."""

from engine.text import Text
from ui.kit import paint
from ui.kit.lettering import Paragraph
from ui.kit.theme import GAP, GROUND, INK, faded, style, u
from ui.kit.widgets import Painted


class Overlay(Painted):
    """A passing remark over the heading, and the dark of an idle screen."""

    remark: Text | None = None
    dark = False

    def paint(self) -> None:
        if self.remark:
            # Clear of the heading's buttons: between them where there is room, and otherwise under them.
            left, right, down = (GAP, GAP, 64) if style.portrait else (68, 132, GAP)
            box = self.x + u(left), self.top - u(down + 54), self.width - u(left + right), u(54)
            paint.rounded(box, INK)
            self.write(
                [Paragraph(self.remark, 18, GROUND, True)], (box[0] + u(10), box[1], box[2] - u(20), box[3]), "center"
            )
        if self.dark:
            paint.fill(self.box, faded(GROUND, 0.8))
