"""The final scores as bars that grow side by side."""

from collections.abc import Callable, Mapping

from engine.game.view import View
from engine.text import joined
from engine.words import SEATS, Seat
from ui.art.names import points_name
from ui.art.score_lines import verdict
from ui.kit import paint
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, PANEL, RAISED, Rgba, u
from ui.kit.widgets import Painted


class Standings(Painted):
    """All count up at one pace as `progress` goes from 0 to 1. Until then, not even their order tells who has won."""

    def __init__(self, view: View, colours: Mapping[Seat, Rgba], progress: Callable[[], float]) -> None:
        super().__init__()
        self._view, self._colours, self._progress = view, colours, progress

    def paint(self) -> None:
        paint.rounded(self.box, PANEL)
        result, progress = self._view.result, self._progress()
        assert result is not None
        x, y, width, height = self.inside(14, 10)
        scores, best = result.scores, max(1, *(score.total for score in result.scores))
        high = min(height / (len(scores) + 1.3), u(54))
        top = y + (height + high * (len(scores) + 1.3)) / 2 - 1.3 * high
        if progress == 1:
            self.write([Paragraph(verdict(result), 26, GOLD, True)], (x, top, width, 1.3 * high), "center")
        else:
            scores = tuple(sorted(scores, key=lambda score: SEATS.index(score.seat)))
        for place, score in enumerate(scores, 1):
            points, colour, bottom = min(score.total, best * progress), self._colours[score.seat], top - place * high
            standing = joined([self._view.name(score.seat), points_name(int(points))], " · ")
            self.write([Paragraph(standing, 19, colour, True)], (x, bottom + u(15), width, high - u(17)))
            paint.rounded((x, bottom + u(3), width, u(10)), RAISED, radius=4)
            if points:
                paint.rounded((x, bottom + u(3), max(width * points / best, u(8)), u(10)), colour, radius=4)
