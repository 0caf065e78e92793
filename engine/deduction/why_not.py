"""Why an attempt to locate could not have been right, from what its seat knew before it."""

from collections.abc import Sequence

from engine.deduction.cells import Cell, contents_of
from engine.deduction.clues import clues
from engine.deduction.guidance import Guide, grounds_quoted
from engine.deduction.reasoner import SMALL, Grounds, Reasoner
from engine.deduction.solver import RULES, Premise, Prover, without_spares
from engine.deduction.step_words import ALL_TOTALS
from engine.deduction.steps import Step
from engine.deduction.trails import leading_to, tell
from engine.game.view import Note, View
from engine.game.wording import areas_name
from engine.puzzle.rules import Guess, Guessed, areas_named
from engine.puzzle.worlds import species_worlds
from engine.text import say


def failed_guess(note: Note) -> Guess | None:
    return next((fact.guess for fact in note.facts if isinstance(fact, Guessed) and not fact.right), None)


def why_not(view: View, note: Note) -> tuple[Guide, ...]:
    """The steps that ruled out the failed attempt in `note`, in order. There are none if it was a fair guess."""
    guess = failed_guess(note)
    known = [clue.fact for clue in clues(view) if clue.turn < note.turn]
    if guess is None or species_worlds(view.island, view.species).keeping(*known, claim := Guessed(guess, True)):
        return ()
    reasoner, prover = Reasoner(view.island, view.species, known), Prover(view.island, view.species, [*known, claim])
    named = [{(area, content) for content in contents_of(look)} for area, look in guess.neighbours]
    named.append({(guess.area, "lost")})
    parts = [part for part in named if part <= reasoner.due]
    taken = reasoner.copy_all()
    while not (refuted := [part for part in parts if part <= reasoner.crossed]):
        step = reasoner.towards(reasoner.due & set[Cell]().union(*parts), SMALL)
        if step is None and (grounds := _against_the_whole(reasoner, prover, claim, at_any_size=not reasoner.due)):
            return _all_together(view, reasoner, prover, claim, grounds, taken)
        taken.append(reasoner.take(step or reasoner.easiest()))
    return tell(view, known, min((leading_to(part, taken, prover) for part in refuted), key=len))


def _against_the_whole(reasoner: Reasoner, prover: Prover, claim: Guessed, at_any_size: bool) -> Grounds | None:
    """Grounds on which the three parts cannot be true together, though each may be possible alone."""

    def refute(premises: Sequence[Premise]) -> bool:
        return not prover.allows([claim, *premises], (), reasoner.crossed)

    # One failed try with every clue rules out all the smaller tries with that rule.
    every_clue, _ = reasoner.as_grounds(reasoner.premises)
    hopeful = {rules for rules in ((), *((rule,) for rule in RULES)) if refute([*every_clue, *rules])}
    for facts, rules in reasoner.grounds(SMALL):
        if rules in hopeful and refute([*facts, *rules]):
            return facts, rules
    return reasoner.as_grounds(without_spares(reasoner.premises, refute)) if at_any_size else None


def _all_together(
    view: View, reasoner: Reasoner, prover: Prover, claim: Guessed, grounds: Grounds, taken: list[Step]
) -> tuple[Guide, ...]:
    last = Step(*grounds, ())
    marks = [cell for step in taken for cell in step.crossed_off]
    needed = without_spares(marks, lambda some: not prover.allows([claim, *last.facts, *last.rules], (), some))
    steps = leading_to(needed, taken, prover)
    areas = tuple(sorted(areas_named(claim.guess)))
    look = say("Look at {areas}.", areas=areas_name(areas))
    conclusion = say("Those three areas could not all be as you said.")
    before = frozenset(cell for step in steps for cell in step.crossed_off)
    because, guess = grounds_quoted(view, last) or (ALL_TOTALS,), claim.guess
    whole = Guide(
        last, look, areas, because, (conclusion,), before, (), claimed=((guess.area, "lost"), *guess.neighbours)
    )
    return (*tell(view, reasoner.facts, steps), whole)
