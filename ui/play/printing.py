"""The button that prints something for the whole table."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.layout import sized
from ui.kit.screen import Screen
from ui.kit.widgets import Button
from ui.session.access import PublicGame


class PublicSlip:
    """A slip that a screen offers. It comes out once for each visit to that screen, however often it is tapped for.

    `what` tells it from the game's other slips. `send` takes a language and gives the printer's job.
    """

    def __init__(self, screen: Screen, game: PublicGame, what: str, send: Callable[[str], int]) -> None:
        self._host, self._game, self._what, self._send = screen.shell.host, game, what, send
        self._asked = screen.state(False)

    def button(self, text: Text, width: float | None = None) -> Widget | None:
        """None if there is no printer. With a `width` it fits a heading."""
        if not self._host.paper.fitted:
            return None
        state, tap, icon = self._game.slip_state(self._what), None, "printer"
        if state == "printing":
            return sized(Button(say("Printing…"), None, size=13 if width else 17), width=width)
        if state == "printed" and self._asked.value:
            text, icon = say("Printed"), "tick"
        else:
            tap = self._print
        return sized(Button(text, tap, icon=icon, stacked=bool(width), size=13 if width else 17), width=width)

    def _print(self) -> None:
        self._game.print_once(self._what, partial(self._send, self._host.settings.language))
        self._asked.set(True)


def conference_slip(screen: Screen, game: PublicGame, number: int) -> PublicSlip:
    paper = screen.shell.host.paper
    return PublicSlip(
        screen, game, f"conference {number}", lambda language: paper.conference(game.view, number, language)
    )
