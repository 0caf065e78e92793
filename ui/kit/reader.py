"""Something to read, cut into as many pages as the screen and the language need."""

from collections.abc import Iterator, Sequence

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.layout import column, pager, sized
from ui.kit.passages import Passage, Passages, fitting
from ui.kit.screen import Screen, Shell
from ui.kit.theme import GAP, TARGET, u
from ui.kit.widgets import Button, Tap

Chapter = tuple[Text, Sequence[Passage]]


class Reader(Screen):
    def __init__(self, shell: Shell, chapters: Sequence[Chapter], back: Tap | None) -> None:
        super().__init__(shell)
        self._chapters, self._back, self.page_number = chapters, back, self.state(0)

    def pages(self) -> Iterator[Chapter]:
        width, height = self.shell.size[0] - u(2 * GAP), self.shell.size[1] - u(4 * GAP + 2 * (TARGET + 2))
        for title, passages in self._chapters:
            while passages:
                count = len(fitting(passages, width, height))
                yield title, passages[:count]
                passages = passages[count:]

    def build(self) -> Widget:
        pages = list(self.pages())
        number = min(self.page_number.value, len(pages) - 1)
        title, passages = pages[number]
        turning = pager(number, len(pages), self.page_number.set) if len(pages) > 1 else None
        done = sized(Button(say("Done"), self._back, kind="primary"), width=104) if number + 1 == len(pages) else None
        return self.page(title, column(Passages(passages), turning), self._back, done)
