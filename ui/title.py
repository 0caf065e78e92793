"""The first screen."""

from functools import partial

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import Content, shown_name
from ui.kit.layout import blank, column, grid, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Button, Prose
from ui.map.island import IslandMap
from ui.screen import Screen

_DECORATION: dict[int, Content] = {2: "lory", 5: "cuscus", 8: "toad", 11: "python", 15: "lost"}


class TitleScreen(Screen):
    """The screens behind it are imported when they are asked for, which brings the first frame sooner."""

    def build(self) -> Widget:
        host = self.shell.host
        games = host.saves.games()
        unfinished = games[0] if games and not games[0].finished else None
        islands = [entry.item for entry in host.library.islands.entries() if entry.bundled and entry.item]
        heading = Prose(
            Paragraph("Lost Species", 42, GOLD, bold=True),
            Paragraph(say("An unofficial companion for your table"), 16, MUTED),
            align="center",
        )
        start = [Button(say("New game"), self._new_game, kind="plain" if unfinished else "primary", size=23)]
        if unfinished:
            start.insert(
                0,
                Button(
                    say("Resume"),
                    partial(self._resume, unfinished.number),
                    detail=shown_name(unfinished.species),
                    kind="primary",
                    size=23,
                ),
            )
        more = [
            Button(say("Learn to play"), self._learn, icon="hint", size=17),
            Button(say("Saved games"), self._saved_games if games else None, icon="notes", size=17),
            Button(say("Workshop"), self._workshop, icon="pencil", size=17),
            Button(say("Settings"), self._settings, icon="settings", size=17),
        ]
        off = sized(Button(say("Shut down"), self._shut_down, icon="power", size=17), height=52)
        panel = column(heading, grid(start, len(start), 76), grid(more, 2, 62), off if host.can_power_off else None)
        return split(IslandMap(islands[0], contents=_DECORATION) if islands else blank(), panel)

    def _new_game(self) -> None:
        from ui.setup.new_game import NewGameScreen

        NewGameScreen(self.shell).show()

    def _resume(self, number: int) -> None:
        from ui.saved_games import resume

        resume(self.shell, number)

    def _saved_games(self) -> None:
        from ui.saved_games import show_saved_games

        show_saved_games(self.shell)

    def _learn(self) -> None:
        from ui.lesson.start import start_lesson

        start_lesson(self.shell)

    def _workshop(self) -> None:
        from ui.workshop.menu import show_workshop

        show_workshop(self.shell)

    def _settings(self) -> None:
        from ui.settings import show_settings

        show_settings(self.shell, self.show)

    def _shut_down(self) -> None:
        from ui.settings import ask_to_shut_down

        ask_to_shut_down(self.shell, self.show)
