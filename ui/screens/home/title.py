"""The first screen."""

from functools import partial

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import Content, shown_name
from ui.kit.island_map import IslandMap
from ui.kit.layout import bar, column, grid, row, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Button, Prose
from ui.ports.settings import Choices
from ui.screens.home.saved_games import SavedGamesScreen
from ui.session.stock import item

_DECORATION: dict[int, Content] = {2: "lory", 5: "cuscus", 8: "toad", 11: "python", 15: "lost"}


class TitleScreen(Screen):
    def build(self) -> Widget:
        host, go = self.shell.host, self.shell.go
        games = host.saves.games()
        unfinished = games[0] if games and not games[0].finished else None
        island = item(host.library.islands.entries(), Choices.island)
        heading = Prose(
            Paragraph("Lost Species", 42, GOLD, bold=True),
            Paragraph(say("An unofficial companion for your table"), 16, MUTED),
            align="center",
        )
        start = row(
            Button(say("New game"), go.new_game, kind="plain" if unfinished else "primary", size=23),
            Button(say("Play alone"), go.play_alone, size=23),
            height=58 if unfinished else 76,
        )
        resume = None
        if unfinished:
            tap, species = partial(go.resume, unfinished.number), shown_name(unfinished.species)
            resume = row(Button(say("Resume"), tap, detail=species, kind="primary", size=23), height=62)
        more = [
            Button(say("Learn to play"), go.lesson, icon="hint", size=17),
            Button(say("Saved games"), SavedGamesScreen(self.shell).show if games else None, icon="notes", size=17),
            Button(say("Workshop"), go.workshop, icon="pencil", size=17),
            Button(say("Settings"), partial(go.settings, self.show), icon="settings", size=17),
        ]
        put_off = host.settings.put_off and host.settings.unasked
        last = [Button(say("Finish setting up"), go.first_run, icon="tick", size=17)] if put_off else []
        if host.can_power_off:
            last.append(Button(say("Shut down"), partial(go.shut_down, self.show), icon="power", size=17))
        panel = column(heading, resume, start, grid(more, 2, 56 if resume else 62), bar(*last) if last else None)
        # Beside Resume, as after a power cut, the decoration would pass for that game's solution.
        return split(IslandMap(island, contents=None if unfinished else _DECORATION), panel)
