"""gpiozero's lgpio pins, with their edges taken straight from the kernel. Importing this imports lgpio.

lgpio's own thread for edges has three faults. It wakes every 0.5 ms for as long as a button is open. It can miss the
signal to start, which leaves every button dead. And it can still hold a line that has been freed, which then is "busy".
With no alert claimed, that thread sleeps for good.
"""

from functools import partial
from pathlib import Path
from typing import Any

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

from hardware._edges import Edges


class HeaderFactory(LGPIOFactory):
    def __init__(self, chip: int, root: Path) -> None:
        super().__init__(chip=chip)
        self.pin_class = _HeaderPin
        self.edges = Edges(root / f"dev/gpiochip{chip}")

    def close(self) -> None:
        super().close()
        self.edges.close()


class _HeaderPin(LGPIOPin):
    def __init__(self, factory: HeaderFactory, info: Any) -> None:
        self._watched: int | None = None
        super().__init__(factory, info)

    def close(self) -> None:
        self.when_changed = None
        super().close()

    def _get_state(self) -> Any:
        return super()._get_state() if self._watched is None else self.factory.edges.level(self._watched)

    def _enable_event_detect(self) -> None:
        pull = self.pull
        lgpio.gpio_free(self.factory._handle, self._number)
        heard = partial(self._call_when_changed, self.factory.chip, self._number)
        self._watched = self.factory.edges.watch(self._number, pull, heard)

    def _disable_event_detect(self) -> None:
        if self._watched is not None:
            self.factory.edges.forget(self._watched)
            self._watched = None
