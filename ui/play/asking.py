"""The two questions that the whole table asks in Answers only."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import ConfirmSighting, HoldConference
from engine.game.wording import area_holds
from engine.text import say
from engine.words import ANIMALS, AREAS, Animal
from ui.dialogs import Menu, Option, confirm
from ui.kit.layout import bar, column, split
from ui.kit.widgets import Button, label
from ui.pickers import look_buttons
from ui.play.game_screen import GameScreen
from ui.play.sitting import Sitting


def choose_conference(sitting: Sitting) -> None:
    view = sitting.game.view()

    def ask(number: int) -> None:
        hold = partial(sitting.play, HoldConference(number), view.turn)
        title = say("Hold conference {number}?", number=number)
        confirm(sitting.shell, title, [say("Its clue is shown to everyone.")], say("Hold it"), hold, sitting.show_table)

    def option(number: int) -> Option:
        name, held = say("Conference {number}", number=number), number in view.board.conferences
        detail = say("Held. Its clue is in the log.") if held else view.conference_titles[number - 1]
        return Option(name, None if held else partial(ask, number), detail=detail, icon="conference")

    Menu(sitting.shell, say("Hold a conference"), lambda: [option(1), option(2)], sitting.show_table).show()


class ConfirmScreen(GameScreen):
    _area: int | None = None
    _animal: Animal | None = None

    def build(self) -> Widget:
        view, area, animal = self.view, self._area, self._animal
        open_areas = set(AREAS) - dict(view.board.confirmed).keys()
        island = self.island(
            tap=lambda area: self.change(_area=area),
            offered=open_areas,
            marked=[area] if area else [],
            dim_the_rest=False,
        )
        line, ask = say("Tap the area, then the animal on the token."), None
        if area and animal:
            line = say("Check this for the whole table: {claim}", claim=area_holds(area, animal))
            ask = partial(self.sitting.play, ConfirmSighting(area, animal), view.turn)
        panel = column(
            label(line, 21, align="center"),
            look_buttons(ANIMALS, animal, lambda animal: self.change(_animal=animal)),
            bar(Button(say("Confirm"), ask, kind="primary")),
        )
        return self.page(say("Confirm a sighting"), split(island, panel, 300), self.sitting.show_table)
