"""Small pieces that several of the workshop's screens use."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.layout import bar, column, pager, pages_of, sized
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen, Shell
from ui.kit.theme import GOLD, INK, TARGET, Rgba
from ui.kit.widgets import Button, Prose, Tap, label

_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


def prompt(text: Text, height: float = 44, colour: Rgba = INK) -> Widget:
    """The line that says what to do next."""
    return sized(label(text, 17, colour), height=height)


def square(text: Text, tap: Tap | None, icon: str) -> Widget:
    return sized(Button(text, tap, icon=icon, bare=True), width=TARGET + 2)


def done_button(tap: Tap | None) -> Widget:
    return sized(Button(say("Done"), tap, kind="primary"), width=116)


def stepper(shown: Text | str, value: int, allowed: range, choose: Callable[[int], object]) -> Widget:
    return bar(
        square(say("Fewer"), partial(choose, value - 1) if value > allowed.start else None, "minus"),
        label(shown, 20, GOLD, bold=True, align="center"),
        square(say("More"), partial(choose, value + 1) if value + 1 < allowed.stop else None, "plus"),
    )


def grouped(number: int) -> Text | int:
    if number < 1000:
        return number
    # Translators: a large number, such as 50,997. Change only the separator.
    return say("{thousands},{units}", thousands=grouped(number // 1000), units=f"{number % 1000:03}")


class Reading(Screen):
    """Any number of lines, a few to a page."""

    def __init__(self, shell: Shell, title: Text | str, lines: Sequence[Text], back: Tap) -> None:
        super().__init__(shell)
        self._title, self._pages, self._back, self._page = title, pages_of(lines, 4), back, self.state(0)

    def build(self) -> Widget:
        lines = (Paragraph(line, 19, space=14) for line in self._pages[self._page.value])
        turn = pager(self._page.value, len(self._pages), self._page.set)
        body = column(Prose(*lines, top=True, panel=True), turn if len(self._pages) > 1 else None)
        return self.page(self._title, body, self._back)


class Ponderer(Generic[_Question, _Answer]):
    """Works out one answer at a time off the UI thread, so quick tapping never piles up work."""

    def __init__(self, shell: Shell, think: Callable[[_Question], _Answer]) -> None:
        self._shell, self._think = shell, think
        self._known: tuple[_Question, _Answer] | None = None
        self._asker: Screen | None = None
        self._busy = False

    def answer(self, question: _Question, asker: Screen) -> _Answer | None:
        """None while it is being worked out. `asker` is then refreshed, and asks again."""
        if self._known and self._known[0] == question:
            return self._known[1]
        self._asker = asker
        if not self._busy:
            self._busy = True
            self._shell.work(partial(self._think, question), partial(self._learn, question))
        return None

    def _learn(self, question: _Question, answer: _Answer) -> None:
        self._known, self._busy = (question, answer), False
        if self._asker:
            self._asker.refresh()
