"""The rule language, which states species' rules, research, conferences and starting facts, and the answers' facts."""

from dataclasses import dataclass, field
from typing import Literal, assert_never, get_args

from engine.words import AREAS, Content, Look, Terrain

Direction = Literal["north", "east", "south", "west"]
Landmark = Literal["town", "mountain"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
LANDMARKS: tuple[Landmark, ...] = get_args(Landmark)

ANY_NUMBER = len(AREAS)
"""A `max` that sets no limit."""


@dataclass(frozen=True)
class InTerrain:
    terrain: Terrain


@dataclass(frozen=True)
class OnCoast:
    coast: bool


@dataclass(frozen=True)
class InAreas:
    areas: tuple[int, ...]


@dataclass(frozen=True)
class Beside:
    landmark: Landmark


@dataclass(frozen=True)
class Near:
    """The areas with `min` to `max` other areas of `what` within `within` steps, going around mountains."""

    what: Content | Terrain
    within: int = 1
    min: int = 1
    max: int = ANY_NUMBER


@dataclass(frozen=True)
class Further:
    """The areas strictly further in `direction` than every other area that holds `of`."""

    direction: Direction
    of: Content


Place = InTerrain | OnCoast | InAreas | Beside | Near | Further


@dataclass(frozen=True)
class Count:
    """Between `min` and `max` of the areas that hold `content` lie in `where`."""

    content: Content
    where: Place
    min: int
    max: int


@dataclass(frozen=True)
class Kinds:
    """`where` holds between `min` and `max` different kinds of the four visible animals."""

    where: Place
    min: int
    max: int


Rule = Count | Kinds


def content_counted(rule: Rule) -> Content | None:
    """What a rule counts, or None for kinds of animal."""
    match rule:
        case Count(content):
            return content
        case Kinds():
            return None
        case _:
            assert_never(rule)


@dataclass(frozen=True)
class Counted:
    """Exactly `count` of `areas` look like `look`: the answer to a survey, a camera trap or a sighting."""

    look: Look
    areas: tuple[int, ...]
    count: int


@dataclass(frozen=True)
class Guess:
    """An attempt to locate: the lost species' area, and how two areas adjacent to it look."""

    area: int = field(repr=False)
    neighbours: tuple[tuple[int, Look], tuple[int, Look]] = field(repr=False)


@dataclass(frozen=True)
class Guessed:
    """The answer to a guess. A wrong one says only that some part of it is wrong."""

    guess: Guess
    right: bool


Fact = Rule | Counted | Guessed
"""Anything that a player can be told."""
