"""Facts as constraints on a half-filled island, to search among worlds that break a standing rule.

No table lists those: with no standing rule there are 605 million. Sets of areas here are rows, as in `claims`.
"""

from collections.abc import Iterable
from functools import partial
from typing import assert_never

from engine.deduction.claims import (
    ALL_AREAS,
    EACH_ANIMAL,
    ROW_START,
    TOTALS,
    Claims,
    Constraint,
    Narrowed,
    between,
    claims,
)
from engine.puzzle.island import Island
from engine.puzzle.places import Condition, lies_in
from engine.puzzle.rules import AnyOf, Count, Counted, Fact, Guessed, Kinds, Place, alternatives
from engine.words import ANIMALS, AREAS, Content, Look

_Membership = tuple[int, Claims, int, int]
"""An area's bit, some claims, and the least and most of them that are true when that area is in a place."""


def constraints(island: Island, fact: Fact) -> list[Constraint]:
    match fact:
        case Guessed(guess, right):
            parts = claims("lost", [guess.area]) | sum(claims(look, [area]) for area, look in guess.neighbours)
            return [partial(between, parts, *((3, 3) if right else (0, 2)))]
        case Counted(look, areas, count):
            return _inside_and_out(look, areas, count, count)
        case AnyOf():
            return [partial(_any_of, [constraints(island, rule) for rule in alternatives(fact)])]
        case Kinds(where, least, most):
            return [partial(_kinds, _memberships(island, where), least, most)]
        case Count(content, where, least, most):
            place = _memberships(island, where)
            if any(scope for _, scope, _, _ in place):
                return [partial(_count, ROW_START[content], TOTALS[content], place, least, most)]
            # The map alone says which areas these are.
            inside, _ = _sides(place, ALL_AREAS, 0, 0)
            return _inside_and_out(content, [area for area in AREAS if inside >> area - 1 & 1], least, most)
        case _:
            assert_never(fact)


def _any_of(ways: list[list[Constraint]], yes: Claims, no: Claims) -> Narrowed:
    """One of the ways is kept, so whatever all that are still open force is true."""
    open_ways = [narrowed for way in ways if (narrowed := _all_of(way, yes, no))]
    if not open_ways:
        return None
    if (yes, no, 0) in open_ways:
        return yes, no, 0
    all_yes, all_no, hangs_on = -1, -1, 0
    for way_yes, way_no, way_hangs_on in open_ways:
        all_yes, all_no, hangs_on = all_yes & way_yes, all_no & way_no, hangs_on | way_hangs_on | way_yes | way_no
    return all_yes, all_no, hangs_on & ~(all_yes | all_no)


def _all_of(way: list[Constraint], yes: Claims, no: Claims) -> Narrowed:
    hangs_on = 0
    for constraint in way:
        narrowed = constraint(yes, no)
        if narrowed is None:
            return None
        yes, no, hangs_on = narrowed[0], narrowed[1], hangs_on | narrowed[2]
    return yes, no, hangs_on


def _inside_and_out(what: Content | Look, areas: Iterable[int], least: int, most: int) -> list[Constraint]:
    """A count says as much about the rest of the island, and saying so saves a great deal of search."""
    inside, total = claims(what, areas), TOTALS[what]
    outside = claims(what, AREAS) ^ inside
    return [partial(between, inside, least, most), partial(between, outside, total - most, total - least)]


def _memberships(island: Island, place: Place) -> list[_Membership]:
    memberships = []
    for area in AREAS:
        lies = lies_in(island, area, place)
        if isinstance(lies, Condition):
            scope = sum(claims(content, lies.areas) for content in lies.contents)
            memberships.append((1 << area - 1, scope, lies.least, lies.most))
        else:  # of no claims, none is always true and one never is
            memberships.append((1 << area - 1, 0, 0, 0) if lies else (1 << area - 1, 0, 1, 1))
    return memberships


def _sides(place: list[_Membership], among: int, yes: Claims, no: Claims) -> tuple[int, int]:
    """The areas of `among` that are sure to be in the place, and those sure not to be."""
    inside = outside = 0
    may = ~no
    for area, scope, least, most in place:
        if area & among:
            surely, possibly = (scope & yes).bit_count(), (scope & may).bit_count()
            if surely > most or possibly < least:
                outside |= area
            elif least <= surely and possibly <= most:
                inside |= area
    return inside, outside


def _count(row: int, total: int, place: list[_Membership], least: int, most: int, yes: Claims, no: Claims) -> Narrowed:
    """From `least` to `most` of the `total` of one content lie in a place that depends on what other areas hold."""
    placed, may = yes >> row & ALL_AREAS, ~no >> row & ALL_AREAS
    inside, outside = _sides(place, may, yes, no)

    # Bound the count twice: by those that are placed already, and by the room that is left on each side.
    placed_inside, not_placed_outside = (placed & inside).bit_count(), total - (placed & outside).bit_count()
    surely = max(placed_inside, total - (may & ~inside).bit_count())
    possibly = min(not_placed_outside, (may & ~outside).bit_count())
    if surely > most or possibly < least:
        return None
    if least <= surely and possibly <= most:
        return yes, no, 0

    # Once one side has all that it may have, the rest must go on the other.
    inside_full, outside_full = placed_inside == most, not_placed_outside == least
    if inside_full:
        no |= (inside & ~placed) << row
    if outside_full:
        no |= (outside & ~placed) << row

    # So must those that are placed but on no sure side yet, which tells something about the areas around them.
    unsure, hangs_on = placed & ~inside & ~outside, 0
    while unsure:
        area, scope, fewest, most_around = place[unsure.bit_length() - 1]
        unsure ^= area
        hangs_on |= scope
        if outside_full or inside_full:
            narrowed = (between if outside_full else _not_between)(scope, fewest, most_around, yes, no)
            if narrowed is None:
                return None
            yes, no, _ = narrowed
    undecided = ~(yes | no)
    return yes, no, hangs_on & undecided or may << row & undecided


def _not_between(scope: Claims, least: int, most: int, yes: Claims, no: Claims) -> Narrowed:
    """Fewer than `least` or more than `most` are true. Nothing follows while it could be either."""
    if most >= scope.bit_count():
        return between(scope, 0, least - 1, yes, no)
    return between(scope, most + 1, len(AREAS), yes, no) if least == 0 else (yes, no, 0)


def _kinds(place: list[_Membership], least: int, most: int, yes: Claims, no: Claims) -> Narrowed:
    """A place holds from `least` to `most` kinds of animal."""
    inside, outside = _sides(place, ALL_AREAS, yes, no)
    present = doubtful = hangs_on = 0
    for animal in ANIMALS:
        row = ROW_START[animal]
        if yes >> row & inside:
            present += 1
        elif room := ~no >> row & (ALL_AREAS ^ outside):
            doubtful += 1
            hangs_on |= room << row
    if present > most or present + doubtful < least:
        return None
    if least <= present and present + doubtful <= most:
        return yes, no, 0
    if present == most:  # no further kind may come in
        return yes, no | hangs_on & inside * EACH_ANIMAL, 0
    return yes, no, hangs_on & ~yes
