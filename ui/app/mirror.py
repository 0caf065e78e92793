"""Puts right a touchscreen that is mirrored, and lets its owner reach the test that finds that out."""

from typing import Any

from ui.app.shell import WindowShell
from ui.hands.axes import along_the_other_axes
from ui.screens.home.title import TitleScreen

_LONG_TOUCH = 4.0


class Mirror:
    """Sees each touch before the shell does. The settings name the panel's own axes, so they outlast a rotation."""

    def __init__(self, shell: WindowShell, window: Any) -> None:
        self._shell, self._window = shell, window
        self._handlers = {"on_touch_down": self._down, "on_touch_move": self._correct, "on_touch_up": self._up}
        window.bind(**self._handlers)

    def close(self) -> None:
        self._window.unbind(**self._handlers)

    def _correct(self, window: Any, touch: Any) -> None:
        shell, settings = self._shell, self._shell.host.settings
        across, down = along_the_other_axes(settings.invert_x, settings.invert_y, settings.rotation)
        if across or down:
            touch.apply_transform_2d(
                lambda x, y: (shell.panel[0] - x if across else x, shell.panel[1] - y if down else y)
            )

    def _down(self, window: Any, touch: Any) -> None:
        self._correct(window, touch)
        touch.ud["on_title"] = isinstance(self._shell.screen, TitleScreen)

    def _up(self, window: Any, touch: Any) -> bool:
        self._correct(window, touch)
        shell = self._shell
        # The touch's own times, since one slow frame between its start and its end would make a tap look long.
        held = touch.time_end - touch.time_start if touch.ud.get("on_title") else 0
        if held < _LONG_TOUCH or not isinstance(shell.screen, TitleScreen):
            return False
        shell.go.self_test(shell.go.title, corners=True)
        return True
