"""The game on the table. Every command passes through here: checked, then saved, and only then shown."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import Refused
from engine.game.commands import Aside, Command, Move, SeeAnswer, Undo
from engine.game.game import Game
from engine.game.offers import rival_to_move
from engine.game.view import Announcement, Note
from engine.text import Text, say
from engine.words import Seat
from ui.dialogs import Option, Question
from ui.kit.theme import SEAT_COLOURS
from ui.kit.widgets import Tap
from ui.play.slip_queue import SlipQueue
from ui.ports import DeviceError
from ui.screen import Screen

if TYPE_CHECKING:
    from ui.shell import Shell


class Sitting:
    """`heard` counts the log's lines that the table has had put before it."""

    def __init__(self, shell: "Shell", game: Game, number: int | None = None) -> None:
        self.shell, self.game, self.number = shell, game, number
        self.colours = {player.seat: SEAT_COLOURS[player.colour] for player in game.setup.players}
        view = game.view()
        self.heard = sum(line.turn < max(view.turn, 1) for line in view.log)
        self.slips = SlipQueue(shell)
        self.unsaved = False
        self.rivals_woken_on: int | None = None

    @property
    def rivals_paused(self) -> bool:
        """After an undo a rival would at once repeat its move, and nothing before that could be reached."""
        last = next((command for command in reversed(self.game.commands) if not isinstance(command, Aside)), None)
        return isinstance(last, Undo) and self.rivals_woken_on != self.game.view().turn

    # Commands

    def play(self, command: Command, turn: int, then: Tap | None = None) -> None:
        """`turn` is that of the view from which `command` was chosen. By default the table's screen follows."""
        try:
            game = self.game.play(command, turn)
        except Refused as refusal:
            self.shell.remark(refusal.reason)
            return
        self.keep(game, then or self.show_table)

    def keep(self, game: Game, then: Tap, back: Tap | None = None) -> None:
        """Make `game` the one being played, once it is saved or the table has chosen to do without."""
        try:
            self.number, self.unsaved = self.shell.host.saves.store(self.number, game), False
        except DeviceError as error:
            if not self.unsaved:
                self._ask_about_saving(game, then, back or self.shell.screen.show, error.reason)
                return
        self.game, self.shell.sitting = game, self
        self.light_the_seat_to_move()
        then()

    def see(self, seat: Seat, notes: Sequence[Note], then: Tap) -> None:
        """Record that these answers are about to be out, for undo to own up to."""
        turns = {note.turn for note in notes}
        view = self.game.view(seat)
        unseen = [note for note in view.notes if note.turn in turns and not note.seen]
        if unseen:
            self.play(SeeAnswer(seat, unseen[0].turn), view.turn, partial(self.see, seat, notes, then))
        else:
            then()

    def light_the_seat_to_move(self) -> None:
        seat = self.game.view().board.to_move
        self.shell.host.light([seat] if seat else [])

    def _ask_about_saving(self, game: Game, then: Tap, back: Tap, reason: Text) -> None:
        def unsaved() -> None:
            self.unsaved = True
            self.keep(game, then, back)

        Question(
            self.shell,
            say("The game could not be saved"),
            [reason, say("You can play on, but what is not saved is lost when the power goes.")],
            Option(say("Cancel"), back),
            Option(say("Play on unsaved"), unsaved, "danger"),
            Option(say("Try again"), partial(self.keep, game, then, back), "primary"),
        ).show()

    # Paper

    def on_paper(self, seat: Seat) -> bool:
        host = self.shell.host
        return host.paper.fitted and host.settings.seats[seat].paper

    def print_note(self, seat: Seat, note: Note, then: Tap) -> None:
        host = self.shell.host

        def send() -> None:
            self.slips.send(
                seat, note.turn, partial(host.paper.note, self.game.view(seat), note, host.settings.language_of(seat))
            )
            then()

        self.see(seat, [note], send)

    # Which screen comes next

    def news(self) -> Sequence[Announcement]:
        """The lines that the table has not heard, if any of them needs it to stop and look."""
        view = self.game.view()
        lines = view.log[self.heard :]
        rival_next = rival_to_move(view) and not self.rivals_paused
        for line in lines:
            # A rival moves at once, so whatever must be moved on the board before that has to be heard first.
            around_rival = (
                line.kind == "move" and line.seat and (view.player(line.seat).rival or (rival_next and line.chore))
            )
            if around_rival or line.kind in ("leader", "conference", "sighting", "found"):
                return lines
        return ()

    def waiting_note(self, seat: Seat) -> Note | None:
        """An answer that has not reached its seat."""
        notes = reversed(self.game.view(seat).notes)
        return next((note for note in notes if not note.seen or self.slips.failed(seat, note)), None)

    def show_table(self) -> None:
        from ui.play.dispatch import table_screen

        self.shell.after_notices(lambda: table_screen(self).show())

    def open_seat(self, seat: Seat, back: Tap | None = None) -> None:
        from ui.play.dispatch import open_seat

        open_seat(self, seat, back)

    def make_move(self, move: Move, turn: int) -> None:
        from ui.play.dispatch import show_outcome

        self.play(move, turn, partial(show_outcome, self, move.seat))

    def coach(self, screen: Screen) -> Text | None:
        """A teaching line to take the place of the screen's heading."""
        return None
