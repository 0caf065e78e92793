"""A half-filled island, and the reasoning on it that needs no map.

A *claim* says that an area holds some content, or that it appears empty. A set of claims is an integer of seven rows,
one for each content and one for "appears empty", with a bit in each row for each area. The island is two such sets:
`yes`, the claims known to be true, and `no`, those known to be false. A constraint adds whatever it forces to them.
"""

from collections.abc import Callable, Iterable
from functools import partial

from engine.words import ANIMALS, AREAS, CONTENTS, HOW_MANY, Content, Look

Claims = int
Narrowed = tuple[Claims, Claims, Claims] | None
"""The new `yes` and `no`, and the open claims on which the constraint still hangs. None is a contradiction."""
Constraint = Callable[[Claims, Claims], Narrowed]

_WHATS: tuple[Content | Look, ...] = (*CONTENTS, "appears empty")
ROW_START = {what: row * len(AREAS) for row, what in enumerate(_WHATS)}
ALL_AREAS = (1 << len(AREAS)) - 1
TOTALS: dict[Content | Look, int] = {"appears empty": HOW_MANY["empty"] + HOW_MANY["lost"]}
TOTALS.update(HOW_MANY.items())

# Multiplying a row of areas by one of these copies it into the rows of those contents.
EACH_ANIMAL = sum(1 << ROW_START[animal] for animal in ANIMALS)
_EACH_CONTENT = sum(1 << ROW_START[content] for content in CONTENTS)
_EACH_HIDDEN = _EACH_CONTENT - EACH_ANIMAL
_CONTENT_CLAIMS = ALL_AREAS * _EACH_CONTENT
_, _CUSCUS, _TOAD, _PYTHON, _EMPTY, _LOST, _BLANK = ROW_START.values()


def claims(what: Content | Look, areas: Iterable[int]) -> Claims:
    return sum(1 << area - 1 for area in areas) << ROW_START[what]


def between(scope: Claims, least: int, most: int, yes: Claims, no: Claims) -> Narrowed:
    """From `least` to `most` of the claims in `scope` are true.

    >>> between(0b111, 1, 1, yes=0b001, no=0) == (0b001, 0b110, 0)
    True
    """
    undecided = scope & ~(yes | no)
    surely = (scope & yes).bit_count()
    possibly = surely + undecided.bit_count()
    if surely > most or possibly < least:
        return None
    if surely == most:  # there is no room for another
        return yes, no | undecided, 0
    if possibly == least:  # every one that is left is needed
        return yes | undecided, no, 0
    return yes, no, 0 if least <= surely and possibly <= most else undecided


def totals() -> list[Constraint]:
    """How many areas hold each content."""
    return [partial(between, claims(what, AREAS), total, total) for what, total in TOTALS.items()]


def one_of(content: Content, shapes: Iterable[Iterable[int]]) -> Constraint:
    """The areas that hold `content` form one of `shapes`."""
    return partial(_one_of, claims(content, AREAS), [claims(content, shape) for shape in shapes])


def _one_of(scope: Claims, shapes: list[Claims], yes: Claims, no: Claims) -> Narrowed:
    """What is in every shape that still fits is true, and what is in none of them is false."""
    placed, in_some, in_every = yes & scope, 0, scope
    for shape in shapes:
        if not shape & no and shape & placed == placed:
            in_some |= shape
            in_every &= shape
    return (yes | in_every, no | scope ^ in_some, in_some ^ in_every) if in_some else None


def one_content_each(yes: Claims, no: Claims) -> Narrowed:
    """Each area holds exactly one content, and appears empty just when that is no animal."""
    filled = (yes | yes >> _CUSCUS | yes >> _TOAD | yes >> _PYTHON | yes >> _EMPTY | yes >> _LOST) & ALL_AREAS
    if filled.bit_count() != (yes & _CONTENT_CLAIMS).bit_count():  # some area is filled twice
        return None
    # A filled area holds nothing else, one that appears empty holds no animal, and one that does not holds an animal.
    no |= filled * _EACH_CONTENT & ~yes | (yes >> _BLANK) * EACH_ANIMAL | (no >> _BLANK) * _EACH_HIDDEN

    # An area with only one content left holds it. `several` has the areas that are in two or more rows.
    left = _CONTENT_CLAIMS & ~no
    lory, cuscus, toad = left & ALL_AREAS, left >> _CUSCUS & ALL_AREAS, left >> _TOAD & ALL_AREAS
    python, empty, lost = left >> _PYTHON & ALL_AREAS, left >> _EMPTY & ALL_AREAS, left >> _LOST
    animal, hidden = lory | cuscus | toad | python, empty | lost
    several = lory & cuscus | toad & python | (lory | cuscus) & (toad | python) | empty & lost | animal & hidden
    yes |= left & (ALL_AREAS ^ several) * _EACH_CONTENT

    # An area with no animal left appears empty, and one with nothing but animals left does not.
    yes |= (ALL_AREAS ^ animal) << _BLANK
    no |= (ALL_AREAS ^ hidden) << _BLANK
    return None if yes & no else (yes, no, 0)
