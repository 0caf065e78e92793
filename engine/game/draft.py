"""The next state of a game, while one legal command is being carried out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.chance import Chance
from engine.game.board import Board
from engine.game.cards import Card
from engine.game.lines import Chore
from engine.game.setup import Player, Setup
from engine.game.view import Announcement, AnnouncementKind, Note
from engine.puzzle.puzzle import Puzzle
from engine.text import Text, joined, listed, say
from engine.words import Animal, Seat


@dataclass(frozen=True, repr=False)
class Hidden:
    """What lies face down: the deck, top first, and each held token's animal by its place in `Board.tokens`."""

    deck: tuple[Card, ...] = ()
    shuffles: int = 0
    animals: tuple[Animal | None, ...] = ()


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

    def player(self, seat: Seat) -> Player:
        return next(self.board.seated(player) for player in self.setup.players if player.seat == seat)

    def name(self, seat: Seat) -> Text:
        return self.player(seat).called

    def spend_time(self, seat: Seat, time: int) -> Chore:
        """Pay, and return how to move the real pawn: by steps and by space, since a track may have no numbers."""
        self.board = self.board.with_time(seat, self.board.pawn(seat).time + time)
        name, space, now = self.name(seat), self.space(seat), self.board.pawn(seat).time
        if others := [self.name(pawn.seat) for pawn in self.board.playing if pawn.time == now and pawn.seat != seat]:
            text = say(
                "Move {seat}’s time pawn forward {steps}, to space {space}, ahead of {seats}.",
                seat=name,
                steps=time,
                space=space,
                seats=listed(others),
            )
        else:
            text = say("Move {seat}’s time pawn forward {steps}, to space {space}.", seat=name, steps=time, space=space)
        return Chore("time", text, seat)

    def space(self, seat: Seat) -> int:
        return self.board.pawn(seat).time % self.setup.track.spaces

    def announce(
        self, kind: AnnouncementKind, text: Text, seat: Seat | None = None, chores: Sequence[Chore] = (), **more: Any
    ) -> None:
        """Call this after the changes that the line tells of. `more` are other fields of `Announcement`."""
        chores = tuple(chores) if self.setup.pieces else ()
        chore = joined(each.text for each in chores) if chores else None
        line = Announcement(self.turn, kind, text, seat, chore, chores=chores, board=self.board, **more)
        self.announcements.append(line)

    def draw_card(self) -> tuple[Card, ...]:
        """The top card, or none when deck and discard are both empty."""
        deck, shuffles = self.hidden.deck, self.hidden.shuffles
        if not deck and self.board.discard:
            # A shuffle follows from the seed alone, so undoing it and doing it again gives the same deck.
            deck, shuffles = tuple(Chance(self.setup.seed, shuffles).draw(sorted(self.board.discard))), shuffles + 1
            self.change(discard=())
        self.hidden = replace(self.hidden, deck=deck[1:], shuffles=shuffles)
        return deck[:1]
