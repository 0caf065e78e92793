"""Plays a scene on the running game."""

from functools import cache

from tests.pi.guest.live_table import LiveTable

# isort: split
from tests.pi.guest import scenes

_table = cache(LiveTable)


def play(port, scene, *arguments):
    with _table(port).watching() as table:
        return getattr(scenes, scene)(table, *arguments)
