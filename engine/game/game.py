"""A game: a pure function of its puzzle, its setup and the commands so far."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from engine.arguments import checked, require
from engine.errors import Refused
from engine.game.board import Board
from engine.game.commands import Aside, AskHint, Command, SeeAnswer, Undo
from engine.game.draft import Draft, Hidden
from engine.game.playing import carry_out, opening
from engine.game.refusals import refusal
from engine.game.scoring import result
from engine.game.setup import Setup
from engine.game.view import Announcement, Note, UndoOffer, View
from engine.game.wording import hint_asked
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.subjects import title
from engine.text import Text, joined, say
from engine.words import SEAT_NAMES, Seat

_Line = TypeVar("_Line", Note, Announcement)


@dataclass(frozen=True, repr=False, eq=False)
class _Past:
    """How things lay before a command that can still be undone, and what that command announced."""

    board: Board
    hidden: Hidden
    announcements: tuple[Announcement, ...]
    earlier: "_Past | None"


@dataclass(frozen=True, repr=False)
class Game:
    """A game at one moment. It is immutable, and full of secrets: show people and rivals only its `view`.

    >>> from engine import api
    >>> puzzle = api.deal(api.bundled_island(), api.bundled_species("javan-lapwing"), api.code_for(1))
    >>> game = Game.start(puzzle, Setup((api.Player("N", "red"),), api.bundled_track(), api.bundled_deck()))
    >>> game.play(api.SetCamera("N", ()), turn=0).view().board.pawn("N").time
    4
    """

    puzzle: Puzzle
    setup: Setup
    commands: tuple[Command, ...]
    _turn: int
    _board: Board
    _hidden: Hidden
    _log: tuple[Announcement, ...]
    _notes: Mapping[Seat, tuple[Note, ...]]
    _titles: tuple[tuple[Text, ...], tuple[Text, ...]]
    _past: _Past | None = field(default=None, compare=False)

    @classmethod
    def start(cls, puzzle: Puzzle, setup: Setup) -> "Game":
        require(puzzle, Puzzle, "puzzle")
        setup = checked(setup, Setup, "setup", any_word=True)
        setup.check()
        draft = opening(puzzle, setup)
        notes = {p.seat: (draft.notes[p.seat],) if p.seat in draft.notes else () for p in setup.players}
        titles = tuple(map(title, puzzle.research)), tuple(map(title, puzzle.conferences))
        return cls(puzzle, setup, (), 0, draft.board, draft.hidden, tuple(draft.announcements), notes, titles)

    @classmethod
    def replay(cls, puzzle: Puzzle, setup: Setup, commands: Iterable[Command]) -> "Game":
        require(commands, Iterable, "commands")
        game = cls.start(puzzle, setup)
        for command in commands:
            game = game.play(command, game._turn)
        return game

    def history(self) -> Iterator["Game"]:
        """The game at its start and after each of its commands."""
        game = Game.start(self.puzzle, self.setup)
        yield game
        for command in self.commands:
            game = game.play(command, game._turn)
            yield game

    def view(self, seat: Seat | None = None) -> View:
        """What `seat` may know or, with no seat, what is public. It is built up from what is allowed."""
        puzzle, setup, board = self.puzzle, self.setup, self._board
        if seat is not None and not (isinstance(seat, str) and seat in self._notes):
            raise Refused(say("That seat is not in this game."))
        tokens = zip(board.tokens, self._hidden.animals, strict=True)
        over = board.stage == "over"
        return View(
            puzzle.island,
            puzzle.species,
            setup.players,
            setup.track,
            setup.own_deck,
            *self._titles,
            turn=self._turn,
            board=board,
            log=self._log,
            undo=None if over else self._undo_offer,
            solution=puzzle.solution if over else None,
            result=result(setup.rules, puzzle.island, puzzle.solution, board.tallies) if board.tallies else None,
            seat=seat,
            notes=self._notes[seat] if seat else (),
            own_tokens=tuple(
                token if token.animal else replace(token, animal=animal)
                for token, animal in tokens
                if token.seat == seat
            ),
            rules=setup.rules,
            deck_cards=setup.deck.cards,
            dealer=puzzle.code[:1],
        )

    def play(self, command: Command, turn: int) -> "Game":
        """The game after `command`, chosen from a view whose `turn` is given. Raises `Refused`, changing nothing."""
        command, turn = checked(command, Command, "command", any_word=True), checked(turn, int, "turn")
        if turn != self._turn:
            raise Refused(say("The game has moved on since that was chosen, so nothing was changed."))
        view = self.view(getattr(command, "seat", None))
        if reason := refusal(view, command):
            raise Refused(reason)
        game = replace(self, commands=(*self.commands, command))
        if isinstance(command, Aside):
            return game._after_aside(command)
        if isinstance(command, Undo):
            return game._after_undo()
        draft = Draft(self.puzzle, self.setup, turn + 1, self._board, self._hidden)
        carry_out(draft, view, command)
        announcements = tuple(draft.announcements)
        return replace(
            game,
            _turn=draft.turn,
            _board=draft.board,
            _hidden=draft.hidden,
            _log=self._log + announcements,
            _notes={**self._notes, **{seat: (*self._notes[seat], note) for seat, note in draft.notes.items()}},
            _past=_Past(self._board, self._hidden, announcements, self._past),
        )

    def _after_aside(self, aside: Aside) -> "Game":
        match aside:
            case AskHint(seat):
                return replace(self, _log=(*self._log, Announcement(self._turn, "table", hint_asked(seat), seat)))
            case SeeAnswer(seat, turn):
                notes = _revised(self._notes[seat], turn, lambda note: replace(note, seen=True))
                return replace(self, _notes={**self._notes, seat: notes})

    @cached_property
    def _undo_offer(self) -> UndoOffer | None:
        if self._past is None:
            return None
        lines = self._past.announcements
        warnings = []
        for seat, notes in self._notes.items():
            note = next((note for note in reversed(notes) if note.turn <= lines[0].turn), None)
            if note and note.turn == lines[0].turn and _is_out(note):
                warnings.append(say("{seat} already knows the answer.", seat=SEAT_NAMES[seat]))
        if any(line.facts for line in lines):
            warnings.append(say("The table has already heard what it revealed."))
        if (self._hidden.deck, self._hidden.shuffles) != (self._past.hidden.deck, self._past.hidden.shuffles):
            warnings.append(say("The table has already seen the next town card."))
        return UndoOffer(lines[0].text, tuple(warnings))

    def _after_undo(self) -> "Game":
        """Put the pieces back. What anyone has learnt stays in the log and the notes, marked as undone."""
        past, offer = self._past, self._undo_offer
        assert past is not None and offer is not None
        turn = past.announcements[0].turn

        def withdrawn(note: Note) -> Note | None:
            return replace(note, undone=True) if _is_out(note) else None

        log = _revised(self._log, turn, lambda line: replace(line, undone=line in past.announcements))
        notes = {seat: _revised(notes, turn, withdrawn) for seat, notes in self._notes.items()}
        text = joined([say("Undone: {announcement}", announcement=offer.what), *offer.warnings])
        line = Announcement(self._turn + 1, "table", text, chore=say("Put the pieces back as the screen shows them."))
        return replace(
            self,
            _turn=line.turn,
            _board=past.board,
            _hidden=past.hidden,
            _log=(*log, line),
            _notes=notes,
            _past=past.earlier,
        )


def _revised(lines: tuple[_Line, ...], turn: int, revise: Callable[[_Line], _Line | None]) -> tuple[_Line, ...]:
    """With the lines of one turn changed or dropped. They are found by halving, so a long game replays no slower."""
    first, end = (bisect_left(lines, bound, key=attrgetter("turn")) for bound in (turn, turn + 1))
    return lines[:first] + tuple(filter(None, map(revise, lines[first:end]))) + lines[end:]


def _is_out(note: Note) -> bool:
    """Whether a person has had this answer. The outcome of locating is announced; a rival can be made to forget."""
    return note.kind == "locate" or (note.seen and note.kind != "sightings")
