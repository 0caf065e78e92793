"""The lesson's one question."""

from kivy.uix.widget import Widget

from engine.game.routes import Spot
from engine.game.wording import area_holds
from engine.puzzle.rules import Count, InAreas
from engine.puzzle.sentences import sentence
from engine.text import say
from engine.words import AREAS
from ui.kit.dialogs import Dialog, Option
from ui.kit.layout import split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Prose
from ui.play.game_screen import GameScreen
from ui.session.access import SeatGame
from ui.session.lesson_script import Quiz


class QuizScreen(GameScreen):
    def __init__(self, shell: Shell, game: SeatGame, quiz: Quiz) -> None:
        super().__init__(shell, game)
        self._quiz = quiz
        self._fact = sentence(Count(quiz.animal, InAreas((quiz.ruled_out,)), 0, 0))

    def build(self) -> Widget:
        survey = next(note for note in self.view.notes if note.kind == "survey")
        clues = Prose(
            Paragraph(survey.question, 17, MUTED),
            Paragraph(survey.answer, 22, bold=True),
            Paragraph(say("Starting facts"), 17, MUTED, space=14),
            Paragraph(self._fact, 22, bold=True),
            Paragraph(say("So where must that animal be? Tap its area."), 22, GOLD, True, space=22),
            align="center",
            panel=True,
        )
        island = self.island(tap=self._answer, offered=AREAS, dim_the_rest=False)
        return self.page(say("Put two clues together"), split(island, clues, 320), self.shell.go.title)

    def _answer(self, area: Spot) -> None:
        quiz = self._quiz
        if area != quiz.home:
            self.shell.remark(self._fact if area == quiz.ruled_out else say("Your survey did not cover that area."))
            return
        lines = [
            area_holds(quiz.home, quiz.animal),
            say("Right sightings score points, and every animal you place narrows down the lost species."),
            say("When you are sure where it is, locate it to end the game."),
        ]
        done, onward = (
            Option(say("Main menu"), self.shell.go.title),
            Option(say("Play this game on"), self.shell.go.play_lesson_on, "primary"),
        )
        Dialog(self.shell, say("That is a deduction!"), lines, done, onward, seat=self.seat).show()
