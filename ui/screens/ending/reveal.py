"""Where every animal was, and who won."""

from kivy.uix.widget import Widget

from engine.puzzle.worlds import lost_area
from engine.text import joined, say
from engine.words import AREAS, SEAT_NAMES, shown_name
from ui.art.names import points_name
from ui.kit.layout import bar, column, split
from ui.kit.lettering import Paragraph
from ui.kit.map_pieces import Stack
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Button, Prose
from ui.play.game_screen import GameScreen
from ui.screens.ending.score_pad import ScorePadScreen
from ui.screens.ending.scores import ScoresScreen
from ui.screens.ending.story import tell_the_story


class RevealScreen(GameScreen):
    def build(self) -> Widget:
        view, shell, game = self.view, self.shell, self.game
        assert view.solution is not None
        right = {area: [tally.seat for tally in view.board.tallies if area in tally.right] for area in AREAS}
        tokens = {area: [Stack(seats)] for area, seats in right.items() if seats}
        if view.result:
            lines = [Paragraph(view.result.verdict, 27, GOLD, True)]
            for score in view.result.scores:
                standing = joined([SEAT_NAMES[score.seat], points_name(score.total)], " · ")
                lines.append(Paragraph(standing, 21, self.colours[score.seat], space=8))
            lines.append(
                Paragraph(say("Squares on the map are right sightings.") if tokens else "", 15, MUTED, space=8)
            )
            scores = Button(say("Score table"), ScoresScreen(shell, game).show, kind="primary")
        else:
            lines = [Paragraph(say("Turn over the tokens that are left, and take away the wrong ones."), 21)]
            scores = Button(say("Score pad"), ScorePadScreen(shell, game).show, kind="primary")
        panel = column(
            Prose(*lines, align="center", panel=True),
            bar(scores),
            bar(Button(say("The story of the game"), lambda: tell_the_story(shell, game), icon="chart")),
            bar(Button(say("Main menu"), self.shell.go.title, icon="menu")),
        )
        island = self.island(contents=dict(zip(AREAS, view.solution, strict=True)), pawns={}, tokens=tokens)
        where = say("{species}: area {area}", species=shown_name(view.species.name), area=lost_area(view.solution))
        return self.page(where, split(island, panel, 360), detail=say("Game code {code}", code=game.code))
