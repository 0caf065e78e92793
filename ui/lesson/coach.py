"""The lesson is an ordinary solo game with a line of advice on each screen, and one question to answer."""

from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from engine.game.commands import Move, SurveyOnFoot
from engine.game.game import Game
from engine.game.routes import Spot
from engine.game.wording import area_holds
from engine.puzzle.rules import Count, InAreas
from engine.puzzle.sentences import sentence
from engine.text import Text, say
from engine.words import AREAS, NAMES, Seat
from ui.dialogs import Option, Question
from ui.kit.layout import split
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, MUTED
from ui.kit.widgets import Prose, Tap
from ui.lesson.script import Script
from ui.play.game_screen import GameScreen
from ui.play.menu import show_rules
from ui.play.public import PublicScreen
from ui.play.sitting import Sitting
from ui.private.answer import AnswerScreen
from ui.private.move_screen import MoveScreen
from ui.private.route import RouteScreen
from ui.private.turn import TurnScreen
from ui.screen import Screen

if TYPE_CHECKING:
    from ui.shell import Shell


class Lesson(Sitting):
    """It is not saved unless the player chooses to play on, and uses no paper, so that the window can be learnt."""

    def __init__(self, shell: "Shell", game: Game, script: Script) -> None:
        super().__init__(shell, game)
        self.script, self.seat = script, game.setup.players[0].seat
        self._survey = SurveyOnFoot(self.seat, (script.ruled_out, script.home), script.animal)

    def keep(self, game: Game, then: Tap, back: Tap | None = None) -> None:
        self.game = game
        then()

    def on_paper(self, seat: Seat) -> bool:
        return False

    def make_move(self, move: Move, turn: int) -> None:
        if move == self._survey:
            super().make_move(move, turn)
        else:
            self.shell.remark(self.coach(self.shell.screen))

    def show_table(self) -> None:
        view = self.game.view(self.seat)
        if view.board.stage != "over" and any(note.kind == "survey" and note.seen for note in view.notes):
            QuizScreen(self).show()
        else:
            super().show_table()

    def coach(self, screen: Screen) -> Text | None:
        script = self.script
        match screen:
            case AnswerScreen() if screen.showing:
                return say("Only you should read this. Let go, and it is gone.")
            case AnswerScreen() if self.waiting_note(self.seat):
                return say("A secret is waiting. Hold your button down to read it.")
            case AnswerScreen():
                return say("You can look as often as you like. Then tap Done.")
            case PublicScreen():
                return say("This screen is for everyone, and holds no secrets. Press your button.")
            case TurnScreen():
                return say("Each action costs time. Tap the first one, to survey on foot.")
            case RouteScreen(action="foot") if screen.route != self._survey.route[: len(screen.route)]:
                return say("That is another way. Tap Step back.")
            case RouteScreen(action="foot") if screen.route != self._survey.route:
                return say("Tap area {area} on the map.", area=self._survey.route[len(screen.route)])
            case RouteScreen(action="foot") if screen.look != script.animal:
                return say("A survey counts one kind of animal. Choose: {animal}.", animal=NAMES[script.animal])
            case RouteScreen(action="foot"):
                return say("Now tap Confirm.")
            case MoveScreen():
                return say("That is for later. Tap the arrow to go back.")
        return None


class QuizScreen(GameScreen):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, lesson.seat)
        self._script = lesson.script
        self._fact = sentence(Count(lesson.script.animal, InAreas((lesson.script.ruled_out,)), 0, 0))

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
        return self.page(say("Put two clues together"), split(island, clues, 320), self.shell.to_title)

    def _answer(self, area: Spot) -> None:
        script = self._script
        if area != script.home:
            self.shell.remark(self._fact if area == script.ruled_out else say("Your survey did not cover that area."))
            return
        lines = [
            area_holds(script.home, script.animal),
            say("Right sightings score points, and every animal you place narrows down the lost species."),
            say("When you are sure where it is, locate it to end the game."),
        ]
        done, onward = (
            Option(say("Main menu"), self.shell.to_title),
            Option(say("Play this game on"), self._play_on, "primary"),
        )
        Question(self.shell, say("That is a deduction!"), lines, done, onward, seat=self.seat).show()

    def _play_on(self) -> None:
        sitting = Sitting(self.shell, self.sitting.game)
        sitting.keep(sitting.game, lambda: show_rules(sitting))
