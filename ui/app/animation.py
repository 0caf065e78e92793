"""The only thing that draws when nobody has done anything."""

from collections.abc import Callable

from kivy.clock import Clock

from ui.kit.widgets import Tap


class Animation:
    """Calls `step` in every frame, with how far it has come from 0 to 1, and then `done`."""

    def __init__(self, now: Callable[[], float], seconds: float, step: Callable[[float], object], done: Tap) -> None:
        self._step, self._done, began = step, done, now()
        self._frames = Clock.schedule_interval(lambda _: self._advance((now() - began) / seconds), 0)
        self.running = True
        step(0)

    def finish(self) -> None:
        self.cancel()
        self._step(1)
        self._done()

    def cancel(self) -> None:
        self.running = False
        self._frames.cancel()

    def _advance(self, progress: float) -> None:
        if progress < 1:
            self._step(progress)
        else:
            self.finish()
