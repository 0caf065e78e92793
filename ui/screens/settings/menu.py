"""The table's settings. They are reached from the title and from inside a game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from kivy.uix.widget import Widget

from engine.text import Text, say, say_n
from ui.art.languages import LANGUAGES
from ui.art.origins import ON_TABLE_NAMES
from ui.kit.dialogs import Dialog, Option
from ui.kit.layout import grid, sized
from ui.kit.screen import Screen, Shell
from ui.kit.setting_menu import Put, choose_setting
from ui.kit.theme import style
from ui.kit.way import Way
from ui.kit.widgets import Button, Tap
from ui.screens.settings.placement import placement_name

_DIM_AFTER = (60, 120, 300, 600, 1800, 0)
_SHOW_SECRET_FOR = (5, 10, 15, 20, 25)
_T = TypeVar("_T")


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, back: Tap) -> None:
        super().__init__(shell)
        self._back = back

    def build(self) -> Widget:
        host, go = self.shell.host, self.shell.go
        settings, way = host.settings, Way(self.show, self.show)
        on_table = ON_TABLE_NAMES[settings.on_table] if settings.on_table else ""
        options = [
            Option(say("Language"), self._language, icon="conference", detail=LANGUAGES[settings.language]),
            Option(say("What is on your table"), partial(go.on_table, way), icon="island", detail=on_table),
            Option(
                say("How the device lies"), partial(go.placement, way), icon="player", detail=placement_name(settings)
            ),
            Option(say("Rotation"), partial(go.rotation, self.show, self.show), icon="undo"),
            Option(say("Buttons"), partial(go.button_round, self.show, self.show), icon="locate"),
            Option(say("Printer"), partial(go.printer_wizard, self.show, self.show), icon="printer"),
            Option(say("Dim the screen"), self._dimming, icon="time", detail=_dim_name(settings.dim_after)),
            Option(say("Show a secret for"), self._secrets, icon="card", detail=_seconds(settings.show_secret_for)),
            Option(say("Self-test"), partial(go.self_test, self.show), icon="settings"),
            Option(say("Back up"), partial(go.back_up, self.show), icon="up"),
            # A restore replaces the saved games, the one on the table included.
            Option(say("Restore"), None if go.in_game else partial(go.restore, self.show), icon="down"),
            Option(say("About"), self._about, icon="hint"),
        ]
        tiles = [Button(each.text, each.tap, icon=each.icon, detail=each.detail, size=18) for each in options]
        off = Button(say("Shut down"), partial(go.shut_down, self.show), icon="power", size=17)
        corner = sized(off, width=190) if host.can_power_off else None
        return self.page(say("Settings"), grid(tiles, 2 if style.portrait else 3), self._back, corner)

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
        choose_setting(self.shell, title, names, put, self.show, note)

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
