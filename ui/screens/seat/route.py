"""A seat taps its route on the map, and for a survey picks the animal."""

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.cards import TOWN_CARDS, Card
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.routes import Action, Route, Spot, next_steps, route_fault, shortest_visits, why_not_step
from engine.game.wording import spot_name
from engine.text import Text, joined, say
from engine.words import LOOKS, Look
from ui.art.names import ACTION_NAMES, with_steps
from ui.kit.layout import bar, column, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.pickers import look_buttons
from ui.kit.screen import Shell
from ui.kit.state import State
from ui.kit.theme import MUTED, style
from ui.kit.widgets import Button, Prose, Tap
from ui.screens.seat.move_screen import MoveScreen
from ui.screens.seat.town import TownScreen
from ui.session.access import SeatGame
from ui.session.moments import Moment

_INSTRUCTIONS: dict[Action, Text] = {
    "foot": say("Tap {least} to {most} areas, one step at a time."),
    "boat": say("Tap {least} to {most} areas along the coast."),
    "camera": say("Tap up to {most} steps. The camera goes where you stop."),
    "town": say("Tap up to {most} steps, and then the town."),
}


class RouteScreen(MoveScreen):
    def __init__(self, shell: Shell, game: SeatGame, back: Tap, action: Action) -> None:
        super().__init__(shell, game, back)
        self.action, self._start = action, self.view.board.pawn(game.me).spot
        self.route: State[Route] = self.state(())
        self.look: State[Look | None] = self.state(None)
        self._spend = self.state(False)

    @property
    def moment(self) -> Moment:
        return Moment("foot", self.route.value, self.look.value) if self.action == "foot" else super().moment

    def build(self) -> Widget:
        view, action = self.view, self.action
        onward = next_steps(view.rules.reach, view.island, self._start, action, self.route.value)
        onward |= self._visits().keys()
        complete = route_fault(view.rules.reach, view.island, self._start, action, self.route.value) is None
        card = offers.card_to_spend(view, action, self.route.value)
        spent = card if self._spend.value else None
        pawns = {**{pawn.seat: pawn.spot for pawn in view.board.pawns}, self.me: (self._start, *self.route.value)[-1]}
        island = self.island(
            tap=self._step, refuse=self._refuse, offered=onward, route=(self._start, *self.route.value), pawns=pawns
        )
        surveying = action in ("foot", "boat")
        way = Paragraph(
            joined([say("From {spot}", spot=spot_name(self._start)), *self.route.value], " › "), 26, style.accent, True
        )
        step_back = self.step_back_button(self.route.setting(self.route.value[:-1]) if self.route.value else None)
        panel = column(
            Prose(way, Paragraph(self._status(complete, surveying), 18, MUTED, space=6), align="center", panel=True),
            self._spend_button(card) if card else None,
            look_buttons(LOOKS, self.look.value, self.look.set) if surveying else None,
            bar(step_back, self.confirm_button(self._move(spent) if complete else None, action, spent)),
        )
        return self.move_page(
            ACTION_NAMES[action], split(island, panel, 340), with_steps(_INSTRUCTIONS[action], view.rules.reach, action)
        )

    def _status(self, complete: bool, surveying: bool) -> Text:
        if not complete:
            return say("Tap a lit place on the map.")
        if surveying and self.look.value is None:
            return say("Choose what to look for.")
        return say("Nothing is answered until you confirm.")

    def _visits(self) -> dict[Spot, Route]:
        return (
            shortest_visits(self.view.rules.reach, self.view.island, self._start, self.route.value)
            if self.action == "town"
            else {}
        )

    def _refuse(self, spot: Spot) -> None:
        self.shell.remark(why_not_step(self.view.island, self._start, self.action, self.route.value, spot))

    def _step(self, spot: Spot) -> None:
        if isinstance(spot, str):
            TownScreen(self.shell, self.game, self.show, self._visits()[spot]).show()
        else:
            self.route.set((*self.route.value, spot))

    def _spend_button(self, card: Card) -> Widget:
        text, effect = say("Spend {card}", card=TOWN_CARDS[card].title), self.view.rules.card_text(card)
        toggle = self._spend.setting(not self._spend.value)
        return sized(Button(text, toggle, icon="card", detail=effect, chosen=self._spend.value, size=17), height=62)

    def _move(self, spent: Card | None) -> Move | None:
        if self.action == "camera":
            return SetCamera(self.me, self.route.value, spent)
        if self.look.value is None:
            return None
        if self.action == "boat":
            return SurveyByBoat(self.me, self.route.value, self.look.value)
        return SurveyOnFoot(self.me, self.route.value, self.look.value, spent)
