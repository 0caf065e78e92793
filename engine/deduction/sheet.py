"""A player's own marks: what they cross off, what is still to be copied, and whether each is right.

A mark is judged by what its seat knows, never by the solution.
"""

from collections.abc import Iterable
from typing import Literal

from engine.deduction.cells import Cell, all_but, copied, in_order, left_in
from engine.game.marks import SheetMark
from engine.game.view import View
from engine.puzzle.rules import Fact
from engine.puzzle.worlds import WorldMask, Worlds, species_worlds

Verdict = Literal["proved", "unproved", "wrong"]


def crossed_by(marks: Iterable[SheetMark]) -> set[Cell]:
    """A circle crosses off the rest of its area."""
    crossed: set[Cell] = set()
    for mark in marks:
        crossed |= all_but(mark.content, [mark.area]) if mark.state == "circled" else {(mark.area, mark.content)}
    return crossed


def marks_for(cells: set[Cell], before: set[Cell]) -> tuple[SheetMark, ...]:
    """Crosses for `cells`, and a circle wherever they and those off `before` leave one content."""
    left = {area: left_in(area, cells | before) for area, _ in in_order(cells)}
    circles = (SheetMark(area, contents[0], "circled") for area, contents in left.items() if len(contents) == 1)
    return (*(SheetMark(*cell, "crossed") for cell in in_order(cells)), *circles)


def still_to_copy(view: View, facts: Iterable[Fact]) -> tuple[SheetMark, ...]:
    """The marks for what `facts` say outright, as far as the sheet lacks them."""
    cells = {cell for fact in facts for cell in copied(view.island, fact)}
    lacking = cells - crossed_by(view.marks) | cells & {(m.area, m.content) for m in view.marks if m.state == "circled"}
    return marks_for(lacking, cells)


def verdicts(view: View) -> dict[SheetMark, Verdict]:
    """A mark is proved if it is true in every world that fits the seat's clues, and wrong if in none."""
    table = species_worlds(view.island, view.species)
    fitting = table.keeping(*view.facts())
    true_in = {mark: fitting & _keeping(table, mark) for mark in view.marks}
    return {mark: "proved" if kept == fitting else "unproved" if kept else "wrong" for mark, kept in true_in.items()}


def can_all_be_right(view: View) -> bool:
    """Marks that are each possible may still leave no world between them."""
    table = species_worlds(view.island, view.species)
    fitting = table.keeping(*view.facts())
    for mark in view.marks:
        fitting &= _keeping(table, mark)
    return bool(fitting)


def _keeping(table: Worlds, mark: SheetMark) -> WorldMask:
    holds = table.holds(mark.area, mark.content)
    return holds if mark.state == "circled" else table.every ^ holds
