"""What a screen remembers from one drawing to the next."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

_T = TypeVar("_T")


class State(Generic[_T]):
    """One typed value. `set` has the screen drawn again, whereas assigning to `value` waits for the next drawing."""

    __slots__ = ("_changed", "value")

    def __init__(self, value: _T, changed: Callable[[], None]) -> None:
        self.value, self._changed = value, changed

    def set(self, value: _T) -> None:
        self.value = value
        self._changed()

    def setting(self, value: _T) -> Callable[[], None]:
        """A tap that sets it."""
        return partial(self.set, value)
