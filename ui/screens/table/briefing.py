"""Before the first turn: the rules, the titles, the pawns and each seat's starting facts."""

from kivy.uix.widget import Widget

from engine.game.view import View
from engine.text import joined, say
from engine.words import SEAT_NAMES, Seat
from ui.kit.layout import bar, column, row, share, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.passages import Passages
from ui.kit.reader import Reader, leaves
from ui.kit.screen import Shell
from ui.kit.theme import GOLD, MUTED, u
from ui.kit.widgets import Button, Prose
from ui.play.game_screen import board_map, seat_colours
from ui.play.passages import referee_chapter
from ui.play.seats import seat_row
from ui.screens.table.menu import opening_chapters
from ui.session.access import PublicGame


class BriefingScreen(Reader):
    """A group that knows the way can begin from any page."""

    def __init__(self, shell: Shell, game: PublicGame) -> None:
        super().__init__(shell, [*opening_chapters(shell, game), referee_chapter(game.view)], None)
        self._game = game

    def seat_pressed(self, seat: Seat) -> None:
        self.shell.go.seat(seat, self.show)

    def build(self) -> Widget:
        size = self.shell.size[0] - u(12), self.shell.size[1] - u(128)
        game, pages, number = self._game, list(leaves(self._chapters, *size)), self.page_number.value
        last = number >= len(pages)
        begin = Button(say("Begin play"), self.shell.go.table, kind="primary" if last else "plain", size=17)
        previous = Button(say("Previous"), self.page_number.setting(number - 1) if number else None, size=17)
        code = say("Game code {code}", code=game.code)
        if last:
            view = game.view
            panel = column(self._instructions(view), seat_row(game), bar(previous, share(begin, 2)))
            return self.page(say("Set up the board"), split(board_map(view), panel), detail=code)
        title, passages = pages[number]
        onward = Button(say("Next"), self.page_number.setting(number + 1), kind="primary")
        body = column(row(*map(Passages, passages)), bar(previous, share(onward, 2)))
        return self.page(title, body, None, sized(begin, width=130), detail=code)

    def _instructions(self, view: View) -> Widget:
        colours = seat_colours(view)
        lines = [Paragraph(line.text, 19, colours[line.seat], space=1) for line in view.log if line.seat]
        order = joined((SEAT_NAMES[player.seat] for player in view.players), ", ")
        lines.append(
            Paragraph(say("Time pawns go on space 0, to play in this order: {seats}.", seats=order), 17, MUTED, space=8)
        )
        lines.append(
            Paragraph(say("One at a time, press your button for your starting facts."), 19, GOLD, True, space=8)
        )
        return Prose(*lines, panel=True)
