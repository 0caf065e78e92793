"""The buttons that choose which content a tap on the sheet marks."""

from engine.words import NAMES, Content
from ui.kit import paint
from ui.kit.theme import CONTENT_COLOURS, Rgba, u
from ui.kit.widgets import Button, Tap


class PenButton(Button):
    """Only the content's picture, in the colour that it has on the sheet."""

    def __init__(self, content: Content, tap: Tap, chosen: bool) -> None:
        super().__init__(NAMES[content], tap, chosen=chosen, colour=CONTENT_COLOURS[content])
        self._content = content

    def _paint_face(self, ink: Rgba, accent: Rgba, quiet: Rgba) -> None:
        paint.icon(self._content, self.center, u(36), accent)
