"""One step of reasoning, and how to cut all that some clues prove down to a single thought."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from engine.deduction.cells import Cell, all_but, contents_of, in_order, left_in
from engine.puzzle.rules import Count, Counted, Fact, Guessed
from engine.words import AREAS, CONTENTS, HOW_MANY, Content, Look


@dataclass(frozen=True, repr=False)
class Step:
    """`facts` and the standing `rules` of those contents leave no room for the (area, content) pairs in `crossed_off`.

    A step may also lean on what earlier steps crossed off, and on how many there are of each content. When it crosses
    off all else to say what its areas hold, that is `holds`.
    """

    facts: tuple[Fact, ...]
    rules: tuple[Content, ...]
    crossed_off: tuple[Cell, ...]
    holds: Content | Look | None = None

    @property
    def areas(self) -> tuple[int, ...]:
        return tuple(sorted({area for area, _ in self.crossed_off}))

    @property
    def size(self) -> tuple[int, int]:
        """How many clues and how many rules it uses."""
        return len(self.facts), len(self.rules)


def copying(fact: Fact, cells: set[Cell]) -> Step:
    """The step that copies `cells` from a fact that says them outright."""
    return Step((fact,), (), in_order(cells), fact.look if isinstance(fact, Counted) and fact.count else None)


def one_thought(
    facts: tuple[Fact, ...], rules: tuple[Content, ...], proved: set[Cell], crossed: Collection[Cell]
) -> Step:
    """The most direct part of what is `proved`: where one thing is, or else where one content is not.

    The rest is mostly a knock-on effect, which a later and easier step will find.
    """
    after = proved.union(crossed)
    for what in (*subjects(facts, rules), *counted_out(crossed), *CONTENTS):
        areas = [area for area in AREAS if set(left_in(area, after)) <= set(contents_of(what))]
        if cells := proved & all_but(what, areas):
            return Step(facts, rules, in_order(cells), what)
        if cells := {cell for cell in proved if cell[1] in contents_of(what)}:
            break
    return Step(facts, rules, in_order(cells))


def subjects(facts: Sequence[Fact], rules: Sequence[Content]) -> Iterator[Content | Look]:
    """What some clues and rules speak of, the chief thing first."""
    yield from rules
    for fact in facts:
        if isinstance(fact, Counted):
            yield fact.look
        elif isinstance(fact, Count):
            yield fact.content
        elif isinstance(fact, Guessed):
            yield "lost"
    if "python" in rules:
        yield "cuscus"
    if "toad" in rules:
        yield "empty"


def counted_out(crossed: Collection[Cell]) -> Iterator[Content | Look]:
    """What has all been placed already, or has only just enough areas left."""
    left = [set(left_in(area, crossed)) for area in AREAS]
    whats: tuple[Content | Look, ...] = (*CONTENTS, "appears empty")
    for what in whats:
        own = set(contents_of(what))
        total = sum(HOW_MANY[content] for content in own)
        if total in (sum(each <= own for each in left), sum(bool(each & own) for each in left)):
            yield what
