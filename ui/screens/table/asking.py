"""The two questions that the whole table asks in Answers only."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import ConfirmSighting, HoldConference
from engine.game.view import View
from engine.text import say
from engine.words import ANIMALS, AREAS
from ui.kit.dialogs import Menu, Option, confirm
from ui.kit.layout import column, split
from ui.kit.lettering import Paragraph
from ui.kit.pickers import look_buttons
from ui.kit.screen import Shell
from ui.kit.theme import MUTED
from ui.kit.widgets import Prose, Tap
from ui.play.game_screen import GameScreen
from ui.play.seats import unread_row
from ui.session.access import PublicGame


def choose_conference(shell: Shell, game: PublicGame, back: Tap) -> None:
    view = game.view

    def ask(number: int) -> None:
        hold = partial(game.play, HoldConference(number), view.turn, shell.go.table)
        title = say("Hold conference {number}?", number=number)
        confirm(shell, title, [say("Its clue is shown to everyone.")], say("Hold it"), hold, back)

    def option(number: int) -> Option:
        name, held = say("Conference {number}", number=number), number in view.board.conferences
        detail = say("Held. Tap to read its clue.") if held else view.conference_titles[number - 1]
        return Option(
            name, partial(shell.go.rules, back) if held else partial(ask, number), detail=detail, icon="conference"
        )

    Menu(shell, say("Hold a conference"), lambda: [option(1), option(2)], back).show()


def open_areas(view: View) -> set[int]:
    return set(AREAS) - dict(view.board.confirmed).keys()


class ConfirmScreen(GameScreen):
    """Checks a token in the area that was tapped."""

    def __init__(self, shell: Shell, game: PublicGame, area: int, back: Tap) -> None:
        super().__init__(shell, game)
        self._area, self._back = self.state(area), back

    def build(self) -> Widget:
        area = self._area.value
        island = self.island(
            tap=lambda spot: self._area.set(int(spot)),
            offered=open_areas(self.view),
            marked=[area],
            dim_the_rest=False,
            lit=False,
        )
        question = say("Turn over the token in area {area}. Which animal is on it?", area=area)
        panel = column(
            unread_row(self.game),
            Prose(
                Paragraph(question, 24, bold=True),
                Paragraph(say("Everyone is told at once whether it is right."), 17, MUTED, space=10),
                align="center",
                panel=True,
            ),
            look_buttons(ANIMALS, None, lambda animal: self.play(ConfirmSighting(area, animal))()),
        )
        return self.page(say("Confirm a sighting"), split(island, panel, 300), self._back)
