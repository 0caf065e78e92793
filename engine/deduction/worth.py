"""What a survey or a camera trap can be expected to tell, before its answer is known."""

from engine.deduction.belief import bits
from engine.deduction.questions import Question, answers
from engine.game.commands import Move, SetCamera, SurveyByBoat, SurveyOnFoot
from engine.game.routes import Action, areas_of
from engine.game.view import View
from engine.game.wording import SOUGHT, areas_name
from engine.puzzle.worlds import Worlds
from engine.text import Text, say


def question_in(view: View, move: Move) -> Question | None:
    """What a move of the view's seat would ask, if it is a survey or a camera trap."""
    if isinstance(move, SetCamera):
        return Question("camera", move.route, (int((view.board.pawn(view.me).spot, *move.route)[-1]),), None)
    if isinstance(move, SurveyOnFoot | SurveyByBoat):
        action: Action = "boat" if isinstance(move, SurveyByBoat) else "foot"
        return Question(action, move.route, areas_of(move.route), move.look)
    return None


def question_name(question: Question) -> Text:
    if question.look is None:
        return say("Camera trap in area {area}", area=question.areas[0])
    animals, areas = SOUGHT[question.look], areas_name(question.areas)
    if question.action == "boat":
        return say("Survey by boat for {animals} in {areas}", animals=animals, areas=areas)
    return say("Survey on foot for {animals} in {areas}", animals=animals, areas=areas)


def worth(table: Worlds, question: Question) -> float:
    """The bits that its answer gives on average."""
    return bits(answers(table, question.areas, question.look))


def percent(bits_gained: float) -> int:
    """The share of the worlds that so many bits rule out. Only nothing is called 0, and nothing is called 100."""
    return max(1, min(99, round(100 * (1 - 2**-bits_gained)))) if bits_gained else 0
