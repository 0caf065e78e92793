"""Rows of choices that several screens share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from kivy.uix.widget import Widget

from engine.words import NAMES, Look
from ui.kit.layout import row
from ui.kit.theme import CONTENT_COLOURS, MUTED
from ui.kit.widgets import Button

_Look = TypeVar("_Look", bound=Look)


def look_button(look: _Look, pick: Callable[[_Look], object], *, chosen: bool = False, secret: bool = False) -> Button:
    """A `secret` one has no colour of its own, which could be told from across the table."""
    colour = MUTED if secret else CONTENT_COLOURS[look]
    return Button(
        NAMES[look], partial(pick, look), icon=look, colour=colour, stacked=True, size=15, chosen=chosen, secret=secret
    )


def look_buttons(looks: Iterable[_Look], chosen: _Look | None, pick: Callable[[_Look], object]) -> Widget:
    return row(*(look_button(look, pick, chosen=look == chosen) for look in looks), height=88)
