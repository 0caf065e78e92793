"""Everything that a seat or the table can do. A game is its puzzle, its setup and a list of these.

Secret parts are kept out of each `repr`, which may reach a log.
"""

from dataclasses import dataclass, field

from engine.game.cards import Card
from engine.game.routes import Route, Spot
from engine.game.scoring import Tally
from engine.puzzle.rules import Guess
from engine.words import Animal, Look, Seat


@dataclass(frozen=True)
class SurveyOnFoot:
    """`card` is a Trailblazer to spend."""

    seat: Seat
    route: Route
    look: Look
    card: Card | None = None


@dataclass(frozen=True)
class SurveyByBoat:
    seat: Seat
    route: Route
    look: Look


@dataclass(frozen=True)
class SetCamera:
    """The camera goes where `route` ends. `card` is an Expert to spend."""

    seat: Seat
    route: Route
    card: Card | None = None


@dataclass(frozen=True)
class VisitTown:
    """`route` ends with the town's name. `card` is the one taken; a Town Elder gives a second topic."""

    seat: Seat
    route: Route
    topics: tuple[str, ...]
    card: Card | None = None


@dataclass(frozen=True)
class Locate:
    seat: Seat
    guess: Guess = field(repr=False)


@dataclass(frozen=True)
class Sighting:
    area: int
    animal: Animal = field(repr=False)


@dataclass(frozen=True)
class ReportSightings:
    """In a sighting phase, for a Messenger or as a final chance. No sightings is a pass."""

    seat: Seat
    sightings: tuple[Sighting, ...] = ()


@dataclass(frozen=True)
class SeeAnswer:
    """The seat's note of turn `note` is about to be shown or printed, so undo can no longer take it back."""

    seat: Seat
    note: int


@dataclass(frozen=True)
class AskHint:
    """Tells the table that a seat is being helped."""

    seat: Seat


@dataclass(frozen=True)
class HoldConference:
    number: int


@dataclass(frozen=True)
class ConfirmSighting:
    area: int
    animal: Animal


@dataclass(frozen=True)
class CorrectPawn:
    seat: Seat
    spot: Spot


@dataclass(frozen=True)
class CorrectTime:
    seat: Seat
    time: int


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class DropReferee:
    """Go on in Answers only."""


@dataclass(frozen=True)
class RevealAll:
    """End the game."""


@dataclass(frozen=True)
class EnterScores:
    """The score pad of Answers only."""

    tallies: tuple[Tally, ...]


Move = SurveyOnFoot | SurveyByBoat | SetCamera | VisitTown | Locate | ReportSightings
"""What a seat does on its turn."""
Aside = SeeAnswer | AskHint
"""What a seat may do at any moment. It changes nothing on the board, and does not count as a turn."""
TableCommand = (
    HoldConference | ConfirmSighting | CorrectPawn | CorrectTime | Undo | DropReferee | RevealAll | EnterScores
)
Command = Move | Aside | TableCommand
