"""The workshop's first screen."""

from kivy.uix.widget import Widget

from engine.text import say
from ui.kit.layout import blank, column, grid
from ui.kit.screen import Screen
from ui.kit.theme import style
from ui.kit.widgets import Button
from ui.screens.workshop.kinds import KINDS
from ui.screens.workshop.parts import prompt
from ui.screens.workshop.shelf import ShelfScreen


class WorkshopScreen(Screen):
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
            for kind in KINDS.values()
        ]
        body = column(
            prompt(say("Teach the device what is in your box, or invent something new. Choose where to start.")),
            grid(doors, 1 if style.portrait else 2, 132),
            blank(),
        )
        return self.page(say("Workshop"), body, self.shell.go.title)
