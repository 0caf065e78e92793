"""The table's settings, and shutting down. Both are reached from the title and from inside a game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from engine.text import Text, say, say_n
from ui.dialogs import Menu, Option, Question, confirm, tell
from ui.kit.layout import grid
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, style
from ui.kit.widgets import Button, Prose, Tap
from ui.languages import LANGUAGES
from ui.ports import DeviceError
from ui.screen import Screen

if TYPE_CHECKING:
    from ui.shell import Shell

_DIM_AFTER = (60, 120, 300, 600, 1800, 0)
_SHOW_SECRET_FOR = (5, 10, 15, 20, 25)
_SHUTTING_DOWN_TAKES = 45.0


def show_settings(shell: "Shell", back: Tap) -> None:
    SettingsScreen(shell, back).show()


def ask_to_shut_down(shell: "Shell", back: Tap) -> None:
    def shut_down() -> None:
        try:
            shell.host.power_off()
        except DeviceError:
            _did_not_shut_down(shell, back)
        else:
            ShuttingDown(shell, back).show()

    lines = [say("Saved games are kept. To start again, unplug the device and plug it back in.")]
    if shell.sitting and shell.sitting.unsaved:
        lines.insert(0, say("This game’s latest moves are not saved, and will be lost."))
    confirm(shell, say("Shut down?"), lines, say("Shut down"), shut_down, back)


class SettingsScreen(Screen):
    def __init__(self, shell: "Shell", back: Tap) -> None:
        super().__init__(shell)
        self._back = back

    def build(self) -> Widget:
        host, tile = self.shell.host, partial(Button, size=21)
        settings = host.settings
        tiles = [
            tile(say("Language"), self._language, icon="conference", detail=LANGUAGES[settings.language]),
            tile(say("Dim the screen"), self._dimming, icon="time", detail=_dim_name(settings.dim_after)),
            tile(say("Show a secret for"), self._secrets, icon="card", detail=_seconds(settings.show_secret_for)),
            tile(say("Self-test"), self._self_test, icon="settings", detail=say("Display, buttons and printer")),
            tile(say("About"), self._about, icon="hint"),
        ]
        if host.can_power_off:
            tiles.append(tile(say("Shut down"), lambda: ask_to_shut_down(self.shell, self.show), icon="power"))
        return self.page(say("Settings"), grid(tiles, 1 if style.portrait else 2), self._back)

    def _language(self) -> None:
        note = say("For everything that the whole table sees. The translations are model-written.")
        self._choose(say("Language"), "language", LANGUAGES, LANGUAGES.__getitem__, note)

    def _dimming(self) -> None:
        note = say("When nobody has used it for a while. The touch that wakes it does nothing else.")
        self._choose(say("Dim the screen"), "dim_after", _DIM_AFTER, _dim_name, note)

    def _secrets(self) -> None:
        note = say("After this long a secret hides itself. Its owner can always look again.")
        self._choose(say("Show a secret for"), "show_secret_for", _SHOW_SECRET_FOR, _seconds, note)

    def _choose(
        self, title: Text, setting: str, values: Iterable[Any], name: Callable[[Any], Text | str], note: Text
    ) -> None:
        host = self.shell.host

        def take(value: Any) -> None:
            self.shell.change_settings(replace(host.settings, **{setting: value}))

        def options() -> list[Option]:
            now = getattr(host.settings, setting)
            return [Option(name(value), partial(take, value), chosen=value == now) for value in values]

        Menu(self.shell, title, options, self.show, note).show()

    def _self_test(self) -> None:
        from ui.selftest.menu import SelfTestScreen

        SelfTestScreen(self.shell, self.show).show()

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
        Question(self.shell, "Lost Species Companion", lines, Option(say("Back"), self.show)).show()


class ShuttingDown(Screen):
    """The system ends the program within seconds. If it does not, the table gets its device back."""

    def __init__(self, shell: "Shell", back: Tap) -> None:
        super().__init__(shell)
        self._back, self._since = back, shell.now()

    def build(self) -> Widget:
        heading = Paragraph(say("Shutting down…"), 28, GOLD, bold=True)
        line = Paragraph(say("Wait until the screen has gone dark, then pull the plug."), 21, space=12)
        return Prose(heading, line, align="center", panel=True)

    def tick(self) -> None:
        if self.shell.now() - self._since > _SHUTTING_DOWN_TAKES:
            _did_not_shut_down(self.shell, self._back)


def _did_not_shut_down(shell: "Shell", back: Tap) -> None:
    lines = [say("You can pull the plug all the same: saved games are kept.")]
    tell(shell, say("The device could not shut itself down."), lines, back)


def _dim_name(seconds: int) -> Text:
    if seconds % 60:
        return _seconds(seconds)
    return say_n("After {n} minute", "After {n} minutes", seconds // 60) if seconds else say("Never")


def _seconds(seconds: int) -> Text:
    return say_n("{n} second", "{n} seconds", seconds)
