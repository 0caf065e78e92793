"""A list from which one setting is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from engine.text import Text
from ui.kit.dialogs import Menu, Option
from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.ports.settings import Settings

_T = TypeVar("_T")
Put = Callable[[Settings, _T], Settings]
"""The settings with one value put in."""


def choose_setting(
    shell: Shell,
    title: Text,
    names: Callable[[], Mapping[_T, Text | str]],
    put: Put[_T],
    back: Tap,
    note: Text,
    then: Tap = lambda: None,
) -> None:
    def take(settings: Settings) -> None:
        then()
        shell.change_settings(settings)

    def options() -> list[Option]:
        now = shell.host.settings
        return [Option(name, partial(take, put(now, v)), chosen=put(now, v) == now) for v, name in names().items()]

    Menu(shell, title, options, back, note).show()
