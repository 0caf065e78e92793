"""Something to read, cut into as many pages as the screen and the language need."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.layout import row, sized
from ui.kit.passages import Passage, Passages, fitting
from ui.kit.screen import Screen, Shell
from ui.kit.theme import GAP, TARGET, style, u
from ui.kit.widgets import Button, Tap

Chapter = tuple[Text, Sequence[Passage]]
Leaf = tuple[Text, list[Sequence[Passage]]]
"""One page: its title, and the passages in each of its columns."""


def leaves(chapters: Sequence[Chapter], size: Sequence[float]) -> Iterator[Leaf]:
    """Cut to fill a screen under its heading, in two columns if it is wide. A page is measured only when asked for."""
    width, height = size[0] - u(2 * GAP), size[1] - u(3 * GAP + TARGET + 2)
    across = 1 if style.portrait else 2
    for title, passages in chapters:
        while passages:
            columns: list[Sequence[Passage]] = []
            for place in range(across):
                count = len(fitting(passages, (width - u(GAP) * (across - 1)) / across, height))
                if count == len(passages):  # share them out, so that no column stands empty
                    count = ceil(count / (across - place))
                columns.append(passages[:count])
                passages = passages[count:]
            yield title, columns


class Reader(Screen):
    def __init__(self, shell: Shell, chapters: Sequence[Chapter], back: Tap | None) -> None:
        super().__init__(shell)
        self._chapters, self._back, self.page_number = chapters, back, self.state(0)

    def tools(self) -> Sequence[Widget | None]:
        """Any further buttons for the heading."""
        return ()

    def build(self) -> Widget:
        so_far = list(islice(leaves(self._chapters, self.shell.size), self.page_number.value + 2))
        number = min(self.page_number.value, len(so_far) - 1)
        title, columns = so_far[number]
        previous = Button(say("Previous"), self.page_number.setting(number - 1), icon="up", bare=True)
        onward = Button(say("Done"), self._back, kind="primary", size=17)
        if number + 1 < len(so_far):
            onward = Button(say("Next"), self.page_number.setting(number + 1), kind="primary", size=17)
        corner = *self.tools(), sized(previous, width=52) if number else None, sized(onward, width=92)
        return self.page(title, row(*map(Passages, columns)), self._back, *corner)
