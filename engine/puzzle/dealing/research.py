"""Finds six research topics that are each worth the trip to town."""

from itertools import islice

from engine.chance import Chance
from engine.puzzle.dealing.bits import worth_at_least, worth_at_most
from engine.puzzle.rules import (
    DIRECTIONS,
    LANDMARKS,
    Beside,
    Count,
    Further,
    InAreas,
    InTerrain,
    Kinds,
    Near,
    OnCoast,
    Place,
    Rule,
)
from engine.puzzle.subjects import subjects
from engine.puzzle.worlds import Worlds
from engine.words import ANIMALS, AREAS, HOW_MANY, TERRAINS, TOPICS, Content

_CONTENTS: tuple[Content, ...] = (*ANIMALS, "empty")
_TRIES = 200
_LEAST_TENTHS, _MOST_TENTHS = 3, 23
_FEWEST_AREAS_LEFT = 2
_MOST_ABOUT_ONE_THING = 2


def choose_research(worlds: Worlds, index: int, conferences: int, chance: Chance) -> tuple[Rule, ...] | None:
    """Six clues that are true of world `index`, given the set of worlds that keep both `conferences`."""
    solution = Worlds.listing(worlds.island, [worlds[index]])
    chosen: dict[Rule, int] = {}
    left = conferences
    for _ in range(_TRIES):
        rule = _true_rule(solution, chance)
        if rule is None or not _fresh(rule, list(chosen)):
            continue
        keeping = worlds.keeping(rule)
        after = keeping.bit_count()
        if (
            worth_at_least(len(worlds), after, _LEAST_TENTHS)
            and worth_at_most(len(worlds), after, _MOST_TENTHS)
            and _independent([*chosen.values(), keeping], worlds.every)
            and len(worlds.lost_areas(left & keeping)) >= _FEWEST_AREAS_LEFT
        ):
            chosen[rule] = keeping
            left &= keeping
            if len(chosen) == len(TOPICS):
                return tuple(chosen)
    return None


def _fresh(rule: Rule, chosen: list[Rule]) -> bool:
    about = subjects(rule)
    others = [subjects(other) for other in chosen]
    return all(set(about) != set(other) for other in others) and all(
        sum(about[side] == other[side] for other in others) < _MOST_ABOUT_ONE_THING for side in (0, 1)
    )


def _independent(clues: list[int], every: int) -> bool:
    """Whether no clue follows from the rest."""
    for place, clue in enumerate(clues):
        rest = every
        for other in clues[:place] + clues[place + 1 :]:
            rest &= other
        if rest & clue == rest:
            return False
    return True


def _true_rule(solution: Worlds, chance: Chance) -> Rule | None:
    """A random rule that is true of the one world in `solution`, or None where the draw would read badly."""
    if chance.below(7) == 0:
        place = _fixed_place(chance)
        kinds = next(count for count in range(len(ANIMALS) + 1) if solution.keeping(Kinds(place, count, count)))
        return Kinds(place, *_bounds(kinds, len(ANIMALS), chance))
    content = chance.pick(_CONTENTS)
    place = _fixed_place(chance) if chance.below(2) else _relative_place(chance)
    if place in (Near(content, 2), *(Further(direction, content) for direction in DIRECTIONS)):
        return None
    found = sum(solution[0][area - 1] == content for area in solution.place(place))
    return Count(content, place, *_bounds(found, HOW_MANY[content], chance))


def _bounds(found: int, total: int, chance: Chance) -> tuple[int, int]:
    """Exactly, at least or at most a number, whichever way is true of `found`."""
    if found in (0, total):
        return found, found
    return chance.pick([(found, found), (found, total), (1, total), (0, found)])


def _fixed_place(chance: Chance) -> Place:
    match chance.below(8):
        case 0 | 1 | 2 | 3:
            return InTerrain(chance.pick(TERRAINS))
        case 4:
            return OnCoast(bool(chance.below(2)))
        case 5 | 6:
            return Beside(chance.pick(LANDMARKS))
    return InAreas(tuple(sorted(islice(chance.draw(AREAS), 3 + chance.below(2)))))


def _relative_place(chance: Chance) -> Place:
    match chance.below(8):
        case 0 | 1 | 2 | 3:
            return Near(chance.pick(_CONTENTS))
        case 4:
            return Near(chance.pick(ANIMALS), 2)
        case 5:
            return Near(chance.pick(TERRAINS))
    return Further(chance.pick(DIRECTIONS), chance.pick(ANIMALS))
