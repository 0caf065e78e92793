"""The lesson's list of chapters, and the way from one page or chapter to the next."""

from dataclasses import replace
from functools import partial

from kivy.uix.widget import Widget

from engine.text import joined, say
from ui.kit.dialogs import Dialog, Option, Waiting
from ui.kit.layout import grid
from ui.kit.screen import Screen, Shell
from ui.kit.theme import style
from ui.kit.widgets import Button
from ui.screens.lesson.exercise import ExerciseScreen, PageWays
from ui.screens.lesson.window_exercise import WindowExerciseScreen
from ui.session.lesson.chapters import CHAPTERS
from ui.session.lesson.pages import ChapterRun


class ContentsScreen(Screen):
    """`done` has the places of the chapters that are ticked. It outlives the screen, but not the power."""

    def __init__(self, shell: Shell, done: set[int]) -> None:
        super().__init__(shell)
        self._done = done

    def build(self) -> Widget:
        due = self._next_after(-1)
        buttons = [
            Button(
                joined([place + 1, chapter.title], ". "),
                partial(self._open, place),
                icon="tick" if place in self._done else chapter.icon,
                detail=say("Done") if place in self._done else "",
                kind="primary" if place == due else "plain",
            )
            for place, chapter in enumerate(CHAPTERS)
        ]
        buttons.append(replace(self._first_game(due), icon="next").button())
        body = grid(buttons, 1 if style.portrait else 2)
        return self.page(say("Learn to play"), body, self.shell.go.title, detail=say("Short chapters, in any order"))

    def _first_game(self, due: int | None) -> Option:
        return Option(say("Play a first game alone"), self.shell.go.play_alone, "primary" if due is None else "plain")

    def _next_after(self, place: int) -> int | None:
        """The next chapter without a tick, going round."""
        onward = (*range(place + 1, len(CHAPTERS)), *range(place + 1))
        return next((other for other in onward if other not in self._done), None)

    def _open(self, place: int) -> None:
        Waiting(self.shell, say("Hiding the animals…")).show()
        self.shell.work(partial(ChapterRun, CHAPTERS[place].pages), partial(self._show_page, place))

    def _show_page(self, place: int, run: ChapterRun) -> None:
        if run.page is None:
            self._finish(place)
            return
        ways = PageWays(CHAPTERS[place].title, partial(self._show_page, place, run), self.show)
        (WindowExerciseScreen if run.page.secret or run.page.keys else ExerciseScreen)(self.shell, run, ways).show()

    def _finish(self, place: int) -> None:
        self._done.add(place)
        options, due = [Option(say("All chapters"), self.show)], self._next_after(place)
        lines = [say("Chapters done: {done} of {all}", done=len(self._done), all=len(CHAPTERS))]
        if due is None:
            lines.append(say("You are ready for a table. Or try a game alone first, with hints at hand."))
        else:
            options.append(Option(say("Next chapter"), partial(self._open, due), "primary", CHAPTERS[due].title))
        if due is None or place == len(CHAPTERS) - 1:
            options.append(self._first_game(due))
        Dialog(self.shell, say("Well done!"), lines, *options).show()
