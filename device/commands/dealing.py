"""What the commands that deal have in common."""

from argparse import Namespace

from engine.errors import NoFairPuzzle
from engine.text import say


def naming_both(error: NoFairPuzzle, args: Namespace) -> NoFairPuzzle:
    """The dealer's refusal, with the island and species as they were typed."""
    return NoFairPuzzle(
        say(
            "{island} and {species} allow no fair puzzle. {reason}",
            island=args.island,
            species=args.species,
            reason=error.reason,
        )
    )
