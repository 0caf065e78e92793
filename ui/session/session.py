"""The game on the table. Every command passes through here: checked, then saved, and only then shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import Refused
from engine.game.commands import Aside, Command, SeeAnswer, Undo
from engine.game.game import Game
from engine.game.offers import rival_to_move
from engine.game.view import Announcement, Note, View
from engine.text import Text
from engine.words import Seat
from ui.ports.errors import DeviceError
from ui.ports.host import Device
from ui.session.listener import Listener, Then
from ui.session.moments import Moment
from ui.session.news import is_news
from ui.session.slip_queue import SlipQueue

if TYPE_CHECKING:
    from engine.deduction.debrief import Story


class Session:
    """Keeps a game, saves it, and knows what the table and each seat have been told.

    Only the router holds one. Screens get a `PublicGame` or a `SeatGame` from `ui.session.access`.
    `heard` counts the log's lines that the table has had put before it.
    """

    def __init__(self, device: Device, listener: Listener, game: Game, number: int | None = None) -> None:
        self._device, self._listener, self._game, self.number = device, listener, game, number
        view = game.view()
        self.heard = sum(line.turn < max(view.turn, 1) for line in view.log)
        self.slips = SlipQueue(device, listener)
        self.unsaved = False
        self._rivals_woken_on: int | None = None

    def view(self, seat: Seat | None = None) -> View:
        return self._game.view(seat)

    @property
    def code(self) -> str:
        return self._game.puzzle.code

    @property
    def begun(self) -> bool:
        return not all(isinstance(command, Aside) for command in self._game.commands)

    # Commands

    def play(self, command: Command, turn: int, then: Then) -> None:
        """`turn` is that of the view from which `command` was chosen."""
        try:
            game = self._game.play(command, turn)
        except Refused as refusal:
            self._listener.refused(refusal.reason)
        else:
            self._keep(game, then)

    def open(self, then: Then, cancel: Then | None = None) -> None:
        """Put the game on the table, saving it first if it is new."""
        if self.number is None:
            self._keep(self._game, then, cancel)
        else:
            self._take_up(self._game, then)

    def catch_up(self) -> bool:
        """Try to save any moves that were played unsaved, and say whether everything is safe now."""
        return not self.unsaved or self._store(self._game) is None

    def _store(self, game: Game) -> Text | None:
        try:
            self.number, self.unsaved = self._device.saves.store(self.number, game), False
        except DeviceError as error:
            return error.reason
        return None

    def _keep(self, game: Game, then: Then, cancel: Then | None = None) -> None:
        """Take up `game` once it is saved, or the table has chosen to do without."""

        def play_on() -> None:
            self.unsaved = True
            self._keep(game, then)

        if (fault := self._store(game)) and not self.unsaved:
            self._listener.not_saved(fault, partial(self._keep, game, then, cancel), play_on, cancel)
        else:
            self._take_up(game, then)

    def _take_up(self, game: Game, then: Then) -> None:
        self._game, seat = game, game.view().board.to_move
        self._device.light([seat] if seat else [])
        then()

    # What has been told

    def see(self, seat: Seat, notes: Sequence[Note], then: Then) -> None:
        """Record that these answers are about to be out, for undo to own up to."""
        turns, view = {note.turn for note in notes}, self.view(seat)
        if unseen := [note for note in view.notes if note.turn in turns and not note.seen]:
            self.play(SeeAnswer(seat, unseen[0].turn), view.turn, partial(self.see, seat, notes, then))
        else:
            then()

    def on_paper(self, seat: Seat) -> bool:
        return self._device.paper.fitted and self._device.settings.seats[seat].paper

    def waiting_note(self, seat: Seat) -> Note | None:
        """An answer that has not reached its seat."""
        notes = reversed(self.view(seat).notes)
        return next((note for note in notes if not note.seen or self.slips.fault(seat, note)), None)

    def news(self) -> Sequence[Announcement]:
        """The lines that the table has not heard, if any of them needs it to stop and look."""
        view = self.view()
        lines = view.log[self.heard :]
        return lines if is_news(view, lines, bool(rival_to_move(view)) and not self.rivals_paused) else ()

    def advice(self, moment: Moment) -> Text | None:
        """A teaching line to take the place of the screen's heading."""
        return None

    # Rivals

    @property
    def rivals_paused(self) -> bool:
        """After an undo a rival would at once repeat its move, and nothing before that could be reached."""
        last = next((command for command in reversed(self._game.commands) if not isinstance(command, Aside)), None)
        return isinstance(last, Undo) and self._rivals_woken_on != self.view().turn

    def wake_rivals(self) -> None:
        self._rivals_woken_on = self.view().turn

    # After the reveal

    def stories(self) -> Sequence["Story"]:
        from engine.deduction.debrief import debrief

        return debrief(self._finished()).stories

    def past_views(self, seat: Seat | None) -> Iterator[View]:
        return (game.view(seat) for game in self._finished().history())

    def _finished(self) -> Game:
        assert self.view().board.stage == "over", "the game is still a secret"
        return self._game
