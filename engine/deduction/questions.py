"""What a rival can ask from a spot, and how each answer would split its worlds."""

from functools import lru_cache
from typing import NamedTuple

from engine.game.cards import Card
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.offers import card_to_spend
from engine.game.routes import Action, Route, Spot, areas_of, routes
from engine.game.view import View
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
from engine.words import ANIMALS, HOW_MANY, LOOKS, TERRAINS, Content, Look

_CONTENTS: tuple[Content, ...] = (*ANIMALS, "empty")
_PLACES: tuple[Place, ...] = (
    *(InTerrain(terrain) for terrain in TERRAINS),
    OnCoast(True),
    *(Beside(landmark) for landmark in LANDMARKS),
    *(Near(content) for content in _CONTENTS),
)


class Question(NamedTuple):
    """A survey of `areas` for `look` or, with no `look`, a camera trap. The pawn stops at `end`."""

    action: Action
    route: Route
    end: Spot
    areas: tuple[int, ...]
    look: Look | None

    def card(self, view: View) -> Card | None:
        return card_to_spend(view, self.action, self.route)

    def move(self, view: View) -> Move:
        if self.look is None:
            return SetCamera(view.me, self.route, self.card(view))
        if self.action == "boat":
            return SurveyByBoat(view.me, self.route, self.look)
        return SurveyOnFoot(view.me, self.route, self.look, self.card(view))


@lru_cache(maxsize=32)
def questions(island: Island, start: Spot) -> tuple[Question, ...]:
    """Every survey and camera trap from `start`, by the shortest of the routes that ask the same and end the same."""
    found: dict[tuple[Action, Spot, tuple[int, ...], Look | None], Question] = {}
    for action in ("boat", "foot"):
        for route in routes(island, start, action):
            for look in LOOKS:
                question = Question(action, route, route[-1], areas_of(route), look)
                found.setdefault((action, question.end, question.areas, look), question)
    for route in routes(island, start, "camera"):
        end = (start, *route)[-1]
        found.setdefault(("camera", end, (), None), Question("camera", route, end, (int(end),), None))
    return tuple(found.values())


def answers(table: Worlds, areas: tuple[int, ...], look: Look | None) -> list[int]:
    """The worlds of each answer that is possible."""
    if look is None:
        parts = [table.looks(areas[0], each) for each in LOOKS]
    else:
        most = len(areas) if look == "appears empty" else min(len(areas), HOW_MANY[look])
        parts = table.by_count([table.looks(area, look) for area in areas], most)
    return [part for part in parts if part]


def likely_answers(table: Worlds, topic_title: Text) -> list[int] | None:
    """The answers if a topic is as plain as its title: "Toads and swamp" as how many toads are in the swamp."""
    for place in _PLACES:
        for content in _CONTENTS:
            if title(Count(content, place, 0, 0)) == topic_title:
                rules: list[Rule] = [Count(content, place, n, n) for n in range(HOW_MANY[content] + 1)]
                return [part for rule in rules if (part := table.keeping(rule))]
        if title(Kinds(place, 0, 0)) == topic_title:
            return [part for n in range(len(ANIMALS) + 1) if (part := table.keeping(Kinds(place, n, n)))]
    return None
