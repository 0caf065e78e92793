"""What is kept so that a command can be taken back, and what its undoing leaves in the log and the notes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TypeVar

from engine.game.board import Board
from engine.game.draft import Hidden
from engine.game.setup import Player
from engine.game.view import Announcement, Note, UndoOffer
from engine.text import Text, joined, say
from engine.words import Seat

_Line = TypeVar("_Line", Note, Announcement)
NotesBySeat = Mapping[Seat, tuple[Note, ...]]


@dataclass(frozen=True, repr=False, eq=False)
class Past:
    """How things lay before a command that can still be undone, and what that command announced."""

    board: Board
    hidden: Hidden
    announcements: tuple[Announcement, ...]
    earlier: "Past | None"

    @property
    def turn(self) -> int:
        return self.announcements[0].turn

    def offer(self, players: Sequence[Player], notes: NotesBySeat, now: Hidden) -> UndoOffer:
        moves = [line.text for line in self.announcements if line.kind == "move"]  # one command can place for many
        what = joined(moves) if len(moves) > 1 else self.announcements[0].text
        return UndoOffer(what, tuple(self._warnings(players, notes, now)))

    def _warnings(self, players: Sequence[Player], notes: NotesBySeat, now: Hidden) -> Iterator[Text]:
        for player in players:
            note = next((note for note in reversed(notes[player.seat]) if note.turn <= self.turn), None)
            if note and note.turn == self.turn and _is_out(note):
                if note.seen or note.kind == "locate":
                    yield say("{seat} already knows the answer.", seat=player.called)
                else:
                    yield say("{seat} may already know the answer.", seat=player.called)
        if any(line.facts for line in self.announcements):
            yield say("The table has already heard what it revealed.")
        if (now.deck, now.shuffles) != (self.hidden.deck, self.hidden.shuffles):
            yield say("The table has already seen the next town card.")

    def undone_log(self, log: tuple[Announcement, ...]) -> tuple[Announcement, ...]:
        return revised(log, self.turn, lambda line: replace(line, undone=line in self.announcements))

    def undone_notes(self, notes: NotesBySeat) -> NotesBySeat:
        """An answer that is out stays, marked as undone. Any other is withdrawn."""
        return {
            seat: revised(own, self.turn, lambda note: replace(note, undone=True) if _is_out(note) else None)
            for seat, own in notes.items()
        }


def first_of(lines: tuple[_Line, ...], turn: int) -> int:
    """Where a turn's lines begin. It is found by halving, so a long game replays no slower."""
    return bisect_left(lines, turn, key=attrgetter("turn"))


def revised(lines: tuple[_Line, ...], turn: int, revise: Callable[[_Line], _Line | None]) -> tuple[_Line, ...]:
    """With the lines of one turn changed or dropped."""
    first, end = first_of(lines, turn), first_of(lines, turn + 1)
    return lines[:first] + tuple(filter(None, map(revise, lines[first:end]))) + lines[end:]


def _is_out(note: Note) -> bool:
    """Whether a person may have this answer. The outcome of locating is announced; a rival can be made to forget."""
    return note.kind == "locate" or ((note.seen or note.sent) and note.kind != "sightings")
