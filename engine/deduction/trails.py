"""The steps that lead to one conclusion, without those that lead elsewhere."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from engine.deduction.cells import Cell
from engine.deduction.clues import clues
from engine.deduction.guidance import Guide, told
from engine.deduction.reasoner import SMALL, Reasoner
from engine.deduction.solver import Prover, without_spares
from engine.deduction.steps import Step
from engine.game.view import View
from engine.puzzle.rules import Fact
from engine.words import AREAS


def how_known(view: View, turn: int) -> tuple[Guide, ...]:
    """How the seat's clues up to `turn` place the lost species. Empty if they leave it several areas."""
    facts = [clue.fact for clue in clues(view) if clue.turn <= turn]
    reasoner = Reasoner(view.island, view.species, facts)
    elsewhere = {cell for cell in reasoner.due if cell[1] == "lost"}
    if len(elsewhere) < len(AREAS) - 1:
        return ()
    taken = reasoner.copy_all()
    while wanted := elsewhere & reasoner.due:
        taken.append(reasoner.take(reasoner.towards(wanted, SMALL) or reasoner.easiest()))
    return tell(view, facts, leading_to(elsewhere, taken, Prover(view.island, view.species, facts)))


def leading_to(goal: Collection[Cell], steps: Sequence[Step], prover: Prover) -> list[Step]:
    """Working backwards, as much of each step as the goal, or a later step that is kept, leans on."""
    needed, kept = set(goal), []
    for place in reversed(range(len(steps))):
        step = steps[place]
        areas = {area for area, _ in needed.intersection(step.crossed_off)}
        cells = tuple(cell for cell in step.crossed_off if cell in needed or (step.holds and cell[0] in areas))
        if cells:
            kept.append(step := replace(step, crossed_off=cells))
            earlier = [cell for before in steps[:place] for cell in before.crossed_off]
            had = [cell for cell in earlier if cell in needed]
            is_enough = partial(_stands, prover, step, had)
            if not is_enough([]):
                needed.update(without_spares([cell for cell in earlier if cell not in needed], is_enough))
    return kept[::-1]


def tell(view: View, facts: Sequence[Fact], steps: Sequence[Step]) -> tuple[Guide, ...]:
    """Guides to steps that start from an empty sheet."""
    reasoner, guides = Reasoner(view.island, view.species, facts), []
    for step in steps:
        guides.append(told(view, step, reasoner))
        reasoner.take(step)
    return tuple(guides)


def _stands(prover: Prover, step: Step, had: list[Cell], more: list[Cell]) -> bool:
    return not any(prover.allows((*step.facts, *step.rules), [cell], had + more) for cell in step.crossed_off)
