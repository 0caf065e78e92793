"""The island with what is still possible in each area, for a seat that plays with the notebook."""

from collections.abc import Mapping, Sequence
from functools import partial

from kivy.uix.widget import Widget

from engine.game.view import Note, View
from engine.text import say
from engine.words import CONTENTS, NAMES, Content
from ui.kit import paint
from ui.kit.island_map import IslandMap
from ui.kit.layout import bar, blank, column, sized, split
from ui.kit.lettering import Paragraph, mark
from ui.kit.passages import Passage, Passages
from ui.kit.state import State
from ui.kit.theme import CONTENT_COLOURS, GROUND, INK, faded, style
from ui.screens.seat.secret import PrivateScreen

_SIDE = 346
_PLACES = ((-0.46, 0.06), (0, 0.06), (0.46, 0.06), (-0.4, -0.42), (0, -0.48), (0.4, -0.42))
Possible = Mapping[int, frozenset[Content]]


class NotebookScreen(PrivateScreen):
    def __init__(self, origin: PrivateScreen) -> None:
        super().__init__(origin.shell, origin.game)
        self._back, self.holds_the_screen = origin.show, origin.holds_the_screen
        self._possible: State[Possible] = self.state({})

    @property
    def has_secret(self) -> bool:
        return bool(self._possible.value)

    def discloses(self) -> Sequence[Note]:
        return self.view.notes

    def entered(self) -> None:
        self.shell.work(partial(_work_out, self.view), self._possible.set)

    def build(self) -> Widget:
        closed = self.closed_window(None if self._possible.value else say("Thinking…"), "island")
        window = sized(NotebookMap(self.view, self._possible.value) if self.showing else closed, _SIDE, _SIDE)
        key = [Passage((Paragraph(say("Each area shows what it may still hold."), 18),), "island")]
        key += [Passage((Paragraph(NAMES[content], 18),), content, CONTENT_COLOURS[content]) for content in CONTENTS]
        panel = column(window, blank(), bar(self.hold_button()))
        return self.page(say("{seat}’s notebook", seat=self.name), split(Passages(key), panel, 410), self._back)


class NotebookMap(IslandMap):
    """Each content keeps its own place in the hex, as on a paper note sheet."""

    def __init__(self, view: View, possible: Possible) -> None:
        certain = {area: next(iter(contents)) for area, contents in possible.items() if len(contents) == 1}
        super().__init__(view.island, view.seat, contents=certain)
        self.possible = possible

    def paint(self) -> None:
        super().paint()
        paint.rounded(self.box, style.accent, outline=2)

    def paint_mountains(self) -> None:
        """Plain lines, since peaks would be lost among the animals."""
        for ends in self.chart.mountains:
            paint.line(map(self.pixel, ends), 3.5, INK)

    def paint_area(self, area: int) -> None:
        paint.hexagon(self.middle(area), self.radius * 0.88, self.chart.seat, faded(GROUND, 0.6))
        if area in self.contents:
            super().paint_area(area)
            return
        mark(str(area), self.middle(area, up=0.52), self.radius * 0.38)
        for content, place in zip(CONTENTS, _PLACES, strict=True):
            if content in self.possible[area]:
                paint.icon(content, self.middle(area, *place), self.radius * 0.46, CONTENT_COLOURS[content])


def _work_out(view: View) -> Possible:
    from engine.deduction.notebook import notebook

    return notebook(view).possible
