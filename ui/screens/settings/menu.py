"""The table's settings. They are reached from the title and from inside a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from kivy.uix.widget import Widget

from engine.text import Text, say, say_n
from ui.art.languages import LANGUAGES
from ui.kit.dialogs import Dialog, Option
from ui.kit.layout import grid
from ui.kit.screen import Screen, Shell
from ui.kit.setting_menu import Put, choose_setting
from ui.kit.theme import style
from ui.kit.widgets import Button, Tap

_DIM_AFTER = (60, 120, 300, 600, 1800, 0)
_SHOW_SECRET_FOR = (5, 10, 15, 20, 25)
_T = TypeVar("_T")


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, back: Tap) -> None:
        super().__init__(shell)
        self._back = back

    def build(self) -> Widget:
        host, go, tile = self.shell.host, self.shell.go, partial(Button, size=21)
        settings = host.settings
        tiles = [
            tile(say("Language"), self._language, icon="conference", detail=LANGUAGES[settings.language]),
            tile(say("Dim the screen"), self._dimming, icon="time", detail=_dim_name(settings.dim_after)),
            tile(say("Show a secret for"), self._secrets, icon="card", detail=_seconds(settings.show_secret_for)),
            tile(
                say("Self-test"),
                partial(go.self_test, self.show),
                icon="settings",
                detail=say("Display, buttons and printer"),
            ),
            tile(say("About"), self._about, icon="hint"),
        ]
        if host.can_power_off:
            tiles.append(tile(say("Shut down"), partial(go.shut_down, self.show), icon="power"))
        return self.page(say("Settings"), grid(tiles, 1 if style.portrait else 2), self._back)

    def _language(self) -> None:
        note = say("For everything that the whole table sees. The translations are model-written.")
        self._choose(say("Language"), LANGUAGES, lambda old, code: replace(old, language=code), note)

    def _dimming(self) -> None:
        note = say("When nobody has used it for a while. The touch that wakes it does nothing else.")
        self._choose(
            say("Dim the screen"), {n: _dim_name(n) for n in _DIM_AFTER}, lambda old, n: replace(old, dim_after=n), note
        )

    def _secrets(self) -> None:
        note = say("After this long a secret hides itself. Its owner can always look again.")
        names = {n: _seconds(n) for n in _SHOW_SECRET_FOR}
        self._choose(say("Show a secret for"), names, lambda old, n: replace(old, show_secret_for=n), note)

    def _choose(self, title: Text, names: Mapping[_T, Text | str], put: Put[_T], note: Text) -> None:
        choose_setting(self.shell, title, lambda: names, put, self.show, note)

    def _about(self) -> None:
        from importlib.metadata import version

        lines = [
            say("Version {version}", version=version("lost-species-companion")),
            say(
                "An unofficial companion for the board game {game}. "
                "It is not made or endorsed by the game’s designers or publisher.",
                game="The Search for Lost Species",
            ),
            say("Free software under the MIT licence. The translations are model-written."),
        ]
        Dialog(self.shell, "Lost Species Companion", lines, Option(say("Back"), self.show)).show()


def _dim_name(seconds: int) -> Text:
    if seconds % 60:
        return _seconds(seconds)
    return say_n("After {n} minute", "After {n} minutes", seconds // 60) if seconds else say("Never")


def _seconds(seconds: int) -> Text:
    return say_n("{n} second", "{n} seconds", seconds)
