"""Welcomes a new player, and starts the lesson at whichever seat they are sitting."""

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import SEAT_NAMES, SEATS, Seat
from ui.kit.layout import column, row
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen
from ui.kit.theme import GOLD
from ui.kit.widgets import Prose, SeatButton


class WelcomeScreen(Screen):
    def build(self) -> Widget:
        text = Prose(
            Paragraph(say("Animals are hidden in the island’s 16 areas. One of them is a lost species."), 22),
            Paragraph(
                say("You ask questions, the device answers in secret, and you work out where it is."), 22, space=12
            ),
            Paragraph(say("Press the button at your seat, or tap your seat below."), 22, GOLD, True, space=22),
            align="center",
            panel=True,
        )
        seats = row(*(SeatButton(seat, SEAT_NAMES[seat]) for seat in SEATS), height=72)
        return self.page(
            say("Learn to play"), column(text, seats), self.shell.go.title, detail=say("About five minutes")
        )

    def seat_pressed(self, seat: Seat) -> None:
        self.shell.go.start_lesson(seat)
