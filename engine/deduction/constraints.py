"""Rules and facts as constraints on a half-filled island, for worlds that break a standing rule.

No table lists those: with no standing rule there are 605 million. Here a set of *claims* is an integer with a bit for
each pair of an area and a content, or of an area and "appears empty".
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine.puzzle.island import Island
from engine.puzzle.rules import Count, Counted, Fact, Further, Guessed, Kinds, Near, Place
from engine.puzzle.worlds import Worlds
from engine.words import ANIMALS, AREAS, CONTENTS, HOW_MANY, Content, Look

Narrowed = tuple[int, int, int] | None
"""The claims that are true, those that are false, and the open ones that still matter. None is a contradiction."""
Constraint = Callable[[int, int], Narrowed]

_WIDTH = len(AREAS)
_ALL = (1 << _WIDTH) - 1
_SHIFT: dict[Content | Look, int] = {what: place * _WIDTH for place, what in enumerate(CONTENTS)}
_SHIFT["appears empty"] = _BLANK = len(CONTENTS) * _WIDTH
_EACH_CONTENT = sum(1 << _SHIFT[content] for content in CONTENTS)
_EACH_ANIMAL = sum(1 << _SHIFT[animal] for animal in ANIMALS)
_EACH_HIDDEN = _EACH_CONTENT - _EACH_ANIMAL
_CONTENT_CLAIMS = _ALL * _EACH_CONTENT

_Test = tuple[int, int, int, int]
"""An area's bit, and the claims of which a least and a most are true when that area is in a place."""


def claims(what: Content | Look, areas: Iterable[int]) -> int:
    return sum(1 << area - 1 for area in areas) << _SHIFT[what]


def totals() -> list[Constraint]:
    """How many areas hold each content."""
    counts: dict[Content | Look, int] = {"appears empty": HOW_MANY["empty"] + HOW_MANY["lost"]}
    counts.update(HOW_MANY.items())
    return [partial(_between, claims(what, AREAS), count, count) for what, count in counts.items()]


def one_of(content: Content, shapes: Iterable[Iterable[int]]) -> Constraint:
    """The areas that hold `content` form one of `shapes`."""
    return partial(_one_of, claims(content, AREAS), [claims(content, shape) for shape in shapes])


def constraints(table: Worlds, fact: Fact) -> list[Constraint]:
    match fact:
        case Guessed(guess, right):
            parts = claims("lost", [guess.area]) | sum(claims(look, [area]) for area, look in guess.neighbours)
            return [partial(_between, parts, *((3, 3) if right else (0, 2)))]
        case Counted(look, areas, count):
            return _inside_and_out(look, areas, count, count)
        case Kinds(where, least, most):
            return [partial(_kinds, _tests(table, where), least, most)]
        case Count(content, where, least, most):
            if isinstance(where, Further) or (isinstance(where, Near) and where.what in CONTENTS):
                return [partial(_count, _SHIFT[content], HOW_MANY[content], _tests(table, where), least, most)]
            return _inside_and_out(content, tuple(table.place(where)), least, most)


def one_content_each(yes: int, no: int) -> Narrowed:
    """Each area holds exactly one content, and appears empty just when that is no animal."""
    animals = (yes | yes >> _WIDTH | yes >> 2 * _WIDTH | yes >> 3 * _WIDTH) & _ALL
    hidden = (yes >> 4 * _WIDTH | yes >> 5 * _WIDTH) & _ALL
    if (animals | hidden).bit_count() != (yes & _CONTENT_CLAIMS).bit_count():
        return None
    no |= (animals | hidden) * _EACH_CONTENT & ~yes | (yes >> _BLANK) * _EACH_ANIMAL | (no >> _BLANK) * _EACH_HIDDEN
    may = _CONTENT_CLAIMS & ~no
    a, b, c, d = may & _ALL, may >> _WIDTH & _ALL, may >> 2 * _WIDTH & _ALL, may >> 3 * _WIDTH & _ALL
    empty, lost = may >> 4 * _WIDTH & _ALL, may >> 5 * _WIDTH
    animal, blank = a | b | c | d, empty | lost
    several = a & b | c & d | (a | b) & (c | d) | empty & lost | animal & blank
    yes |= may & (_ALL ^ several) * _EACH_CONTENT | (_ALL ^ animal) << _BLANK
    no |= (_ALL ^ blank) << _BLANK
    return None if yes & no else (yes, no, 0)


def _inside_and_out(what: Content | Look, areas: Sequence[int], least: int, most: int) -> list[Constraint]:
    """A count says as much about the rest of the island, and saying so saves a great deal of search."""
    total = HOW_MANY["empty"] + HOW_MANY["lost"] if what == "appears empty" else HOW_MANY[what]
    inside = claims(what, areas)
    outside = claims(what, AREAS) ^ inside
    return [partial(_between, inside, least, most), partial(_between, outside, total - most, total - least)]


def _between(scope: int, least: int, most: int, yes: int, no: int) -> Narrowed:
    undecided = scope & ~(yes | no)
    low = (scope & yes).bit_count()
    high = low + undecided.bit_count()
    if low > most or high < least:
        return None
    if low == most:
        return yes, no | undecided, 0
    if high == least:
        return yes | undecided, no, 0
    return yes, no, 0 if least <= low and high <= most else undecided


def _one_of(scope: int, shapes: list[int], yes: int, no: int) -> Narrowed:
    placed, some, every = yes & scope, 0, scope
    for shape in shapes:
        if not shape & no and shape & placed == placed:
            some |= shape
            every &= shape
    return (yes | every, no | scope ^ some, some ^ every) if some else None


def _tests(table: Worlds, place: Place) -> list[_Test]:
    island = table.island
    match place:
        case Near(what, within, least, most) if what != "hills" and what != "rainforest" and what != "swamp":
            return [(1 << area - 1, claims(what, island.within(area, within)), least, most) for area in AREAS]
        case Further(of=of):
            return [(1 << area - 1, claims(of, _not_behind(island, area, place)), 0, 0) for area in AREAS]
    always = table.place(place)
    return [(1 << area - 1, 0, 0, 0) if area in always else (1 << area - 1, 0, 1, 1) for area in AREAS]


def _not_behind(island: Island, area: int, place: Further) -> list[int]:
    def how_far(number: int) -> int:
        q, r = island.area(number).at
        return {"north": -2 * r - q, "south": 2 * r + q, "east": q, "west": -q}[place.direction]

    return [other for other in AREAS if other != area and how_far(other) >= how_far(area)]


def _sides(tests: list[_Test], among: int, yes: int, no: int) -> tuple[int, int]:
    """The areas of `among` that are sure to be in the place, and those sure not to be."""
    inside = outside = 0
    may = ~no
    for area, scope, least, most in tests:
        if area & among:
            low, high = (scope & yes).bit_count(), (scope & may).bit_count()
            if low > most or high < least:
                outside |= area
            elif least <= low and high <= most:
                inside |= area
    return inside, outside


def _count(shift: int, total: int, tests: list[_Test], least: int, most: int, yes: int, no: int) -> Narrowed:
    placed, may = yes >> shift & _ALL, ~no >> shift & _ALL
    inside, outside = _sides(tests, may, yes, no)
    low, high = (placed & inside).bit_count(), total - (placed & outside).bit_count()
    surely, possibly = max(low, total - (may & ~inside).bit_count()), min(high, (may & ~outside).bit_count())
    if surely > most or possibly < least:
        return None
    if least <= surely and possibly <= most:
        return yes, no, 0
    if low == most:
        no |= (inside & ~placed) << shift
    if high == least:
        no |= (outside & ~placed) << shift
    unsettled, matter = placed & ~inside & ~outside, 0
    while unsettled:
        area, scope, near_least, near_most = tests[unsettled.bit_length() - 1]
        unsettled ^= area
        matter |= scope
        narrowed: Narrowed = yes, no, 0
        if high == least:
            narrowed = _between(scope, near_least, near_most, yes, no)
        elif low == most and near_most >= scope.bit_count():
            narrowed = _between(scope, 0, near_least - 1, yes, no)
        elif low == most and near_least == 0:
            narrowed = _between(scope, near_most + 1, _WIDTH, yes, no)
        if narrowed is None:
            return None
        yes, no, _ = narrowed
    return yes, no, matter & ~(yes | no) or may << shift & ~(yes | no)


def _kinds(tests: list[_Test], least: int, most: int, yes: int, no: int) -> Narrowed:
    inside, outside = _sides(tests, _ALL, yes, no)
    low = high = matter = 0
    for animal in ANIMALS:
        shift = _SHIFT[animal]
        if yes >> shift & inside:
            low += 1
        elif may := ~no >> shift & (_ALL ^ outside):
            high += 1
            matter |= may << shift
    high += low
    if low > most or high < least:
        return None
    if least <= low and high <= most:
        return yes, no, 0
    return (yes, no | matter & inside * _EACH_ANIMAL, 0) if low == most else (yes, no, matter & ~yes)
