"""A simple greedy player, whose number of questions measures how hard an island is."""

import math
import random
from collections.abc import Iterator, Mapping

from engine.puzzle.island import Island
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.worlds import Worlds, species_worlds
from engine.words import LOOKS, Look

_Route = tuple[frozenset[int], int]
"""The areas that a survey enters, and the one where it ends."""


def surveys_needed(puzzle: Puzzle) -> int:
    """How many surveys leave one area for the lost species, given both conferences and nothing else.

    Each is the survey by foot or boat, from where the pawn stands, whose answer is hardest to foresee.
    """
    worlds = species_worlds(puzzle.island, puzzle.species)
    worlds = worlds.only(worlds.keeping(*puzzle.conferences))
    chance, at, asked = random.Random(puzzle.code), puzzle.starting_areas["N"], 0
    while len(worlds.lost_areas(worlds.every)) > 1:
        choices = [(areas, end, look) for areas, end in _routes(puzzle.island, at) for look in LOOKS]
        chance.shuffle(choices)  # with nothing to learn nearby, the pawn wanders
        bits = {(areas, look): _bits(worlds, areas, look) for areas, look in {(each[0], each[2]) for each in choices}}
        areas, at, look = max(choices, key=lambda choice: bits[choice[0], choice[2]])
        worlds = worlds.only(worlds.keeping(puzzle.survey(look, areas)))
        asked += 1
    return asked


def _bits(worlds: Worlds, areas: frozenset[int], look: Look) -> float:
    answers = worlds.by_count([worlds.looks(area, look) for area in areas], len(areas))
    shares = [answer.bit_count() / len(worlds) for answer in answers if answer]
    return -sum(share * math.log2(share) for share in shares)


def _routes(island: Island, start: int) -> list[_Route]:
    by_boat = (route for route in _walks(island.along_coast, start, 6) if len(route[0]) >= 4)
    return sorted({*_walks(island.adjacent, start, 3), *by_boat}, key=lambda route: (sorted(route[0]), route[1]))


def _walks(onward: Mapping[int, frozenset[int]], start: int, steps: int) -> Iterator[_Route]:
    walks: set[_Route] = {(frozenset(), start)}
    for _ in range(steps):
        walks = {(areas | {step}, step) for areas, end in walks for step in onward.get(end, ())}
        yield from walks
