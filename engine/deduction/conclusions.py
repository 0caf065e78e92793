"""What a seat could conclude about single areas, leaving out what one of its clues says outright."""

from dataclasses import dataclass

from engine.deduction.cells import left_in, outright
from engine.deduction.notebook import notebook
from engine.deduction.step_words import held_in
from engine.game.offers import tokens_in_hand
from engine.game.view import View
from engine.game.wording import area_holds
from engine.puzzle.rules import Count, Counted, Fact, InAreas
from engine.puzzle.sentences import sentence
from engine.text import Text
from engine.words import ANIMALS, AREAS, CONTENTS, HOW_MANY, Animal, Content, Look


@dataclass(frozen=True, repr=False)
class Conclusion:
    """Something true of one area. It is proved when no world keeps all of `denied`."""

    text: Text
    area: int
    denied: tuple[Fact, ...]


def conclusions(view: View) -> list[list[Conclusion]]:
    """In groups of equal use: the lost species, animals to report, where the lost species is not, and the rest."""
    possible, told = notebook(view).possible, _told(view)
    settled = {content: sum(left == {content} for left in possible.values()) for content in CONTENTS}
    lost, to_report, not_lost, empties, rest = groups = [list[Conclusion]() for _ in range(5)]
    for area, left in possible.items():
        if left == told[area]:
            continue
        if left == {"lost"}:
            lost.append(_holds(area, "lost"))
        elif animal := next((animal for animal in ANIMALS if left == {animal}), None):
            (to_report if _can_report(view, area, animal) else rest).append(_looks(area, animal))
        elif left == {"empty"}:
            (empties if settled["lost"] else not_lost).append(_holds(area, "empty"))
        elif left == {"empty", "lost"}:
            empties.append(_looks(area, "appears empty"))
        else:
            for content in CONTENTS:
                if content in told[area] - left and content != "empty" and settled[content] < HOW_MANY[content]:
                    (not_lost if content == "lost" else rest).append(_not_there(area, content))
    return groups


def _has(area: int, content: Content, count: int) -> Count:
    return Count(content, InAreas((area,)), count, count)


def _holds(area: int, content: Content) -> Conclusion:
    return Conclusion(held_in(content, [area]), area, (_has(area, content, 0),))


def _looks(area: int, look: Look) -> Conclusion:
    return Conclusion(area_holds(area, look), area, (Counted(look, (area,), 0),))


def _not_there(area: int, content: Content) -> Conclusion:
    return Conclusion(sentence(_has(area, content, 0)), area, (_has(area, content, 1),))


def _can_report(view: View, area: int, animal: Animal) -> bool:
    lying = any((token.area, token.animal) == (area, animal) for token in view.own_tokens)
    return not lying and tokens_in_hand(view, animal) > 0


def _told(view: View) -> dict[int, set[Content]]:
    """What is left in each area for someone who only copies their answers onto the note sheet."""
    crossed = {cell for fact in view.facts() for cell in outright(fact)}
    return {area: set(left_in(area, crossed)) for area in AREAS}
