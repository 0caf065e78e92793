"""The game that is being set up."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game.setup import Setup
from engine.puzzle.codes import SEEDS, new_code
from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.ports.library import Entry, Item
from ui.ports.settings import Choices
from ui.session.dealing import GameOrder


class GameDraft:
    """The choices so far, and what there is to choose from. `show` leads back to them. No `code` is a new puzzle."""

    def __init__(self, shell: Shell, show: Tap) -> None:
        library, last = shell.host.library, shell.host.settings.choices
        self.shell, self.show, self.code = shell, show, ""
        self.islands, self.species = library.islands.entries(), library.species.entries()
        self.tracks, self.decks = library.tracks.entries(), library.decks.entries()
        self.choices = replace(
            last,
            island=usable(self.islands, last.island).key,
            species=last.species if usable(self.species, last.species).key == last.species else "",
            track=usable(self.tracks, last.track).key,
            deck=usable(self.decks, last.deck).key,
        )

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        self.shell.redraw()

    def order(self) -> GameOrder:
        """Raises `Refused` if no game can start this way."""
        choices, random = self.choices, self.shell.random
        players = random.sample(choices.players, len(choices.players)) if choices.random_order else choices.players
        (track,), (deck,) = _items(self.tracks, choices.track), _items(self.decks, choices.deck)
        setup = Setup(tuple(players), track, deck, choices.referee, choices.own_deck, random.getrandbits(62))
        setup.check()
        (island,), code = _items(self.islands, choices.island), self.code or new_code(random.randrange(SEEDS))
        return GameOrder(choices, island, _items(self.species, choices.species), code, setup)


def usable(entries: Sequence[Entry[Item]], key: str) -> Entry[Item]:
    """The entry with that key or, if it has gone or is broken, the first that works."""
    sound = [entry for entry in entries if entry.item]
    return next((entry for entry in sound if entry.key == key), sound[0])


def _items(entries: Sequence[Entry[Item]], key: str) -> list[Item]:
    """The chosen one or, with no key, all that work."""
    return [entry.item for entry in entries if entry.item and key in (entry.key, "")]
