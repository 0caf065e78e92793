"""Hints, and why an attempt to locate could not have been right."""

from collections.abc import Sequence
from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import AskHint
from engine.game.refusals import refusal
from engine.game.view import Note, View
from engine.puzzle.rules import Guessed
from engine.text import Text, say
from ui.kit.layout import bar, column, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.state import State
from ui.kit.theme import MUTED
from ui.kit.widgets import Button, Tap, label
from ui.screens.seat.secret import PrivateScreen


def why_not_button(origin: PrivateScreen, note: Note | None) -> Widget | None:
    if note is None or not any(isinstance(fact, Guessed) and not fact.right for fact in note.facts):
        return None
    return sized(Button(say("Why not?"), lambda: HintScreen(origin, note).show(), size=16), width=110)


class HintScreen(PrivateScreen):
    """Whether there is a hint at all is part of the secret. The table is told when its owner first looks."""

    window_height = 260  # a proof can run to seven clues

    def __init__(self, origin: PrivateScreen, attempt: Note | None = None) -> None:
        super().__init__(origin.shell, origin.game)
        self._back, self._attempt, self.holds_the_screen = origin.show, attempt, origin.holds_the_screen
        self._lines: State[Sequence[Text]] = self.state(())
        self._skip = 0

    @property
    def has_secret(self) -> bool:
        return bool(self._lines.value)

    def discloses(self) -> Sequence[Note]:
        return self.view.notes

    def before_showing(self, then: Tap) -> None:
        view, see = self.view, partial(super().before_showing, then)
        if refusal(view, AskHint(self.me)):
            see()
        else:
            self.game.make(AskHint(self.me), view.turn, see)

    def entered(self) -> None:
        if not self._lines.value:
            self.shell.work(partial(_think, self.view, self._attempt, self._skip), self._lines.set)

    def build(self) -> Widget:
        secret = [Paragraph(line, 20, bold=True) for line in self._lines.value[:1]]
        secret += [Paragraph(line, 17, MUTED, space=4) for line in self._lines.value[1:]]
        another = Button(say("Another"), self._another if self._lines.value else None, icon="hint", size=17)
        panel = column(
            label(say("The table is told that you took a hint, but not what it was."), 18, MUTED, align="center"),
            self.window(secret, None if self._lines.value else say("Thinking…"), "hint"),
            bar(self.hold_button(), None if self._attempt else another),
        )
        return self.page(say("A hint for {seat}", seat=self.name), split(self.island(), panel, 390), self._back)

    def _another(self) -> None:
        self._skip += 1
        self._lines.set(())
        self.entered()


def _think(view: View, attempt: Note | None, skip: int) -> Sequence[Text]:
    from engine.deduction.hints import hint, ruled_out

    if found := ruled_out(view, attempt) if attempt else hint(view, skip):
        return (found.text, *found.clues)
    if attempt:
        return [say("Nothing that you knew had ruled it out. It was a fair guess.")]
    return [say("Nothing more follows from your clues yet.")]
