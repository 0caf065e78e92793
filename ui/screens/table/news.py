"""Holds the table up for what it must not miss: the leader's phases, reveals, and a rival's moves."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from kivy.uix.widget import Widget

from engine.game.view import Announcement
from engine.text import say
from engine.words import Seat, shown_name
from ui.kit.clue_picture import CluePicture
from ui.kit.layout import bar, column, split
from ui.kit.passages import Passages
from ui.kit.screen import Shell
from ui.kit.widgets import Button, Painted
from ui.play.game_screen import GameScreen, board_map
from ui.play.passages import announced
from ui.play.printing import conference_slip
from ui.play.seats import unread_row
from ui.play.strips import track_ahead
from ui.screens.table.find import FindEmblem
from ui.screens.table.verdict import verdict_row
from ui.session.access import PublicGame

_TO_NOTE_DOWN = ("sighting", "conference", "found")
_FIND_SECONDS = 1.8


class NewsScreen(GameScreen):
    """One page of the unheard `lines`. What players note down has a page of its own, which only Continue turns.

    A page that is too long runs on to another screen, which starts after the passages that were `read`.
    """

    def __init__(self, shell: Shell, game: PublicGame, lines: Sequence[Announcement], read: int = 0) -> None:
        super().__init__(shell, game)
        self._news, self._read = lines, read
        self._skipped = len(list(takewhile(self._goes_without_saying, lines[:-1])))
        lines = lines[self._skipped :]
        routine = list(takewhile(lambda line: line.kind not in (*_TO_NOTE_DOWN, "token"), lines))
        self._lines, self._routine = routine or lines[:1], bool(routine)
        self._end = len(self.view.log) - len(game.unheard()) + self._skipped + len(self._lines)
        self._risen, self._slip = 0.0, None
        if lines[0].conference:
            self._slip = conference_slip(self, game, lines[0].conference)

    def _goes_without_saying(self, line: Announcement) -> bool:
        """What the table has itself just entered, and leaves nothing to move."""
        by_a_rival = line.seat and self.view.player(line.seat).rival
        placed = line.asked is None or line.asked.action == "sightings"
        return line.kind == "token" or (line.kind == "move" and placed and not line.chores and not by_a_rival)

    def build(self) -> Widget:
        view, first = self.view.after(self._end), self._lines[0]
        title = say("What has happened") if view.solo else say("For the whole table")
        picture: Painted | None = None
        size = 19 if self._routine or len(first.chores) > 3 else 21
        passages = [part for line in self._lines for part in announced(view, line, size).parts()]
        if first.kind == "conference":
            picture = CluePicture(first.facts[0], view.island)
            passages = [replace(passages[0], picture=None)]
        elif first.kind == "found" and first.seat:
            title, picture = shown_name(view.species.name), FindEmblem(self.colours[first.seat], lambda: self._risen)
        route, mover = next(((line.route, line.seat) for line in self._lines if line.route), ((), None))
        marked = {reveal.area for line in self._lines for reveal in line.reveals}
        self._picture = picture or board_map(view, route=route, mover=mover, marked=marked)
        self._passages = Passages(passages[self._read :])
        onward = Button(say("Continue"), self._carry_on, kind="primary")
        printer = self._slip.button(say("Print")) if self._slip else None
        verdict = verdict_row(self._lines, self.colours, 84 if len(first.chores) < 5 else 52)
        above = () if self._read else (track_ahead(view), verdict)
        panel = column(unread_row(self.game), *above, self._passages, bar(printer, onward))
        return self.page(title, split(self._picture, panel, 380))

    def entered(self) -> None:
        if self._lines[0].kind == "found" and not self._risen:
            self.shell.animate(_FIND_SECONDS, self._rise)

    def _rise(self, progress: float) -> None:
        self._risen = progress
        self._picture.repaint()

    def seat_pressed(self, seat: Seat) -> None:
        """The seat to move can turn a page of routine by its button, so that it need not reach for the screen."""
        view = self.view
        if seat != view.board.to_move or seat not in view.humans or self.game.has_unread(seat):
            super().seat_pressed(seat)
        elif not self._routine:
            self.shell.remark(say("When everyone has read this, tap Continue."))
        else:
            self._carry_on(seat)

    def _carry_on(self, seat: Seat | None = None) -> None:
        if self._passages.count < len(self._passages.passages):
            NewsScreen(self.shell, self.game, self._news, self._read + self._passages.count).show()
        else:
            self.game.hear(self._skipped + len(self._lines))
            self.shell.go.carry_on(seat)
