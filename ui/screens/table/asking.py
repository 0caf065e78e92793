"""The two questions that the whole table asks in Answers only."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import ConfirmSighting, HoldConference
from engine.game.wording import area_holds
from engine.text import say
from engine.words import ANIMALS, AREAS, Animal
from ui.kit.dialogs import Menu, Option, confirm
from ui.kit.layout import bar, column, split
from ui.kit.pickers import look_buttons
from ui.kit.screen import Shell
from ui.kit.state import State
from ui.kit.widgets import Button, label
from ui.play.game_screen import GameScreen
from ui.session.access import PublicGame


def choose_conference(shell: Shell, game: PublicGame) -> None:
    view = game.view

    def ask(number: int) -> None:
        hold = partial(game.play, HoldConference(number), view.turn, shell.go.table)
        title = say("Hold conference {number}?", number=number)
        confirm(shell, title, [say("Its clue is shown to everyone.")], say("Hold it"), hold, shell.go.table)

    def option(number: int) -> Option:
        name, held = say("Conference {number}", number=number), number in view.board.conferences
        detail = say("Held. Its clue is in the log.") if held else view.conference_titles[number - 1]
        return Option(name, None if held else partial(ask, number), detail=detail, icon="conference")

    Menu(shell, say("Hold a conference"), lambda: [option(1), option(2)], shell.go.table).show()


class ConfirmScreen(GameScreen):
    def __init__(self, shell: Shell, game: PublicGame) -> None:
        super().__init__(shell, game)
        self._area: State[int | None] = self.state(None)
        self._animal: State[Animal | None] = self.state(None)

    def build(self) -> Widget:
        view, area, animal = self.view, self._area.value, self._animal.value
        open_areas = set(AREAS) - dict(view.board.confirmed).keys()
        island = self.island(
            tap=lambda spot: self._area.set(int(spot)),
            offered=open_areas,
            marked=[area] if area else [],
            dim_the_rest=False,
        )
        line, ask = say("Tap the area, then the animal on the token."), None
        if area and animal:
            line = say("Check this for the whole table: {claim}", claim=area_holds(area, animal))
            ask = self.play(ConfirmSighting(area, animal))
        panel = column(
            label(line, 21, align="center"),
            look_buttons(ANIMALS, animal, self._animal.set),
            bar(Button(say("Confirm"), ask, kind="primary")),
        )
        return self.page(say("Confirm a sighting"), split(island, panel, 300), self.shell.go.table)
