"""Finds a puzzle in which one short survey and one starting fact pin down an animal."""

from dataclasses import dataclass

from engine.game.routes import routes
from engine.puzzle.codes import code_for
from engine.puzzle.dealing.dealer import deal
from engine.puzzle.island import Island
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.rules import Count, InAreas
from engine.puzzle.species import Species
from engine.words import ANIMALS, Animal, Seat

FACTS = 4
_PUZZLES_TRIED = 200


@dataclass(frozen=True)
class Script:
    """The walk is to `ruled_out`, which a starting fact says holds no `animal`, and on to `home`, which holds one."""

    puzzle: Puzzle
    animal: Animal
    ruled_out: int
    home: int


def find_script(island: Island, species: Species, seat: Seat) -> Script:
    for seed in range(_PUZZLES_TRIED):
        puzzle = deal(island, species, code_for(seed))
        start, facts = puzzle.starting_areas[seat], puzzle.starting_facts[seat][:FACTS]
        for route in routes(island, start, "foot"):
            match route:
                case (int(first), int(second)) if second != start:
                    for animal in ANIMALS:
                        if puzzle.look(second) == animal and Count(animal, InAreas((first,)), 0, 0) in facts:
                            return Script(puzzle, animal, first, second)
    raise LookupError("no puzzle suits the lesson")
