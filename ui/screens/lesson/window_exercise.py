"""A page of the lesson that is read in the secret window. Any seat's button opens it, since nobody has a seat yet."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import LOOKS, Look, Seat
from ui.kit.layout import bar, column, sized
from ui.kit.screen import Shell
from ui.kit.widgets import SeatButton, label
from ui.play.glimpses import note_glimpses
from ui.play.legend import Legend
from ui.play.window import (
    Beads,
    ClosedWindow,
    Glimpse,
    Progress,
    SecretWindow,
    beside_window,
)
from ui.screens.lesson.exercise import ExerciseScreen, PageWays
from ui.session.lesson.pages import NEXT, ChapterRun, LessonPage
from ui.session.lesson.practice import ME


class WindowExerciseScreen(ExerciseScreen):
    def __init__(self, shell: Shell, run: ChapterRun, ways: PageWays) -> None:
        super().__init__(shell, run, ways)
        self._legend: Legend[Look] = Legend(shell.random, len(LOOKS), LOOKS)
        self._progress = Progress()
        self._reader: Seat = ME

    def _glimpses(self) -> Sequence[Glimpse]:
        page = self.shown
        return note_glimpses(page.view, page.secret) if page.secret else [self._legend.glimpse()]

    def seat_pressed(self, seat: Seat) -> None:
        if not self.showing:
            self.showing, self._reader = True, seat
            self.refresh()

    def seat_released(self, seat: Seat) -> None:
        if self.showing and seat == self._reader:
            self.showing, self._progress = False, self._progress.onward(len(self._glimpses()))
            self.refresh()

    def left(self) -> None:
        self.showing = False

    def body(self, page: LessonPage) -> Widget:
        glimpses, progress = self._glimpses(), self._progress
        read = progress.read >= (len(glimpses) if NEXT in page.right else 1)
        choices = self._legend.keys(self.reply if read else None) if page.keys else self.buttons(page, read)
        hold = bar(SeatButton(ME, say("Hold to look"), holds=True, size=17, kind="plain" if read else "primary"))
        side = column(self.words(page), sized(choices, height=118) if choices and page.keys else choices, hold)
        how = say("Cover this with your hand, then hold your button.")
        if progress.place:
            how = say("Hold again for part {part} of {parts}.", part=progress.place + 1, parts=len(glimpses))
        window = SecretWindow(glimpses[progress.place]) if self.showing else ClosedWindow(how, "sighting")
        caption = label(say("Here any seat’s button works, and so does Hold to look."), 18, align="center")
        return beside_window(side, caption, window, Beads(progress, len(glimpses)))
