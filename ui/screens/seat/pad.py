"""Keys for secret choices. They are shuffled each time they are drawn, never light up, and fit under a hand."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import AREAS, Look
from ui.kit.layout import grid, sized
from ui.kit.pickers import look_button
from ui.kit.theme import GAP, TARGET
from ui.kit.widgets import Button

_Look = TypeVar("_Look", bound=Look)
SHIELD = say("The keys are shuffled for secrecy. Shield them with a hand.")
_SIDE = 4 * (TARGET + 2) + 3 * GAP


def area_pad(random: Random, pick: Callable[[int], object]) -> Widget:
    """Always all 16, since offering only the neighbours of an area would name it."""
    keys = [Button(str(area), partial(pick, area), secret=True, size=18) for area in random.sample(AREAS, len(AREAS))]
    return sized(grid(keys, 4), _SIDE, _SIDE)


def look_pad(random: Random, looks: Sequence[_Look], pick: Callable[[_Look], object]) -> Widget:
    """Always every look, since leaving out one that cannot be played would say which."""
    keys = [look_button(look, pick, secret=True) for look in random.sample(looks, len(looks))]
    return sized(grid(keys, 2 if len(keys) == 4 else 3), _SIDE + 20, 190)
