"""The workshop's first screen."""

from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from engine.text import say
from ui.kit.layout import blank, column, grid
from ui.kit.theme import style
from ui.kit.widgets import Button
from ui.screen import Screen
from ui.workshop.kinds import KINDS
from ui.workshop.parts import prompt
from ui.workshop.shelf import ShelfScreen

if TYPE_CHECKING:
    from ui.shell import Shell


def show_workshop(shell: "Shell") -> None:
    _WorkshopScreen(shell).show()


class _WorkshopScreen(Screen):
    def build(self) -> Widget:
        doors = [
            Button(
                kind.title,
                ShelfScreen(self.shell, kind, self.show).show,
                icon=kind.icon,
                detail=kind.purpose,
                stacked=True,
                size=23,
            )
            for kind in KINDS
        ]
        body = column(
            prompt(say("Teach the device what is in your box, or invent something new. Choose where to start.")),
            grid(doors, 1 if style.portrait else 2, 132),
            blank(),
        )
        return self.page(say("Workshop"), body, self.shell.to_title)
