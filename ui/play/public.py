"""The screen that the table looks at between turns."""

from functools import partial

from kivy.uix.widget import Widget

from engine.game.commands import Move, RevealAll
from engine.game.offers import rival_to_move
from engine.game.view import View
from engine.text import say
from engine.words import Seat
from ui.kit.layout import bar, column, sized, split
from ui.kit.passages import Passages
from ui.kit.widgets import Button
from ui.play import asking, menu
from ui.play.game_screen import GameScreen, prompt
from ui.play.passages import announced, card_chapters, log_chapters
from ui.play.seats import seat_row
from ui.reader import Reader

_RECENT = 6


class PublicScreen(GameScreen):
    def build(self) -> Widget:
        view, sitting = self.view, self.sitting
        recent = view.log[: -_RECENT - 1 : -1]
        lines = [announced(line, sitting.colours, 17, fresh=line.turn == view.turn) for line in recent]
        panel = column(seat_row(sitting, view), Passages(lines), bar(*self._buttons(view)))
        route = next((line.route for line in recent if line.turn == view.turn and line.route), ())
        body = split(self.island(route=route), panel, 330)
        if view.board.referee:
            body = column(body, self.time_track(view.board))
        more = Button(say("Menu"), partial(menu.show_menu, sitting), icon="menu", size=17)
        unsaved = say("This game is not being saved.") if sitting.unsaved else ""
        return self.page(prompt(view), body, None, self._next_step(view), sized(more, width=112), detail=unsaved)

    def entered(self) -> None:
        view = self.view
        seat, strength = view.board.to_move, rival_to_move(view)
        if seat and strength and not self.sitting.rivals_paused:
            own_view = self.sitting.game.view(seat)

            def think() -> Move:
                from engine.deduction.rival import choose_move

                return choose_move(own_view, strength)

            self.shell.work(think, partial(self._rival_moves, view.turn))

    def slip_ended(self) -> None:
        self.refresh()

    def seat_pressed(self, seat: Seat) -> None:
        self.sitting.open_seat(seat)

    def _rival_moves(self, turn: int, move: Move) -> None:
        """If someone has opened another screen meanwhile, the rival thinks again when the table is back."""
        if self.shell.screen is self:
            self.sitting.play(move, turn)

    def _next_step(self, view: View) -> Widget | None:
        if view.board.stage == "reveal":
            button = Button(say("Reveal all"), partial(self.sitting.play, RevealAll(), view.turn), kind="primary")
        elif rival_to_move(view) and self.sitting.rivals_paused:
            button = Button(say("Let it play"), self._wake_rivals, kind="primary")
        else:
            return None
        return sized(button, width=140)

    def _wake_rivals(self) -> None:
        self.sitting.rivals_woken_on = self.view.turn
        self.sitting.show_table()

    def _buttons(self, view: View) -> list[Widget]:
        sitting, back = self.sitting, self.sitting.show_table
        log = Button(say("Log"), lambda: Reader(self.shell, log_chapters(view, sitting.colours), back).show(), size=17)
        if not view.board.referee:
            return [
                Button(say("Conference"), partial(asking.choose_conference, sitting), size=17),
                Button(say("Confirm a sighting"), lambda: asking.ConfirmScreen(sitting).show(), size=17),
                log,
            ]
        return [
            Button(say("Undo"), partial(menu.ask_to_undo, sitting) if view.undo else None, size=17),
            Button(
                say("Town cards"),
                lambda: Reader(self.shell, card_chapters(view, sitting.colours), back).show(),
                size=17,
            ),
            log,
        ]
