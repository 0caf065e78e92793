"""Before the first turn: the rules, the titles, the pawns and each seat's starting facts."""

from kivy.uix.widget import Widget

from engine.game.view import View
from engine.text import joined, say
from engine.words import SEAT_NAMES, Seat
from ui.kit.layout import bar, column, share, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.passages import Passages
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Button, Prose
from ui.play.game_screen import board_map
from ui.play.menu import opening_chapters
from ui.play.passages import referee_chapter
from ui.play.seats import seat_row
from ui.play.sitting import Sitting
from ui.reader import Reader


class BriefingScreen(Reader):
    """A group that knows the way can begin from any page."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.shell, [*opening_chapters(sitting), referee_chapter(sitting.game.view())], None)
        self._sitting = sitting

    def seat_pressed(self, seat: Seat) -> None:
        self._sitting.open_seat(seat, self.show)

    def build(self) -> Widget:
        sitting, pages, number = self._sitting, list(self.pages()), self.page_number
        last = number >= len(pages)
        begin = Button(say("Begin play"), sitting.show_table, kind="primary" if last else "plain", size=17)
        previous = Button(say("Previous"), self.setting(page_number=number - 1) if number else None, size=17)
        code = say("Game code {code}", code=sitting.game.puzzle.code)
        if last:
            view = sitting.game.view()
            panel = column(self._instructions(view), seat_row(sitting, view), bar(previous, share(begin, 2)))
            return self.page(say("Set up the board"), split(board_map(sitting, view), panel), detail=code)
        title, passages = pages[number]
        onward = Button(say("Next"), self.setting(page_number=number + 1), kind="primary")
        body = column(Passages(passages), bar(previous, share(onward, 2)))
        return self.page(title, body, None, sized(begin, width=130), detail=code)

    def _instructions(self, view: View) -> Widget:
        colours = self._sitting.colours
        lines = [Paragraph(line.text, 19, colours[line.seat], space=1) for line in view.log if line.seat]
        order = joined((SEAT_NAMES[player.seat] for player in view.players), ", ")
        lines.append(
            Paragraph(say("Time pawns go on space 0, to play in this order: {seats}.", seats=order), 17, MUTED, space=8)
        )
        lines.append(
            Paragraph(say("One at a time, press your button for your starting facts."), 19, GOLD, True, space=8)
        )
        return Prose(*lines, panel=True)
