"""The sentences in which a step is told."""

from collections.abc import Sequence

from engine.game.view import View
from engine.game.wording import area_holds, areas_name, claim_of_lost, none_in
from engine.puzzle.sentences import sentence, standing_rules
from engine.text import Text, say
from engine.words import Content, Look

What = Content | Look

WHERE_CAN: dict[What, Text] = {
    "lory": say("Where can the lories be?"),
    "cuscus": say("Where can the cuscuses be?"),
    "toad": say("Where can the toads be?"),
    "python": say("Where can the python be?"),
    "empty": say("Which areas can be truly empty?"),
    "lost": say("Where can the lost species be?"),
    "appears empty": say("Which areas can appear empty?"),
}
THERE_ARE: dict[What, Text] = {
    "lory": say("There are exactly 4 lories."),
    "cuscus": say("There are exactly 3 cuscuses."),
    "toad": say("There are exactly 2 toads."),
    "python": say("There is exactly 1 python."),
    "empty": say("Exactly 5 areas are truly empty."),
    "lost": say("The lost species is in exactly 1 area."),
    "appears empty": say("Exactly 6 areas appear empty."),
}
ALL_TOTALS = say("There must be room for 4 lories, 3 cuscuses, 2 toads, the python and 6 areas that appear empty.")


def rule_lines(view: View, whose: Content) -> list[Text]:
    if whose == "lost":
        return [say("Species: {rule}", rule=sentence(rule)) for rule in view.species.rules]
    return [say("Rule: {rule}", rule=standing_rules(view.island.switches)[whose])]


def not_in(what: What, areas: Sequence[int]) -> Text:
    if what != "empty" and what != "lost" and what != "appears empty":
        return none_in(what, tuple(areas))
    named = areas_name(tuple(areas))
    return {
        "empty": say("Not truly empty: {areas}.", areas=named),
        "lost": say("The lost species is not in {areas}.", areas=named),
        "appears empty": say("Neither truly empty nor the lost species: {areas}.", areas=named),
    }[what]


def held_in(what: What, areas: Sequence[int]) -> Text:
    named = areas_name(tuple(areas))
    if what == "lost":
        return claim_of_lost(areas[0])
    if len(areas) == 1 or what == "python":
        return say("Area {area} is truly empty.", area=areas[0]) if what == "empty" else area_holds(areas[0], what)
    return {
        "lory": say("There are lories in {areas}.", areas=named),
        "cuscus": say("There are cuscuses in {areas}.", areas=named),
        "toad": say("There are toads in {areas}.", areas=named),
        "empty": say("These are truly empty: {areas}.", areas=named),
        "appears empty": say("These appear empty: {areas}.", areas=named),
    }[what]
