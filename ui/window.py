"""Decides all of Kivy's configuration. It must run before anything else imports Kivy's window."""

import os
from dataclasses import dataclass
from pathlib import Path

FRAMES_A_SECOND = 30


@dataclass(frozen=True)
class WindowPlan:
    """An `appliance` has the screen to itself, with no desktop, and reads its touch device directly."""

    size: tuple[int, int] = (800, 480)
    fullscreen: bool = False
    appliance: bool = False
    rotation: int = 0
    invert_x: bool = False
    invert_y: bool = False


def configure_kivy(plan: WindowPlan, home: Path) -> None:
    # With no config file read, a stale one cannot add a second touch provider, which would double every tap.
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
    os.environ.update(KIVY_HOME=str(home), KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="sdl2")
    from kivy.config import Config

    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    if plan.appliance:
        inversion = f"param=invert_x={plan.invert_x:d},param=invert_y={plan.invert_y:d}"
        Config.set("input", "%(name)s", f"probesysfs,provider=mtdev,{inversion}")
    else:
        Config.set("input", "mouse", "mouse,disable_multitouch")
    Config.set("kivy", "exit_on_escape", "0")
    Config.set("kivy", "log_level", "warning")
    graphics = {
        "width": plan.size[0],
        "height": plan.size[1],
        "fullscreen": "auto" if plan.fullscreen or plan.appliance else 0,
        "show_cursor": int(not plan.appliance),
        "rotation": plan.rotation,
        "vsync": 1,  # without it some Pi kernels garble the picture
        "multisamples": 0,
        "maxfps": FRAMES_A_SECOND,
    }
    for key, value in graphics.items():
        Config.set("graphics", key, str(value))
