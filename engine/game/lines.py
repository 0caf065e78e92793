"""The parts of an announcement or a note as data, so that a screen can draw them instead of quoting them."""

from dataclasses import dataclass, field
from typing import Literal

from engine.game.cards import Card
from engine.game.routes import Action
from engine.puzzle.rules import Fact
from engine.text import Text
from engine.words import Animal, Content, Look, Seat

ChoreIcon = Literal["player", "time", "camera", "town", "sighting", "cross", "leader", "pencil", "undo", "lost"]
MOST_NUMBERS_A_GLANCE = 4


@dataclass(frozen=True)
class Chore:
    """One thing to do on the real board, and the seat whose piece it is."""

    icon: ChoreIcon
    text: Text
    seat: Seat | None = None


@dataclass(frozen=True)
class Asked:
    """The public half of a move. For "sightings", `areas` are where the tokens went. `card` is taken or spent."""

    action: Action | Literal["sightings"]
    areas: tuple[int, ...] = ()
    look: Look | None = None
    topics: tuple[str, ...] = ()
    card: Card | None = None


@dataclass(frozen=True)
class Reveal:
    """A token that has been checked. `first` earns the leader bonus, and `penalty` is the time that it cost.

    In Answers only the device is not told whose it is.
    """

    area: int
    seat: Seat | None
    animal: Animal
    right: bool
    first: bool = False
    penalty: int = 0
    illegal: bool = False


@dataclass(frozen=True)
class Glance:
    """As much of an answer as can be carried to the note sheet in one's head. `text` says it alone.

    A "count" answers a survey and "holds" a camera trap. "absent" are starting facts, a "clue" has its `fact`,
    and a "claim" is what the seat itself said with a guess or a token.
    """

    kind: Literal["count", "holds", "absent", "clue", "claim"] = field(repr=False)
    text: Text = field(repr=False)
    content: Content | Look | None = field(default=None, repr=False)
    areas: tuple[int, ...] = field(default=(), repr=False)
    count: int | None = field(default=None, repr=False)
    topic: str | None = field(default=None, repr=False)
    fact: Fact | None = field(default=None, repr=False)
