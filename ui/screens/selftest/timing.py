"""Times a typical screen for the report, without showing it."""

import time

from engine.puzzle.island import Island
from engine.text import say
from ui.kit.island_map import IslandMap
from ui.kit.layout import grid, lay_out, split
from ui.kit.theme import style, u
from ui.kit.widgets import Button

_RUNS = 5


def time_a_screen(island: Island) -> list[float]:
    """Seconds to build, draw and read back the island and eight buttons, once for each run."""
    times = []
    for run in range(_RUNS):
        start = time.perf_counter()
        buttons = [
            Button(say("Self-test"), lambda: None, icon="settings", detail=f"{run} {number}") for number in range(8)
        ]
        screen = split(IslandMap(island), grid(buttons, 2))
        screen.size = (u(480), u(800)) if style.portrait else (u(800), u(480))
        lay_out(screen)
        _ = screen.export_as_image().texture.pixels  # the graphics chip has finished only once they can be read
        times.append(time.perf_counter() - start)
    return times
