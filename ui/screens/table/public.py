"""The screen that the table looks at between turns."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import RevealAll
from engine.game.offers import rival_to_move
from engine.game.view import View
from engine.text import say
from engine.words import Seat
from ui.kit.layout import bar, column, sized, split
from ui.kit.passages import Passages
from ui.kit.reader import Reader
from ui.kit.widgets import Button, Tap
from ui.play.game_screen import GameScreen, prompt
from ui.play.passages import announced, card_chapters, log_chapters
from ui.play.seats import seat_row
from ui.screens.table import asking, menu
from ui.session.moments import Moment

_RECENT = 6


class PublicScreen(GameScreen):
    def build(self) -> Widget:
        view, game = self.view, self.game
        recent = view.log[: -_RECENT - 1 : -1]
        lines = [announced(line, self.colours, 17, fresh=line.turn == view.turn) for line in recent]
        panel = column(seat_row(game), Passages(lines), bar(*self._buttons(view)))
        route = next((line.route for line in recent if line.turn == view.turn and line.route), ())
        body = split(self.island(route=route), panel, 330)
        if view.board.referee:
            body = column(body, self.time_track(view.board))
        more = Button(say("Menu"), partial(menu.show_menu, self.shell, game), icon="menu", size=17)
        unsaved = say("This game is not being saved.") if game.unsaved else ""
        return self.page(prompt(view), body, None, self._next_step(view), sized(more, width=112), detail=unsaved)

    @property
    def moment(self) -> Moment:
        return Moment("table")

    def entered(self) -> None:
        if think := self.game.rival_thought():
            self.shell.work(think, self._rival_moves)

    def slip_ended(self) -> None:
        self.refresh()

    def seat_pressed(self, seat: Seat) -> None:
        self.shell.go.seat(seat)

    def _rival_moves(self, play: Callable[[Tap], None]) -> None:
        """If someone has opened another screen meanwhile, the rival thinks again when the table is back."""
        if self.shell.screen is self:
            play(self.shell.go.table)

    def _next_step(self, view: View) -> Widget | None:
        if view.board.stage == "reveal":
            button = Button(say("Reveal all"), self.play(RevealAll()), kind="primary")
        elif rival_to_move(view) and self.game.rivals_paused:
            button = Button(say("Let it play"), self._wake_rivals, kind="primary")
        else:
            return None
        return sized(button, width=140)

    def _wake_rivals(self) -> None:
        self.game.wake_rivals()
        self.shell.go.table()

    def _buttons(self, view: View) -> list[Widget]:
        shell, game, back = self.shell, self.game, self.shell.go.table
        log = Button(say("Log"), lambda: Reader(self.shell, log_chapters(view, self.colours), back).show(), size=17)
        if not view.board.referee:
            return [
                Button(say("Conference"), partial(asking.choose_conference, shell, game), size=17),
                Button(say("Confirm a sighting"), lambda: asking.ConfirmScreen(shell, game).show(), size=17),
                log,
            ]
        return [
            Button(say("Undo"), partial(menu.ask_to_undo, shell, game) if view.undo else None, size=17),
            Button(
                say("Town cards"),
                lambda: Reader(self.shell, card_chapters(view, self.colours), back).show(),
                size=17,
            ),
            log,
        ]
