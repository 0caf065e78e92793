"""Finds six research topics that are each worth the trip to town."""

from engine.chance import Chance
from engine.puzzle.dealing.bits import worth_at_least, worth_at_most
from engine.puzzle.repertoire import RESEARCH_TENTHS, Repertoire, draw_place, true_bounds
from engine.puzzle.rules import DIRECTIONS, Count, Further, Kinds, Near, Rule
from engine.puzzle.subjects import subjects
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import ANIMALS, HOW_MANY, TOPICS

_TRIES = 200
_LEAST_TENTHS, _MOST_TENTHS = RESEARCH_TENTHS
_FEWEST_AREAS_LEFT = 2
_MOST_ABOUT_ONE_THING = 2


def choose_research(
    worlds: Worlds, repertoire: Repertoire, index: int, conferences: WorldMask, chance: Chance
) -> tuple[Rule, ...] | None:
    """Six clues that are true of world `index`, given the set of worlds that keep both `conferences`."""
    solution = Worlds.listing(worlds.island, [worlds[index]])
    chosen: dict[Rule, WorldMask] = {}
    left = conferences
    for _ in range(_TRIES):
        rule = _true_rule(solution, repertoire, chance)
        if rule is None or not repertoire.allows(rule) or not _fresh(rule, list(chosen)):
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


def _independent(clues: list[WorldMask], every: WorldMask) -> bool:
    """Whether no clue follows from the rest."""
    for place, clue in enumerate(clues):
        rest = every
        for other in clues[:place] + clues[place + 1 :]:
            rest &= other
        if rest & clue == rest:
            return False
    return True


def _true_rule(solution: Worlds, repertoire: Repertoire, chance: Chance) -> Rule | None:
    """A random rule that is true of the one world in `solution`, or None where the draw would read badly."""
    if chance.below(repertoire.kinds_one_in) == 0:
        place = draw_place(repertoire.kinds_places, chance)
        kinds = next(count for count in range(len(ANIMALS) + 1) if solution.keeping(Kinds(place, count, count)))
        return Kinds(place, *_bounds(kinds, len(ANIMALS), chance))
    content = chance.pick(repertoire.contents)
    place = draw_place(repertoire.count_places, chance)
    if place in (Near(content, 2), *(Further(direction, content) for direction in DIRECTIONS)):
        return None
    found = sum(solution[0][area - 1] == content for area in solution.place(place))
    return Count(content, place, *_bounds(found, HOW_MANY[content], chance))


def _bounds(found: int, total: int, chance: Chance) -> tuple[int, int]:
    """Where there is no choice, no random number is spent."""
    ways = true_bounds(found, total)
    return chance.pick(ways) if len(ways) > 1 else ways[0]
