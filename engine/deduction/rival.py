"""A rival's move, from its seat's view alone."""

from engine.deduction.belief import believed, best_guess, bits
from engine.deduction.questions import answers, questions
from engine.deduction.rival_sightings import Nerve, best_sightings
from engine.game import offers
from engine.game.commands import Locate, Move, ReportSightings
from engine.game.setup import Strength
from engine.game.view import View


def choose_move(view: View, strength: Strength, seed: int = 0) -> Move:
    """The move of the view's seat, whose turn it must be. The same arguments always give the same move."""
    table = believed(view)
    guess, right = best_guess(table, table.every)
    if right == table.every and not offers.unavailable(view, "locate"):
        return Locate(view.me, guess)
    if view.board.stage != "action":
        return ReportSightings(view.me, best_sightings(view, table, Nerve(2, 1))[0])
    options = [
        (bits(answers(table, each.areas, each.look)) / offers.cost(view, each.action), each)
        for each in questions(view.island, view.board.pawn(view.me).spot)
        if not offers.unavailable(view, each.action)
    ]
    worth, best = max(options, key=lambda option: option[0])
    return best.move(view) if worth else Locate(view.me, guess)
