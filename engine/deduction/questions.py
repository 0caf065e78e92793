"""What a rival can ask from a spot, and how each answer would split its worlds."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.game.cards import Card
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.routes import Action, Reach, Route, Spot, areas_of, routes
from engine.puzzle.island import Island
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import HOW_MANY, LOOKS, Look, Seat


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


def answers(table: Worlds, areas: tuple[int, ...], look: Look | None) -> tuple[WorldMask, ...]:
    """The worlds of each answer that is possible."""
    if look is None:
        parts = [table.looks(areas[0], each) for each in LOOKS]
    else:
        most = len(areas) if look == "appears empty" else min(len(areas), HOW_MANY[look])
        parts = table.by_count([table.looks(area, look) for area in areas], most)
    return tuple(part for part in parts if part)
