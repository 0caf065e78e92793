"""What a player is in the middle of, for a lesson to comment on."""

from dataclasses import dataclass
from typing import Literal

from engine.game.routes import Route
from engine.words import Look


@dataclass(frozen=True)
class Moment:
    """`route` and `look` are what has been chosen so far for a survey on foot."""

    doing: Literal["table", "turn", "foot", "other move", "answer", "reading"]
    route: Route = ()
    look: Look | None = None
