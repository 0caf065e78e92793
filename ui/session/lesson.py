"""The lesson is an ordinary solo game with a line of advice on each screen, and one question to answer."""

from engine.game.commands import Command, Move, SurveyOnFoot
from engine.game.game import Game
from engine.text import Text, say
from engine.words import NAMES, Seat
from ui.ports.host import Device
from ui.session.lesson_script import Script
from ui.session.listener import Listener, Then
from ui.session.moments import Moment
from ui.session.session import Session


class Lesson(Session):
    """It is not saved unless the player chooses to play on, and uses no paper, so that the window can be learnt."""

    def __init__(self, device: Device, listener: Listener, script: Script) -> None:
        super().__init__(device, listener, Game.start(script.puzzle, script.setup))
        self.quiz, self.seat = script.quiz, script.setup.players[0].seat
        self._survey = SurveyOnFoot(self.seat, (self.quiz.ruled_out, self.quiz.home), self.quiz.animal)

    @property
    def quiz_is_due(self) -> bool:
        view = self.view(self.seat)
        return view.board.stage != "over" and any(note.kind == "survey" and note.seen for note in view.notes)

    @property
    def alone(self) -> bool:
        """The window is part of what it teaches."""
        return False

    def played_on(self) -> Session:
        return Session(self._device, self._listener, self._game)

    def _store(self, game: Game) -> None:
        return None

    def on_paper(self, seat: Seat) -> bool:
        return False

    def play(self, command: Command, turn: int, then: Then) -> None:
        if not isinstance(command, Move) or command == self._survey:
            super().play(command, turn, then)
        elif isinstance(command, SurveyOnFoot):
            self._listener.refused(self.advice(Moment("foot", command.route, command.look)))
        else:
            self._listener.refused(self.advice(Moment("other move")))

    def advice(self, moment: Moment) -> Text:
        route, animal = self._survey.route, self.quiz.animal
        match moment.doing:
            case "reading":
                return say("Only you should read this. Let go, and it is gone.")
            case "answer" if self.waiting_note(self.seat):
                return say("A secret is waiting. Hold your button down to read it.")
            case "answer":
                return say("You can look as often as you like. Then tap Done.")
            case "table":
                return say("This screen is for everyone, and holds no secrets. Press your button.")
            case "turn":
                return say("Each action costs time. Tap the first one, to survey on foot.")
            case "foot" if moment.route != route[: len(moment.route)]:
                return say("That is another way. Tap Step back.")
            case "foot" if moment.route != route:
                return say("Tap area {area} on the map.", area=route[len(moment.route)])
            case "foot" if moment.look != animal:
                return say("A survey counts one kind of animal. Choose: {animal}.", animal=NAMES[animal])
            case "foot":
                return say("Now tap Confirm.")
            case "other move":
                return say("That is for later. Tap the arrow to go back.")
