"""What a rival can ask from a spot, and how each answer would split its worlds."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.game.cards import Card
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.routes import Action, Reach, Route, Spot, areas_of, routes
from engine.puzzle.island import Island
from engine.puzzle.rules import (
    LANDMARKS,
    Beside,
    Count,
    InTerrain,
    Kinds,
    Near,
    OnCoast,
    Place,
    Rule,
)
from engine.puzzle.subjects import title
from engine.puzzle.worlds import Worlds
from engine.text import Text
from engine.words import ANIMALS, HOW_MANY, LOOKS, TERRAINS, Content, Look, Seat

_CONTENTS: tuple[Content, ...] = (*ANIMALS, "empty")
_PLACES: tuple[Place, ...] = (
    *(InTerrain(terrain) for terrain in TERRAINS),
    OnCoast(True),
    *(Beside(landmark) for landmark in LANDMARKS),
    *(Near(content) for content in _CONTENTS),
)


class Question(NamedTuple):
    """A survey of `areas` for `look` or, with no `look`, a camera trap."""

    action: Action
    route: Route
    areas: tuple[int, ...]
    look: Look | None

    def move(self, seat: Seat, card: Card | None) -> Move:
        if self.look is None:
            return SetCamera(seat, self.route, card)
        if self.action == "boat":
            return SurveyByBoat(seat, self.route, self.look)
        return SurveyOnFoot(seat, self.route, self.look, card)


@lru_cache(maxsize=32)
def questions(reach: Reach, island: Island, start: Spot) -> Mapping[tuple[Action, Spot], Sequence[Question]]:
    """Every survey and camera trap from `start`, by action and by where it ends, each by its shortest route."""
    found: dict[tuple[Action, Spot], list[Question]] = {}
    for action in ("boat", "foot"):
        for route in routes(reach, island, start, action):
            alike, areas = found.setdefault((action, route[-1]), []), areas_of(route)
            if all(question.areas != areas for question in alike):
                alike += [Question(action, route, areas, look) for look in LOOKS]
    for route in routes(reach, island, start, "camera"):
        end = (start, *route)[-1]
        found.setdefault(("camera", end), [Question("camera", route, (int(end),), None)])
    return found


def answers(table: Worlds, areas: tuple[int, ...], look: Look | None) -> tuple[int, ...]:
    """The worlds of each answer that is possible."""
    if look is None:
        parts = [table.looks(areas[0], each) for each in LOOKS]
    else:
        most = len(areas) if look == "appears empty" else min(len(areas), HOW_MANY[look])
        parts = table.by_count([table.looks(area, look) for area in areas], most)
    return tuple(part for part in parts if part)


def likely_answers(table: Worlds, topic_title: Text) -> tuple[int, ...]:
    """A guess from a topic's title: "Toads and swamp" says whether the swamp has more toads than some number."""
    for place in _PLACES:
        for content in _CONTENTS:
            if title(Count(content, place, 0, 0)) == topic_title:
                return _halves(table, [Count(content, place, 0, most) for most in range(HOW_MANY[content])])
        if title(Kinds(place, 0, 0)) == topic_title:
            return _halves(table, [Kinds(place, 0, most) for most in range(len(ANIMALS))])
    return (table.every,)


def _halves(table: Worlds, rules: list[Rule]) -> tuple[int, ...]:
    half = min((table.keeping(rule) for rule in rules), key=lambda kept: abs(2 * kept.bit_count() - len(table)))
    return tuple(part for part in (half, table.every ^ half) if part)
