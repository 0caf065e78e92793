"""A seat enters its sighting tokens: each area in the open, each animal in secret."""

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.commands import ReportSightings, Sighting
from engine.game.view import View
from engine.game.wording import sightings_answer
from engine.text import joined, say, say_n
from engine.words import ANIMALS, AREAS, NAMES, Animal
from ui.kit.layout import bar, column, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.state import State
from ui.kit.theme import MUTED
from ui.kit.widgets import Button, Tap, label
from ui.screens.seat.move_screen import MoveScreen
from ui.screens.seat.pad import SHIELD, look_pad
from ui.session.access import SeatGame


class SightingsScreen(MoveScreen):
    def __init__(self, shell: Shell, game: SeatGame, back: Tap) -> None:
        super().__init__(shell, game, back)
        self._sightings: State[tuple[Sighting, ...]] = self.state(())
        self._area: State[int | None] = self.state(None)

    @property
    def has_secret(self) -> bool:
        return self._area.value is None

    def build(self) -> Widget:
        view, sightings = self.view, self._sightings.value
        most = offers.most_sightings(view)
        areas = [sighting.area for sighting in sightings] + ([self._area.value] if self._area.value else [])
        room = self._area.value is None and len(sightings) < most
        offered = [area for area in AREAS if room and not offers.area_fault(view, area, sightings)]
        island = self.island(
            tap=lambda spot: self._area.set(int(spot)), offered=offered, marked=areas, dim_the_rest=False
        )
        if self._area.value:
            question = say("Which animal is on your token for area {area}?", area=self._area.value)
            middle = [label(question, 21, bold=True, align="center"), look_pad(self.shell.random, ANIMALS, self._place)]
            undo, report = self._area.setting(None), None
        else:
            next_up = (
                say("Tap an area to place a token there.") if room else say("Check your tokens before you place them.")
            )
            middle = [
                label(next_up, 21, bold=True, align="center"),
                self.window(self._secret(view), say("Your tokens show here when you look.")),
                bar(self.hold_button()),
            ]
            undo, report = (
                self._sightings.setting(sightings[:-1]),
                lambda: self.make(ReportSightings(self.me, sightings)),
            )
        finish = say_n("Place {n} token", "Place {n} tokens", len(areas)) if areas else say("Place no token")
        step_back = self.step_back_button(undo if areas else None)
        panel = column(*middle, bar(step_back, Button(finish, report, kind="primary" if areas else "plain")))
        limit = offers.sighting_limit(most)
        instruction = SHIELD if self._area.value else limit
        title = (
            offers.early_token_title(view)
            if view.board.stage == "messenger"
            else say("{seat}’s sightings", seat=self.name)
        )
        return self.move_page(title, split(island, panel), instruction)

    def _secret(self, view: View) -> list[Paragraph]:
        def left(animal: Animal) -> int:
            return offers.tokens_in_hand(view, animal) - sum(
                sighting.animal == animal for sighting in self._sightings.value
            )

        hand = joined((joined([NAMES[animal], left(animal)], "\N{NO-BREAK SPACE}") for animal in ANIMALS), ", ")
        claims = Paragraph(sightings_answer(self._sightings.value) if self._sightings.value else "", 20, bold=True)
        return [claims, Paragraph(say("Still in your hand: {tokens}", tokens=hand), 17, MUTED, space=8)]

    def _place(self, animal: Animal) -> None:
        assert self._area.value is not None
        sighting = Sighting(self._area.value, animal)
        if fault := offers.sighting_fault(self.view, sighting, self._sightings.value):
            self.refresh()
            self.shell.remark(fault)
        else:
            self._sightings.value += (sighting,)
            self._area.set(None)
