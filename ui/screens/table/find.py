"""The picture for the moment when the lost species is found. It shows no island, since the place is still a secret."""

from collections.abc import Callable
from math import cos, pi, sin

from ui.kit import paint
from ui.kit.theme import CONTENT_COLOURS, SEA, Rgba, faded, u
from ui.kit.widgets import Painted

_RAYS = 16
_SIZES = 12
"""Each size of the star is a texture of its own, so it grows in steps."""


class FindEmblem(Painted):
    """A star that grows, and then throws rays in the finder's colour, as `progress` goes from 0 to 1."""

    def __init__(self, colour: Rgba, progress: Callable[[], float]) -> None:
        super().__init__()
        self._colour, self.progress = colour, progress

    def paint(self) -> None:
        paint.rounded(self.box, SEA)
        (x, y), reach, progress = self.center, min(self.size) / 2 - u(16), self.progress()
        grown, shone = 1 - (1 - min(progress / 0.6, 1)) ** 3, max(progress - 0.4, 0) / 0.6
        for ray in range(_RAYS if shone else 0):
            east, north = sin(2 * pi * ray / _RAYS), cos(2 * pi * ray / _RAYS)
            lengths = reach * 0.6, reach * (0.61 + shone * (0.39, 0.22)[ray % 2])
            paint.line([(x + east * length, y + north * length) for length in lengths], 6, faded(self._colour, shone))
        paint.icon("lost", (x, y), reach * max(round(grown * _SIZES), 1) / _SIZES, CONTENT_COLOURS["lost"])
