"""Plays a whole game by touch, and counts what it leaves behind."""

import gc
import os
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.table import Window
from tests.ui.playing import begin, play_to_the_end


class Left(NamedTuple):
    widgets: int
    games: int
    objects: int
    megabytes: float


def draw(table):
    """As the kiosk's loop does. Offscreen, nothing but `glFinish` makes Mesa let go of old textures."""
    from kivy.graphics.opengl import glFinish

    Window.dispatch("on_draw")
    glFinish()
    gc.collect()
    table.frame()


def one_game(table, seed, turns):
    from kivy.uix.widget import Widget

    from engine.game.game import Game

    begin(table)
    play_to_the_end(table, Random(seed), turns)
    table.shell.go.title()
    if table.printer:
        table.until(lambda: not table.shell._print_jobs, 120)
        table.printer._slips.clear()  # the bench's, not the device's
    table.settle()
    draw(table)
    draw(table)
    kinds = [type(each) for each in gc.get_objects()]
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    widgets = sum(issubclass(kind, Widget) for kind in kinds)
    return Left(widgets, kinds.count(Game), len(kinds), pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
