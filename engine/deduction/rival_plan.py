"""The expert's choice of action: the one after which it expects to be certain soonest, looking two moves ahead."""

from collections.abc import Iterable
from itertools import repeat
from math import log2

from engine.chance import Chance
from engine.deduction.belief import sample
from engine.deduction.outlook import Outlook
from engine.deduction.rival_steps import PlanStep, PlanSteps, Position
from engine.game.commands import Move
from engine.game.view import View
from engine.puzzle.worlds import WorldMask, Worlds

_MOST_WORLDS = 2000
_FIRST_MOVES, _FIRST_VISITS, _SECOND_MOVES = 10, 3, 24
"""How many of the most promising moves are looked into."""
_FEW_WORLDS = 30
"""With so few the search is cheap and the end is near, so twice as many are."""
_WORLDS_FOR_A_GAMBLE = 12
_HASTE = 0.1
"""Of two plans that end alike, the one that learns more at once wins, so nothing is put off for ever."""


def planned_move(view: View, table: Worlds, whim: int = 0) -> Move:
    """Each `whim` plans on another sample of the worlds."""
    some = sample(table, _MOST_WORLDS, Chance(view.turn + (whim << 32)))
    return _Plan(view, some, log2(len(table) / len(some))).best().option.move(view.me)


class _Plan:
    """The search two moves deep. It values a line of play by its time, and the time still needed after it."""

    def __init__(self, view: View, table: Worlds, unsampled_bits: float) -> None:
        self._every, self._outlook = table.every, Outlook(view, table, unsampled_bits)
        self._steps = PlanSteps(view, table, self._outlook)
        self._breadth = 2 if len(table) <= _FEW_WORLDS else 1
        self._follow_ups: dict[Position, list[PlanStep]] = {}

    def best(self) -> PlanStep:
        steps = self._steps
        field = sorted([*steps.in_the_field(), steps.attempt(steps.start, self._every)], key=self._at_once)
        visits = sorted(steps.visits(steps.start), key=self._at_once)
        ranked = _varied(field, _FIRST_MOVES * self._breadth) + visits[: _FIRST_VISITS * self._breadth]
        return min(ranked, key=lambda step: self._two_moves(step) + _HASTE * self._at_once(step))

    def _at_once(self, step: PlanStep) -> float:
        return self._one_move(step, self._every)

    def _one_move(self, step: PlanStep, worlds: WorldMask) -> float:
        return step.price + self._outlook.after(step.option.parts, worlds, step.prospects, step.odds)

    def _two_moves(self, step: PlanStep) -> float:
        total, expected = 0.0, 0.0
        for part, odds in zip(step.option.parts, step.odds or repeat(1.0), strict=False):
            weight = odds * self._outlook.weight(part)
            total += weight
            expected += weight * self._best_follow_up(step, part)
        return step.price + expected / total

    def _best_follow_up(self, step: PlanStep, worlds: WorldMask) -> float:
        if not self._outlook.after((worlds,), worlds, step.prospects):
            return 0
        follow_ups = self._open_at(step.then)
        if worlds.bit_count() <= _WORLDS_FOR_A_GAMBLE or not follow_ups:
            follow_ups = [*follow_ups, self._steps.attempt(step.then, worlds)]
        return min(self._one_move(each, worlds) for each in follow_ups)

    def _open_at(self, position: Position) -> list[PlanStep]:
        if position not in self._follow_ups:
            # Which town it is makes no difference to the last move of a plan.
            visits = {(step.option.parts, step.prospects, step.price): step for step in self._steps.visits(position)}
            field = self._steps.promising(position, _SECOND_MOVES * self._breadth)
            self._follow_ups[position] = [*field, *visits.values()]
        return self._follow_ups[position]


def _varied(ranked: Iterable[PlanStep], most: int) -> list[PlanStep]:
    """The first `most`, leaving out any that learns the same as an earlier one and ends in the same spot."""
    distinct: dict[object, PlanStep] = {}
    for step in ranked:
        distinct.setdefault((frozenset(step.option.parts), step.option.end, step.option.time), step)
        if len(distinct) == most:
            break
    return list(distinct.values())
