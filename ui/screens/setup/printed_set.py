"""Offers our printed set as a PDF on a USB stick."""

from functools import partial

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import shown_name
from ui.art.origins import island_origin
from ui.kit.island_map import IslandMap
from ui.kit.layout import bar, column, sized, split
from ui.kit.lettering import Paragraph, with_paths_broken
from ui.kit.question import QuestionScreen
from ui.kit.stick import copy_out
from ui.kit.theme import MUTED
from ui.kit.way import Way
from ui.kit.widgets import Button, Prose
from ui.ports.library import PaperSize
from ui.screens.setup.draft import GameDraft
from ui.screens.setup.gallery import IslandGallery
from ui.session.stock import item, usable


class PrintedSetScreen(QuestionScreen):
    def __init__(self, draft: GameDraft, way: Way) -> None:
        super().__init__(draft.shell, way)
        self._draft = draft

    def build(self) -> Widget:
        draft = self._draft
        advice = say("Not printed yet? Plug in a USB stick, save the set to it, and print that file on any printer.")
        entry = usable(draft.stock.islands, draft.choices.island)
        about = [Paragraph(shown_name(entry.name), 19, bold=True), Paragraph(island_origin(entry), 15, MUTED)]
        panel = column(
            Prose(*about, Paragraph(advice, 17, space=10), panel=True),
            bar(
                Button(say("Save as A4"), partial(self._save, "a4"), size=17),
                Button(say("Save as US Letter"), partial(self._save, "letter"), size=17),
            ),
            bar(Button(say("Other island"), IslandGallery(draft, self.show, self.show).show, size=17)),
            sized(Button(say("Continue"), self.way.then, kind="primary", size=23), height=62),
        )
        island = item(draft.stock.islands, draft.choices.island)
        return self.ask(say("Our printed set"), None, split(IslandMap(island), panel, 340))

    def _save(self, paper: PaperSize) -> None:
        stock, choices, host = self._draft.stock, self._draft.choices, self.shell.host
        island, track = item(stock.islands, choices.island), item(stock.tracks, choices.track)
        deck = item(stock.decks, choices.deck)
        save = partial(host.library.save_printed_set, island, track, deck, paper, host.settings.language)
        copy_out(self.shell, lambda: with_paths_broken(save()), self.show)
