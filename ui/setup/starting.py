"""Turns the table's choices into a dealt and saved game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import NoFairPuzzle, Refused
from engine.game.game import Game
from engine.game.setup import Setup
from engine.puzzle.codes import SEEDS, code_for, seed_of
from engine.puzzle.island import Island
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.species import Species
from engine.text import say
from ui.dialogs import Waiting, tell
from ui.play.sitting import Sitting
from ui.ports import Entry, Item
from ui.setup.briefing import BriefingScreen

if TYPE_CHECKING:
    from ui.setup.new_game import NewGameScreen


def start_game(screen: "NewGameScreen") -> None:
    shell, choices = screen.shell, screen.choices
    players = shell.random.sample(choices.players, len(choices.players)) if choices.random_order else choices.players
    (island,), (track,), (deck,) = (
        _items(screen.islands, choices.island),
        _items(screen.tracks, choices.track),
        _items(screen.decks, choices.deck),
    )
    setup = Setup(tuple(players), track, deck, choices.referee, choices.own_deck, shell.random.getrandbits(62))
    try:
        setup.check()
    except Refused as refusal:
        shell.remark(refusal.reason)
        return

    def begin(puzzle: Puzzle) -> None:
        shell.change_settings(replace(shell.host.settings, choices=choices))
        sitting = Sitting(shell, Game.start(puzzle, setup))
        sitting.keep(sitting.game, lambda: BriefingScreen(sitting).show(), screen.show)

    code = screen.code or code_for(shell.random.randrange(SEEDS))
    Waiting(shell, say("Hiding the animals…")).show()
    shell.work(
        partial(_deal, island, _items(screen.species, choices.species), code),
        begin,
        lambda reason: tell(shell, say("No fair puzzle can be dealt"), [reason], screen.show),
    )


def _items(entries: Sequence[Entry[Item]], key: str) -> list[Item]:
    """The chosen one or, with no key, all that work."""
    return [entry.item for entry in entries if entry.item and key in (entry.key, "")]


def _deal(island: Island, species: Sequence[Species], code: str) -> Puzzle:
    """The code picks a random species too, so that it deals the same game again. One that cannot be used is passed."""
    from engine.puzzle.dealing.dealer import deal

    first = seed_of(code) % len(species)
    *others, last = *species[first:], *species[:first]
    for each in others:
        try:
            return deal(island, each, code)
        except NoFairPuzzle:
            continue
    return deal(island, last, code)
