"""Walks through a finished game on the revealed map, with the answers that were secret."""

from kivy.uix.widget import Widget

from engine.text import say
from engine.words import AREAS
from ui.kit.layout import column, pager, split
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD
from ui.kit.widgets import Prose, Tap
from ui.play.game_screen import GameScreen, board_map
from ui.play.passages import announced
from ui.play.sitting import Sitting


class ReplayScreen(GameScreen):
    def __init__(self, sitting: Sitting, back: Tap) -> None:
        super().__init__(sitting)
        self._back, self._step = back, 0
        self._games = {game.view().turn: game for game in sitting.game.history()}
        self._lines = [line for line in self.view.log if line.kind != "leader"]

    def build(self) -> Widget:
        solution, line = self.view.solution, self._lines[self._step]
        assert solution is not None
        then = self._games[line.turn]
        paragraphs = [*announced(line, self.sitting.colours, 20, fresh=False).paragraphs]
        if line.seat and line.kind != "table":
            paragraphs += [
                Paragraph(note.answer, 21, GOLD, True, space=14)
                for note in then.view(line.seat).notes
                if note.turn == line.turn
            ]
        island = board_map(
            self.sitting, then.view(), route=line.route, contents=dict(zip(AREAS, solution, strict=True))
        )
        steps = pager(self._step, len(self._lines), lambda step: self.change(_step=step))
        return self.page(
            say("Replay"), split(island, column(Prose(*paragraphs, align="center", panel=True), steps), 320), self._back
        )
