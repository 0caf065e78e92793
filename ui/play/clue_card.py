"""A clue's picture beside its sentence."""

from engine.game.view import View
from engine.text import Text
from ui.art.clue_shapes import Pictured
from ui.kit import paint
from ui.kit.clue_picture import paint_clue
from ui.kit.lettering import Paragraph
from ui.kit.theme import PANEL, u
from ui.kit.widgets import Painted


class ClueCard(Painted):
    def __init__(self, view: View, picture: Pictured, text: Text) -> None:
        super().__init__()
        self._view, self._picture, self._text = view, picture, text

    def paint(self) -> None:
        paint.rounded(self.box, PANEL)
        x, y, width, height = self.inside(4, 4)
        wide, high = min(height * 1.1, width * 0.4), min(height, width * 0.45)
        paint_clue(self._picture, self._view.island, self._view.seat, (x, self.center_y - high / 2, wide, high))
        self.write([Paragraph(self._text, 18)], (x + wide + u(8), y, width - wide - u(10), height))
