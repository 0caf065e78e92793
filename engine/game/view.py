"""What one seat, or the table, is allowed to know. Screens and rivals get a `View` and nothing else."""

from dataclasses import dataclass, field
from typing import Literal

from engine.errors import WrongCall
from engine.game.board import Board, Token
from engine.game.cards import Card
from engine.game.routes import Route
from engine.game.rulebook import FIRST, Rulebook
from engine.game.scoring import Result
from engine.game.setup import Player
from engine.game.track import Track
from engine.puzzle.island import Island
from engine.puzzle.rules import Fact
from engine.puzzle.species import Species
from engine.puzzle.worlds import World
from engine.text import Text, joined, say
from engine.words import Seat

AnnouncementKind = Literal["setup", "move", "leader", "conference", "sighting", "found", "table"]
NoteKind = Literal["start", "survey", "camera", "research", "locate", "sightings"]


@dataclass(frozen=True)
class Announcement:
    """One line of the public log.

    `chore` is what to move on the board, and `facts` what it tells everyone. `route` is a moved pawn's, with its start.
    An undone line stays, and so do its facts: the table has heard them.
    """

    turn: int
    kind: AnnouncementKind
    text: Text
    seat: Seat | None = None
    chore: Text | None = None
    facts: tuple[Fact, ...] = ()
    route: Route = ()
    undone: bool = False


@dataclass(frozen=True)
class Note:
    """What one seat was told on one turn. The `question` is public; the `answer` and its `facts` are not."""

    turn: int
    kind: NoteKind
    question: Text
    answer: Text = field(repr=False)
    facts: tuple[Fact, ...] = field(default=(), repr=False)
    seen: bool = False
    undone: bool = False


@dataclass(frozen=True)
class UndoOffer:
    """The announcement that `Undo` would take back, and warnings of what can no longer be made unknown."""

    what: Text
    warnings: tuple[Text, ...]


@dataclass(frozen=True)
class View:
    """A game as one seat sees it or, with no `seat`, `notes` or `own_tokens`, as the whole table does.

    `solution` and `result` come with the reveal. `deck_cards` is what the deck is made of, not its order.
    `turn` counts the commands so far, asides apart, and goes back to `Game.play` with the next one. The game code is
    left out because it would deal the solution again; `dealer` is only its first letter.
    """

    island: Island = field(repr=False)
    species: Species
    players: tuple[Player, ...]
    track: Track = field(repr=False)
    own_deck: bool
    research_titles: tuple[Text, ...] = field(repr=False)
    conference_titles: tuple[Text, ...] = field(repr=False)
    turn: int
    board: Board
    log: tuple[Announcement, ...] = field(repr=False)
    undo: UndoOffer | None
    solution: World | None
    result: Result | None
    seat: Seat | None = None
    notes: tuple[Note, ...] = field(default=(), repr=False)
    own_tokens: tuple[Token, ...] = field(default=(), repr=False)
    rules: Rulebook = FIRST
    deck_cards: tuple[Card, ...] = field(default=(), repr=False)
    dealer: str = "A"

    @property
    def me(self) -> Seat:
        """`seat`, for code that makes sense only with a seat's view."""
        if self.seat is None:
            raise WrongCall(joined(["This needs a seat’s view, such as game.view('N'), not the public one."]))
        return self.seat

    def player(self, seat: Seat) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise WrongCall(say("That seat is not in this game."))

    def facts(self) -> tuple[Fact, ...]:
        """All that this seat has been told and all that is public, beyond the standing rules and the species' own."""
        sources: tuple[Note | Announcement, ...] = (*self.notes, *self.log)
        return tuple(fact for source in sources for fact in source.facts)
