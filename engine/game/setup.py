"""What the table chooses before the first turn."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from engine.arguments import checked
from engine.errors import Refused
from engine.game.deck import Deck
from engine.game.rulebook import Rulebook, newest, rulebook
from engine.game.track import Track
from engine.text import Text, say
from engine.words import DIFFICULTIES, SEATS, Seat

Colour = Literal["red", "yellow", "blue", "purple", "green", "white"]
Strength = Literal["beginner", "skilled", "expert"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
STRENGTHS: tuple[Strength, ...] = get_args(Strength)


@dataclass(frozen=True)
class Player:
    """A seat in play. `facts` is its difficulty, and `rival` is set when the device plays it."""

    seat: Seat
    colour: Colour
    facts: int = 8
    rival: Strength | None = None
    notebook: bool = False


@dataclass(frozen=True)
class Setup:
    """The table's choices for one game. `players` are in their first turn order.

    With `own_deck` the table deals its own town cards. `seed` shuffles the device's deck, so it is a secret.
    """

    players: tuple[Player, ...]
    track: Track
    deck: Deck
    referee: bool = True
    own_deck: bool = False
    seed: int = field(default=0, repr=False)
    rules_version: int = field(default_factory=lambda: newest().version)

    @property
    def rules(self) -> Rulebook:
        """Raises `UnknownRules`."""
        return rulebook(self.rules_version)

    def check(self) -> None:
        """Raise `Refused` unless a game can start this way."""
        if fault := checked(self, Setup, "setup", any_word=True)._fault():
            raise Refused(fault)

    def _fault(self) -> Text | None:
        players = self.players
        if not players:
            return say("Choose at least one seat.")
        if len({player.seat for player in players} & set(SEATS)) < len(players):
            return say("Each player needs a seat of their own.")
        if len({player.colour for player in players} & set(COLOURS)) < len(players):
            return say("Each player needs a colour of their own.")
        if any(player.facts not in DIFFICULTIES or player.rival not in (None, *STRENGTHS) for player in players):
            return say("There is no such difficulty.")
        if any(player.rival for player in players):
            if not self.referee:
                return say("A rival can play only when the device is the referee.")
            if self.own_deck:
                return say("A rival cannot see your town cards. Let the device deal them.")
        if not set(self.deck.cards) <= self.rules.cards.keys():
            return say("The deck has a card that these rules do not know.")
        return next(self.track.faults(), None)
