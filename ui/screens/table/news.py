"""Holds the table up for what it must not miss: the leader's phases, reveals, and a rival's moves."""

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import Seat
from ui.kit.layout import bar, column, split
from ui.kit.passages import Passages
from ui.kit.widgets import Button
from ui.play.game_screen import GameScreen
from ui.play.passages import announced


class NewsScreen(GameScreen):
    def build(self) -> Widget:
        news = self.game.news()
        self._passages = Passages([announced(line, self.colours, 20) for line in news])
        panel = column(self._passages, bar(Button(say("Continue"), self._carry_on, kind="primary")))
        route = next((line.route for line in news if line.route), ())
        return self.page(say("For the whole table"), split(self.island(route=route), panel))

    def seat_pressed(self, seat: Seat) -> None:
        """A seat's button also continues, so that nobody has to reach for the screen."""
        self._carry_on()
        if not self.game.news() and self.view.board.to_move == seat and not self.view.player(seat).rival:
            self.shell.go.seat(seat)

    def _carry_on(self) -> None:
        self.game.hear(self._passages.count)
        self.shell.go.table()
