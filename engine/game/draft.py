"""The next state of a game, while one legal command is being carried out."""

from dataclasses import dataclass, field, replace
from typing import Any

from engine.chance import Chance
from engine.game.board import Board
from engine.game.cards import Card
from engine.game.routes import Route
from engine.game.setup import Setup
from engine.game.view import Announcement, AnnouncementKind, Note
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.rules import Fact
from engine.text import Text, listed, say
from engine.words import SEAT_NAMES, Animal, Seat


@dataclass(frozen=True, repr=False)
class Hidden:
    """What lies face down: the deck, top first, and each sighting token's animal by its place in `Board.tokens`."""

    deck: tuple[Card, ...] = ()
    shuffles: int = 0
    animals: tuple[Animal, ...] = ()


@dataclass(repr=False)
class Draft:
    """A game's changing parts, with what the command has announced and noted so far. `Game.play` freezes it."""

    puzzle: Puzzle
    setup: Setup
    turn: int
    board: Board
    hidden: Hidden
    announcements: list[Announcement] = field(default_factory=list)
    notes: dict[Seat, Note] = field(default_factory=dict)

    def change(self, **changes: Any) -> None:
        self.board = replace(self.board, **changes)

    def change_pawn(self, seat: Seat, **changes: Any) -> None:
        self.board = self.board.with_pawn(replace(self.board.pawn(seat), **changes))

    def spend_time(self, seat: Seat, time: int) -> Text:
        """Pay, and return how to move the real pawn: by steps and by space, since a track may have no numbers."""
        self.board = self.board.with_time(seat, self.board.pawn(seat).time + time)
        name, space, now = SEAT_NAMES[seat], self.space(seat), self.board.pawn(seat).time
        if others := [SEAT_NAMES[pawn.seat] for pawn in self.board.pawns if pawn.time == now and pawn.seat != seat]:
            return say(
                "Move {seat}’s time pawn forward {steps}, to space {space}, ahead of {seats}.",
                seat=name,
                steps=time,
                space=space,
                seats=listed(others),
            )
        return say("Move {seat}’s time pawn forward {steps}, to space {space}.", seat=name, steps=time, space=space)

    def space(self, seat: Seat) -> int:
        return self.board.pawn(seat).time % self.setup.track.spaces

    def announce(
        self,
        kind: AnnouncementKind,
        text: Text,
        seat: Seat | None = None,
        chore: Text | None = None,
        facts: tuple[Fact, ...] = (),
        route: Route = (),
    ) -> None:
        self.announcements.append(Announcement(self.turn, kind, text, seat, chore, facts, route))

    def draw_card(self) -> tuple[Card, ...]:
        """The top card, or none when deck and discard are both empty."""
        deck, shuffles = self.hidden.deck, self.hidden.shuffles
        if not deck and self.board.discard:
            # A shuffle follows from the seed alone, so undoing it and doing it again gives the same deck.
            deck, shuffles = tuple(Chance(self.setup.seed, shuffles).draw(sorted(self.board.discard))), shuffles + 1
            self.change(discard=())
        self.hidden = replace(self.hidden, deck=deck[1:], shuffles=shuffles)
        return deck[:1]
