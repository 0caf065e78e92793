"""The words from which a rule is put together, and what choosing one does to the rule. Nothing here needs Kivy."""

from dataclasses import replace

from engine.puzzle.phrases import most_near
from engine.puzzle.rules import (
    Beside,
    Count,
    Counting,
    Direction,
    Further,
    InAreas,
    InTerrain,
    Kinds,
    Near,
    OnCoast,
    Place,
    content_counted,
)
from engine.text import Text, say, say_n
from engine.words import ANIMALS, HOW_MANY, NAMES, Content, Terrain

FIRST_RULE = Count("lost", Near("python", 1, 1, 1), 1, 1)

SUBJECTS: dict[Content | None, Text] = {
    "lost": NAMES["lost"],
    **{animal: NAMES[animal] for animal in ANIMALS},
    "empty": NAMES["empty"],
    None: say("Kinds of animal"),
}
DIRECTION_NAMES: dict[Direction, Text] = {
    "north": say("Further north"),
    "east": say("Further east"),
    "south": say("Further south"),
    "west": say("Further west"),
}
PLACES: dict[Place, Text] = {
    Near("python", 1, 1, 1): say("Next to or near…"),
    Further("north", "python"): say("Further one way than…"),
    InTerrain("hills"): say("In the hills"),
    InTerrain("rainforest"): say("In the rainforest"),
    InTerrain("swamp"): say("In the swamp"),
    InAreas((1,)): say("In certain areas…"),
    OnCoast(True): say("On the coast"),
    OnCoast(False): say("Inland"),
    Beside("town"): say("Beside a town"),
    Beside("mountain"): say("Beside a mountain"),
}


def form_of(place: Place) -> Place:
    """The key of `PLACES` that stands for `place`."""
    return place if place in PLACES else next(form for form in PLACES if type(form) is type(place))


def total_of(rule: Counting) -> int:
    return HOW_MANY[content] if (content := content_counted(rule)) else len(ANIMALS)


def with_subject(rule: Counting, subject: Content | None) -> Counting:
    """A denial stays one, and any other amount becomes "at least one"."""
    if subject == content_counted(rule):
        return rule
    rule = Count(subject, rule.where, rule.min, rule.max) if subject else Kinds(rule.where, rule.min, rule.max)
    return replace(rule, min=1, max=total_of(rule)) if rule.max else rule


def with_neighbour(near: Near, what: Content | Terrain) -> Near:
    """Like `with_subject`, for what a place is near."""
    if what == near.what:
        return near
    near = replace(near, what=what)
    return replace(near, min=1, max=most_near(near)) if near.max else near


def amount_name(least: int, most: int, total: int) -> Text:
    if most == 0:
        return say("None")
    if least == 0 and most >= total:
        return say("Any number")
    if least in (most, total):
        return say("Exactly {number}", number=least)
    if most >= total:
        return say("At least {number}", number=least)
    if least == 0:
        return say("At most {number}", number=most)
    return say("From {least} to {most}", least=least, most=most)


def truth_name(least: int, most: int) -> Text:
    """The amount of something of which there is only one."""
    return say("Is there") if least else say("Is not there") if most == 0 else say("May be there")


def distance_name(steps: int) -> Text:
    return say("Adjacent") if steps == 1 else say_n("Within {n} step", "Within {n} steps", steps)
