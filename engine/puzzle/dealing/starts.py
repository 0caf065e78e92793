"""Gives each seat an even start: its facts, and the area where its pawn begins."""

from itertools import islice

from engine.chance import Chance
from engine.puzzle.dealing.bits import worth_at_most
from engine.puzzle.island import Island
from engine.puzzle.rules import Count, InAreas, Rule
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import ANIMALS, AREAS, DIFFICULTIES, SEATS, Seat

_Absence = tuple[Rule, WorldMask]
"""A starting fact and the worlds that keep it."""

_FACTS_A_LEVEL = 4
_WIDEST_GAP_TENTHS = 3
_LEVEL_TRIES = 24
_LAST_FACT_TRIES = 8


def choose_starting_facts(
    worlds: Worlds, index: int, tries: int, chance: Chance
) -> dict[Seat, tuple[Rule, ...]] | None:
    solution = worlds[index]
    absences: list[_Absence] = [
        (Count(animal, InAreas((area,)), 0, 0), worlds.every ^ worlds.holds(area, animal))
        for area in AREAS
        for animal in ANIMALS
        if solution[area - 1] != animal
    ]
    for _ in range(tries):
        if hands := _even_hands(worlds, absences, chance):
            return hands
    return None


def _even_hands(worlds: Worlds, absences: list[_Absence], chance: Chance) -> dict[Seat, tuple[Rule, ...]] | None:
    hands: dict[Seat, tuple[Rule, ...]] = dict.fromkeys(SEATS, ())
    left = dict.fromkeys(SEATS, worlds.every)
    for _ in range(max(DIFFICULTIES) // _FACTS_A_LEVEL):
        counts: list[int] = []
        for seat in chance.draw(SEATS):
            tries = (_next_level(absences, left[seat], counts, chance) for _ in range(_LEVEL_TRIES))
            for facts, after in filter(None, tries):
                hand = hands[seat] + facts
                if len(worlds.lost_areas(after)) > 1 and all(set(hand) != set(other) for other in hands.values()):
                    break
            else:
                return None
            hands[seat], left[seat] = hand, after
            counts.append(after.bit_count())
    return hands


def _next_level(
    absences: list[_Absence], left: WorldMask, counts: list[int], chance: Chance
) -> tuple[tuple[Rule, ...], WorldMask] | None:
    """Four facts that bring the seat level with the `counts` of the seats before it: three at random, one to suit."""
    # `news` looks at `left` afresh for each fact.
    news = ((fact, keeping) for fact, keeping in chance.draw(absences) if left & keeping != left)
    facts: list[Rule] = []
    for fact, keeping in islice(news, _FACTS_A_LEVEL - 1):
        facts.append(fact)
        left &= keeping
    if counts and not worth_at_most(max(counts), left.bit_count(), _WIDEST_GAP_TENTHS):
        return None
    for fact, keeping in islice(news, _LAST_FACT_TRIES):
        table = [*counts, (left & keeping).bit_count()]
        if worth_at_most(max(table), min(table), _WIDEST_GAP_TENTHS):
            return (*facts, fact), left & keeping
    return None


def choose_starting_areas(island: Island, chance: Chance) -> dict[Seat, int]:
    """Four areas spread evenly around the coast."""
    # The same ring gives the same areas, wherever its list starts and whichever way it runs.
    ways = (island.coast, island.coast[::-1])
    ring = list(dict.fromkeys(min(way[start:] + way[:start] for way in ways for start in range(len(way)))))
    open_ring = [area for area in ring if island.adjacent[area]]
    if len(open_ring) >= len(SEATS):
        ring = open_ring
    first = chance.below(len(ring))
    return {seat: ring[(first + place * len(ring) // len(SEATS)) % len(ring)] for place, seat in enumerate(SEATS)}
