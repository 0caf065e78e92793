"""The start of a seat's turn: which action, or which final chance."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game import offers
from engine.game.commands import ReportSightings
from engine.game.routes import ACTIONS, Action, Route, Spot, shortest_visits
from engine.game.scoring import LATE_FINDER_POINTS
from engine.game.view import View
from engine.text import Text, say
from engine.words import Seat
from ui.dialogs import confirm
from ui.kit.layout import bar, column, split
from ui.kit.widgets import Button
from ui.names import ACTION_NAMES, ACTION_SUMMARIES, points_name, time_name
from ui.play.corrections import PawnScreen
from ui.play.sitting import Sitting
from ui.private.locate import LocateScreen
from ui.private.move_screen import MoveScreen
from ui.private.route import RouteScreen
from ui.private.sightings import SightingsScreen
from ui.private.town import TownScreen


def open_turn(sitting: Sitting, seat: Seat) -> None:
    if sitting.game.view().board.stage in ("sightings", "messenger"):
        SightingsScreen(sitting, seat, sitting.show_table).show()
    else:
        TurnScreen(sitting, seat, sitting.show_table).show()


class TurnScreen(MoveScreen):
    def build(self) -> Widget:
        view = self.view
        if view.board.stage == "final chance":
            title, buttons, visits = say("{seat}’s final chance", seat=self.name), self._final_chances(view), {}
        else:
            title, visits = say("{seat}’s turn", seat=self.name), self._visits(view)
            buttons = [self._action(view, action) for action in ACTIONS]
            correct = PawnScreen(self.sitting, partial(open_turn, self.sitting, self.me), self.me).show
            buttons.append(bar(Button(say("My pawn is somewhere else"), correct, size=16)))
        island = self.island(tap=lambda town: self._visit(visits[town]), offered=visits, dim_the_rest=False)
        return self.move_page(title, split(island, column(*buttons)), say("Choose what to do."))

    def _visits(self, view: View) -> dict[Spot, Route]:
        """The way to a town changes nothing, so a tap on one in reach goes there by the shortest."""
        return {} if offers.unavailable(view, "town") else shortest_visits(view.island, view.board.pawn(self.me).spot)

    def _visit(self, route: Route) -> None:
        TownScreen(self.sitting, self.me, self.show, route).show()

    def _action(self, view: View, action: Action, badge: Text | None = None) -> Widget:
        reason = offers.unavailable(view, action)
        return Button(
            ACTION_NAMES[action],
            None if reason else partial(self._choose, action),
            icon=action,
            detail=reason or ACTION_SUMMARIES[action],
            badge="" if reason else badge or time_name(offers.cost(view, action)),
            size=18,
        )

    def _choose(self, action: Action) -> None:
        if action == "locate":
            LocateScreen(self.sitting, self.me, self.show).show()
        else:
            RouteScreen(self.sitting, self.me, self.show, action).show()

    def _final_chances(self, view: View) -> list[Widget]:
        most = offers.most_sightings(view)
        report = SightingsScreen(self.sitting, self.me, self.show).show if most else None
        limit = offers.sighting_limit(most)
        give_up = partial(self.make, ReportSightings(self.me))
        ask = partial(
            confirm,
            self.shell,
            say("Pass?"),
            [say("This is your last move of the game.")],
            say("Pass"),
            give_up,
            self.show,
        )
        return [
            self._action(view, "locate", points_name(LATE_FINDER_POINTS[view.board.behind_finder(self.me)])),
            Button(say("Report sightings"), report, icon="sighting", detail=limit, size=18),
            Button(say("Pass"), ask, icon="cross", size=18),
        ]
