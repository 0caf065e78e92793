"""A seat taps its route on the map, and for a survey picks the animal."""

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.cards import FACES, Card
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.routes import Action, Route, Spot, next_steps, route_fault, shortest_visits, why_not_step
from engine.game.wording import spot_name
from engine.text import Text, joined, say
from engine.words import LOOKS, Look, Seat
from ui.kit.layout import bar, column, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.theme import MUTED, style
from ui.kit.widgets import Button, Prose, Tap
from ui.names import ACTION_NAMES
from ui.pickers import look_buttons
from ui.play.sitting import Sitting
from ui.private.move_screen import MoveScreen
from ui.private.town import TownScreen

_INSTRUCTIONS: dict[Action, Text] = {
    "foot": say("Tap 1 to 3 areas, one step at a time."),
    "boat": say("Tap 4 to 6 areas along the coast."),
    "camera": say("Tap up to 3 steps. The camera goes where you stop."),
    "town": say("Tap up to 3 steps, and then the town."),
}


class RouteScreen(MoveScreen):
    def __init__(self, sitting: Sitting, seat: Seat, back: Tap, action: Action) -> None:
        super().__init__(sitting, seat, back)
        self.action, self._start = action, self.view.board.pawn(seat).spot
        self.route: Route = ()
        self.look: Look | None = None
        self._spend = False

    def build(self) -> Widget:
        view, action = self.view, self.action
        onward = next_steps(view.island, self._start, action, self.route)
        onward |= self._visits().keys()
        complete = route_fault(view.island, self._start, action, self.route) is None
        card = offers.card_to_spend(view, action, self.route)
        spent = card if self._spend else None
        pawns = {**{pawn.seat: pawn.spot for pawn in view.board.pawns}, self.me: (self._start, *self.route)[-1]}
        island = self.island(
            tap=self._step, refuse=self._refuse, offered=onward, route=(self._start, *self.route), pawns=pawns
        )
        surveying = action in ("foot", "boat")
        way = Paragraph(
            joined([say("From {spot}", spot=spot_name(self._start)), *self.route], " › "), 26, style.accent, True
        )
        step_back = self.step_back_button(self.setting(route=self.route[:-1]) if self.route else None)
        panel = column(
            Prose(way, Paragraph(self._status(complete, surveying), 18, MUTED, space=6), align="center", panel=True),
            self._spend_button(card) if card else None,
            look_buttons(LOOKS, self.look, lambda look: self.change(look=look)) if surveying else None,
            bar(step_back, self.confirm_button(self._move(spent) if complete else None, action, spent)),
        )
        return self.move_page(ACTION_NAMES[action], split(island, panel, 340), _INSTRUCTIONS[action])

    def _status(self, complete: bool, surveying: bool) -> Text:
        if not complete:
            return say("Tap a lit place on the map.")
        if surveying and self.look is None:
            return say("Choose what to look for.")
        return say("Nothing is answered until you confirm.")

    def _visits(self) -> dict[Spot, Route]:
        return shortest_visits(self.view.island, self._start, self.route) if self.action == "town" else {}

    def _refuse(self, spot: Spot) -> None:
        self.shell.remark(why_not_step(self.view.island, self._start, self.action, self.route, spot))

    def _step(self, spot: Spot) -> None:
        if isinstance(spot, str):
            TownScreen(self.sitting, self.me, self.show, self._visits()[spot]).show()
        else:
            self.change(route=(*self.route, spot))

    def _spend_button(self, card: Card) -> Widget:
        text, face = say("Spend {card}", card=FACES[card].title), FACES[card]
        toggle = self.setting(_spend=not self._spend)
        return sized(Button(text, toggle, icon="card", detail=face.effect, chosen=self._spend, size=17), height=62)

    def _move(self, spent: Card | None) -> Move | None:
        if self.action == "camera":
            return SetCamera(self.me, self.route, spent)
        if self.look is None:
            return None
        if self.action == "boat":
            return SurveyByBoat(self.me, self.route, self.look)
        return SurveyOnFoot(self.me, self.route, self.look, spent)
