"""What a seat could have done better: its weakest question, beside one that it could have asked."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.deduction.belief import believed, bits
from engine.deduction.candidates import Candidates
from engine.deduction.questions import Question
from engine.deduction.worth import percent, question_in, question_name, worth
from engine.game import offers
from engine.game.commands import Move, SetCamera, SurveyOnFoot
from engine.game.view import View
from engine.text import Text, say

_LEAST_GAIN = 0.25
"""In bits. A question that falls short by less was as good as any."""


@dataclass(frozen=True)
class Weakest:
    """The `question` asked on `turn`, and a `better` one from the same spot that cost no more time.

    Each is judged by the bits that its answer could be expected to give, so luck plays no part.
    """

    turn: int
    question: Text
    areas: tuple[int, ...]
    bits: float
    better: Text
    better_move: Move
    better_areas: tuple[int, ...]
    better_bits: float

    @property
    def lines(self) -> tuple[Text, Text]:
        return (
            say(
                "Weakest question: {question}. It stood to rule out {share}%.",
                question=self.question,
                share=percent(self.bits),
            ),
            say(
                "Better, for no more time: {question}. It stood to rule out {share}%.",
                question=self.better,
                share=percent(self.better_bits),
            ),
        )


def weakest(moves: Iterable[tuple[View, Move]]) -> Weakest | None:
    """Of a seat's moves, each with its view before it, the survey or camera trap that fell furthest short."""
    judged = (each for view, move in moves if (each := _judged(view, move)))
    worst = max(judged, key=lambda each: each.better_bits - each.bits, default=None)
    return worst if worst and worst.better_bits - worst.bits >= _LEAST_GAIN else None


def _judged(view: View, move: Move) -> Weakest | None:
    asked = question_in(view, move)
    if asked is None:
        return None
    table = believed(view)
    time = offers.cost(view, asked.action, move.card if isinstance(move, SurveyOnFoot | SetCamera) else None)
    others = (each for each in Candidates(table).in_the_field(view) if each.time <= time)
    best = max(others, key=lambda each: (round(bits(each.parts), 9), -each.time))
    assert isinstance(best.what, Question)
    return Weakest(
        view.turn + 1,
        question_name(asked),
        asked.areas,
        worth(table, asked),
        question_name(best.what),
        best.move(view.me),
        best.what.areas,
        bits(best.parts),
    )
