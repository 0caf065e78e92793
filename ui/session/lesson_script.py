"""Finds a puzzle in which one short survey and one starting fact pin down an animal."""

from dataclasses import dataclass

from engine.bundled import bundled_deck, bundled_island, bundled_species, bundled_track
from engine.game.routes import routes
from engine.game.rulebook import newest
from engine.game.setup import Player, Setup
from engine.puzzle.codes import code_for
from engine.puzzle.dealing.dealer import deal
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.rules import Count, InAreas
from engine.words import ANIMALS, Animal, Seat

FACTS = 4
_PUZZLES_TRIED = 200


@dataclass(frozen=True)
class Quiz:
    """The walk is to `ruled_out`, which a starting fact says holds no `animal`, and on to `home`, which holds one."""

    animal: Animal
    ruled_out: int
    home: int


@dataclass(frozen=True)
class Script:
    puzzle: Puzzle
    setup: Setup
    quiz: Quiz


def find_script(seat: Seat) -> Script:
    island, species = bundled_island("boxed"), bundled_species("wondiwoi-tree-kangaroo")
    setup = Setup((Player(seat, "yellow", FACTS),), bundled_track("ours"), bundled_deck("one-of-each"))
    for seed in range(_PUZZLES_TRIED):
        puzzle = deal(island, species, code_for(seed))
        start, facts = puzzle.starting_areas[seat], puzzle.starting_facts[seat][:FACTS]
        for route in routes(newest().reach, island, start, "foot"):
            match route:
                case (int(first), int(second)) if second != start:
                    for animal in ANIMALS:
                        if puzzle.look(second) == animal and Count(animal, InAreas((first,)), 0, 0) in facts:
                            return Script(puzzle, setup, Quiz(animal, first, second))
    raise LookupError("no puzzle suits the lesson")
