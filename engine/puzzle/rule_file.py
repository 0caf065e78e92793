"""Rules to and from the tables that state them."""

from typing import assert_never

from engine.puzzle.island_file import area_numbers
from engine.puzzle.rules import (
    ANY_NUMBER,
    DIRECTIONS,
    LANDMARKS,
    Beside,
    Count,
    Further,
    InAreas,
    InTerrain,
    Kinds,
    Near,
    OnCoast,
    Place,
    Rule,
)
from engine.reading import Data, Field
from engine.text import say
from engine.words import ANIMALS, CONTENTS, HOW_MANY, TERRAINS, Content, Terrain

_NEAR: tuple[Content | Terrain, ...] = (*CONTENTS, *TERRAINS)
_ROUND_NUMBER = 999  # people write 99 for "no limit"


def read_rule(field: Field) -> Rule:
    if field.has("kinds_in"):
        fields = field.table("kinds_in", "min", "max")
        return Kinds(_place(fields["kinds_in"]), *_bounds(field, fields, len(ANIMALS)))
    fields = field.table("count", "where", "min", "max")
    content = fields["count"].word(CONTENTS)
    return Count(content, _place(fields["where"]), *_bounds(field, fields, HOW_MANY[content]))


def rule_to_data(rule: Rule) -> Data:
    match rule:
        case Count(content, where, least, most):
            return {"count": content, "where": _place_to_data(where), "min": least, "max": most}
        case Kinds(where, least, most):
            return {"kinds_in": _place_to_data(where), "min": least, "max": most}
        case _:
            assert_never(rule)


def _bounds(field: Field, fields: dict[str, Field], total: int) -> tuple[int, int]:
    if isinstance(field.value, dict) and not fields["min"].given and not fields["max"].given:
        field.fault(say("give min, max or both."))
    least, most = fields["min"].number(0, total, 0), fields["max"].number(0, _ROUND_NUMBER, total)
    if least > most:
        field.fault(say("min is greater than max."))
    return least, min(most, total)


def _place(field: Field) -> Place:
    if field.has("terrain"):
        return InTerrain(field.table("terrain")["terrain"].word(TERRAINS))
    if field.has("coast"):
        return OnCoast(field.table("coast")["coast"].flag())
    if field.has("beside"):
        return Beside(field.table("beside")["beside"].word(LANDMARKS))
    if field.has("areas"):
        areas = field.table("areas")["areas"]
        if areas.value == []:
            areas.fault(say("list at least one area."))
        return InAreas(tuple(sorted(set(area_numbers(areas)))))
    if field.has("near"):
        fields = field.table("near", "within", "min", "max")
        what, within = fields["near"].word(_NEAR), fields["within"].number(1, ANY_NUMBER, 1)
        return Near(what, within, *_bounds(field, fields, ANY_NUMBER))
    if field.has("direction"):
        fields = field.table("direction", "of")
        return Further(fields["direction"].word(DIRECTIONS), fields["of"].word(CONTENTS))
    field.expected(say("a place, with one of the keys {keys}", keys="terrain, coast, areas, beside, near, direction"))
    return OnCoast(True)


def _place_to_data(place: Place) -> Data:
    match place:
        case InTerrain(terrain):
            return {"terrain": terrain}
        case OnCoast(coast):
            return {"coast": coast}
        case InAreas(areas):
            return {"areas": list(areas)}
        case Beside(landmark):
            return {"beside": landmark}
        case Near(what, within, least, most):
            return {"near": what, "within": within, "min": least, "max": most}
        case Further(direction, of):
            return {"direction": direction, "of": of}
        case _:
            assert_never(place)
