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
    shell: Shell, title: Text, names: Mapping[_T, Text | str], put: Put[_T], back: Tap, note: Text
) -> None:
    def option(value: _T) -> Option:
        changed = put(shell.host.settings, value)
        return Option(names[value], partial(shell.change_settings, changed), chosen=changed == shell.host.settings)

    Menu(shell, title, lambda: [option(value) for value in names], back, note).show()
