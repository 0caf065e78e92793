"""Welcomes a new player, and starts the lesson at whichever seat they are sitting."""

from functools import partial
from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from engine.game.game import Game
from engine.game.setup import Player, Setup
from engine.text import say
from engine.words import SEAT_NAMES, SEATS, Seat
from ui.dialogs import Waiting
from ui.kit.layout import column, row
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD
from ui.kit.widgets import Prose, SeatButton
from ui.lesson.coach import Lesson
from ui.lesson.script import FACTS, Script, find_script
from ui.ports import Choices, Item, Shelf
from ui.screen import Screen

if TYPE_CHECKING:
    from ui.shell import Shell

_SPECIES = "bundled/wondiwoi-tree-kangaroo"


def start_lesson(shell: "Shell") -> None:
    WelcomeScreen(shell).show()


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
            say("Learn to play"), column(text, seats), self.shell.to_title, detail=say("About five minutes")
        )

    def seat_pressed(self, seat: Seat) -> None:
        shell, library = self.shell, self.shell.host.library
        player = Player(seat, "yellow", FACTS)
        setup = Setup((player,), _bundled(library.tracks, Choices.track), _bundled(library.decks, Choices.deck))

        def begin(script: Script) -> None:
            lesson = shell.sitting = Lesson(shell, Game.start(script.puzzle, setup), script)
            lesson.light_the_seat_to_move()
            lesson.open_seat(seat)

        Waiting(shell, say("Hiding the animals…")).show()
        shell.work(
            partial(find_script, _bundled(library.islands, Choices.island), _bundled(library.species, _SPECIES), seat),
            begin,
        )


def _bundled(shelf: Shelf[Item], key: str) -> Item:
    return next(entry.item for entry in shelf.entries() if entry.key == key and entry.item)
