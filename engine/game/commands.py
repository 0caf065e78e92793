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
    """A count of `look` along a walk. `card` is one to spend on it."""

    seat: Seat
    route: Route
    look: Look
    card: Card | None = None


@dataclass(frozen=True)
class SurveyByBoat:
    """A count of `look` along the coast."""

    seat: Seat
    route: Route
    look: Look


@dataclass(frozen=True)
class SetCamera:
    """A camera trap in the area where `route` ends. `card` is one to spend on it."""

    seat: Seat
    route: Route
    card: Card | None = None


@dataclass(frozen=True)
class VisitTown:
    """A visit to research `topics` and take `card`. `route` ends with the town's name."""

    seat: Seat
    route: Route
    topics: tuple[str, ...]
    card: Card | None = None


@dataclass(frozen=True)
class Locate:
    """An attempt to locate the lost species."""

    seat: Seat
    guess: Guess = field(repr=False)


@dataclass(frozen=True)
class Sighting:
    """One token's claim."""

    area: int
    animal: Animal = field(repr=False)


@dataclass(frozen=True)
class ReportSightings:
    """A seat's tokens for a sighting phase, a card or a final chance. No sightings is a pass."""

    seat: Seat
    sightings: tuple[Sighting, ...] = ()


@dataclass(frozen=True)
class SeeAnswer:
    """Notice that the seat's note of turn `note` is being shown or printed, so undo can no longer take it back."""

    seat: Seat
    note: int


@dataclass(frozen=True)
class AskHint:
    """Tells the table that a seat is being helped."""

    seat: Seat


@dataclass(frozen=True)
class HoldConference:
    """A call for conference 1 or 2, in Answers only."""

    number: int


@dataclass(frozen=True)
class ConfirmSighting:
    """A public check of one token, in Answers only."""

    area: int
    animal: Animal


@dataclass(frozen=True)
class CorrectPawn:
    """A correction of where a pawn stands."""

    seat: Seat
    spot: Spot


@dataclass(frozen=True)
class CorrectTime:
    """A correction of a seat's time, counted from the start and on round the loop."""

    seat: Seat
    time: int


@dataclass(frozen=True)
class Undo:
    """Take back the last command."""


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
