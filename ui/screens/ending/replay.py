"""Walks through a finished game on the revealed map, with the answers that were secret."""

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import AREAS
from ui.kit.layout import column, pager, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.theme import GOLD
from ui.kit.widgets import Prose, Tap
from ui.play.game_screen import GameScreen, board_map
from ui.play.passages import announced
from ui.session.access import PublicGame


class ReplayScreen(GameScreen):
    def __init__(self, shell: Shell, game: PublicGame, back: Tap) -> None:
        super().__init__(shell, game)
        self._back, self._step = back, self.state(0)
        self._views = {(view.me, view.turn): view for view in game.past_views(*self.colours)}
        self._places = [place for place, line in enumerate(self.view.log) if line.kind not in ("leader", "token")]

    def build(self) -> Widget:
        place = self._places[self._step.value]
        solution, line = self.view.solution, self.view.log[place]
        assert solution is not None
        paragraphs = [*announced(self.view, line, 20, fresh=False).paragraphs]
        if line.seat and line.kind != "table":
            paragraphs += [
                Paragraph(note.answer, 21, GOLD, True, space=14)
                for note in self._views[line.seat, line.turn].notes
                if note.turn == line.turn
            ]
        island = board_map(
            self.view.after(place + 1), route=line.route, contents=dict(zip(AREAS, solution, strict=True))
        )
        steps = pager(self._step.value, len(self._places), self._step.set)
        return self.page(
            say("Replay"), split(island, column(Prose(*paragraphs, align="center", panel=True), steps), 320), self._back
        )
