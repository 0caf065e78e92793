"""The itemised score table."""

from collections.abc import Mapping

from kivy.uix.widget import Widget

from engine.game.scoring import Result
from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.art.score_lines import score_lines
from ui.kit import paint
from ui.kit.layout import sized
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, INK, MUTED, PANEL, RAISED, Rgba, u
from ui.kit.widgets import Button, Painted
from ui.play.game_screen import GameScreen
from ui.screens.ending.score_pad import ScorePadScreen


class ScoresScreen(GameScreen):
    def build(self) -> Widget:
        view, host = self.view, self.shell.host
        assert view.result is not None

        def print_scores() -> None:
            self.shell.await_print(host.paper.scores(view, host.settings.language))

        corner = [
            None
            if view.board.referee
            else sized(Button(say("Change"), ScorePadScreen(self.shell, self.game).show, size=16), width=96),
            sized(Button(say("Print"), print_scores, icon="printer", bare=True), width=64)
            if host.paper.fitted
            else None,
        ]
        return self.page(view.result.verdict, _Table(view.result, self.colours), self.shell.go.table, *corner)


class _Table(Painted):
    def __init__(self, result: Result, colours: Mapping[Seat, Rgba]) -> None:
        super().__init__()
        self._result, self._colours = result, colours

    def paint(self) -> None:
        paint.rounded(self.box, PANEL)
        scores = self._result.scores
        columns = [score_lines(score, each_card=False) for score in scores]
        x, y, width, height = self.inside(8, 6)
        rows, names = len(columns[0]) + 1, width * 0.32
        high, wide, top = min(height / rows, u(60)), (width - names) / len(scores), y + height
        for place, score in enumerate(scores):
            name = Paragraph(SEAT_NAMES[score.seat], 21, self._colours[score.seat], True)
            self.write([name], (x + names + place * wide, top - high, wide, high), "center")
        for number, line in enumerate(zip(*columns, strict=True), 2):
            bottom, total = top - number * high, number == rows
            if total or number % 2 == 0:
                paint.rounded((x, bottom, width, high), RAISED, radius=5)
            self.write([Paragraph(line[0][0], 19, bold=total)], (x + u(8), bottom, names - u(8), high))
            for place, (_, points) in enumerate(line):
                won = total and scores[place].seat in self._result.winners
                cell = Paragraph(str(points), 26 if total else 20, GOLD if won else INK if points else MUTED, total)
                self.write([cell], (x + names + place * wide, bottom, wide, high), "center")
