"""Seeded random islands and rules, as the tables of their files."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

Table = dict[str, Any]
Hex = tuple[int, int]

TERRAINS = ("hills", "rainforest", "swamp")
TOTALS = {"lory": 4, "cuscus": 3, "toad": 2, "python": 1, "empty": 5, "lost": 1}
DIRECTIONS = ("north", "east", "south", "west")
SPECIES = {
    "wondiwoi-tree-kangaroo": 16_314,
    "siau-scops-owl": 33_029,
    "seram-bandicoot": 24_651,
    "javan-lapwing": 16_316,
    "aru-flying-fox": 10_469,
    "rucks-blue-flycatcher": 12_305,
}
"""The bundled species, and their worlds on the boxed island."""
_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def around(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in _CLOCKWISE]


def island_of(hexes: Sequence[Hex], chance: random.Random, mountains: int = 0) -> Table:
    """An island on these hexes, with random terrain, towns and mountains."""
    number = {at: place for place, at in enumerate(hexes, 1)}
    edges = [[number[at], number[by]] for at in hexes for by in around(at) if number.get(by, 0) > number[at]]
    coast = [number[at] for at in _shore(hexes)]
    ports = chance.sample(range(len(coast)), chance.randrange(4))
    return {
        "format": 1,
        "name": "Random island",
        "areas": [{"number": number[at], "at": list(at), "terrain": chance.choice(TERRAINS)} for at in hexes],
        "coast": coast,
        "mountains": chance.sample(edges, min(mountains, len(edges))),
        "towns": [{"name": f"Town {port}", "areas": [coast[port - 1], coast[port]]} for port in ports],
    }


def random_island(chance: random.Random, mountains: int | None = None) -> Table:
    hexes, pull = [(0, 0)], chance.choice([-1, 0, 1, 3])
    while len(hexes) < 16:
        free = sorted({by for at in hexes for by in around(at)} - set(hexes))
        hexes += chance.choices(free, [sum(by in hexes for by in around(at)) ** pull for at in free])
    chance.shuffle(hexes)
    island = island_of(hexes, chance, chance.randrange(14) if mountains is None else mountains)
    island["rules"] = {
        "diamond_spans_mountains": chance.random() < 0.7,
        "cuscus_steps_cross_mountains": chance.random() < 0.3,
        "toad_empty_neighbours": "at least 2" if chance.random() < 0.7 else "exactly 2",
    }
    return island


def _shore(hexes: Sequence[Hex]) -> list[Hex]:
    """Walks clockwise around the island with the sea on the left."""
    at, facing = min(hexes, key=lambda at: 2 * at[1] + at[0]), 0
    steps: list[tuple[Hex, int]] = []
    while True:
        while around(at)[facing % 6] not in hexes:
            facing += 1
        if (at, facing % 6) in steps:
            return [at for at, _ in steps]
        steps.append((at, facing % 6))
        at, facing = around(at)[facing % 6], facing - 2


def bounds(total: int) -> list[Table]:
    return [{"min": least, "max": most} for least in range(total + 1) for most in range(least, total + 1)]


def every_place() -> Iterator[Table]:
    """Every form of place, with every word that it takes and a spread of numbers."""
    yield from ({"terrain": terrain} for terrain in TERRAINS)
    yield from ({"coast": True}, {"coast": False}, {"beside": "town"}, {"beside": "mountain"})
    yield from ({"areas": [7]}, {"areas": [3, 7]}, {"areas": [1, 8, 15, 16]})
    for what in (*TOTALS, *TERRAINS, "town", ["toad", "python"], ["lory", "swamp"], ["hills", "swamp"]):
        for within in (1, 2, 3):
            for least, most in ((0, 0), (1, 16), (1, 1), (0, 1), (2, 16), (2, 2), (1, 2), (2, 3), (0, 16), (6, 7)):
                yield {"near": what, "within": within, "min": least, "max": most}
    yield from ({"direction": direction, "of": of} for direction in DIRECTIONS for of in TOTALS)
    yield from ({form: of} for form in ("same_terrain_as", "in_line_with") for of in TOTALS)


def random_place(chance: random.Random) -> Table:
    near = {"near": chance.choice([*TOTALS, *TERRAINS]), "within": chance.randint(1, 3)}
    places: list[Table] = [
        {"terrain": chance.choice(TERRAINS)},
        {"coast": chance.random() < 0.5},
        {"areas": chance.sample(range(1, 17), chance.randint(1, 8))},
        {"beside": chance.choice(["town", "mountain"])},
        {**near, "min": 1, "max": 16},
        {**near, **chance.choice(bounds(3))},
        {"direction": chance.choice(DIRECTIONS), "of": chance.choice(list(TOTALS))},
    ]
    return chance.choice(places)


def random_rule(chance: random.Random) -> Table:
    subject = chance.choice(["kinds", "lost", "lost", "lost", *TOTALS])
    if subject == "kinds":
        return {"kinds_in": random_place(chance), **chance.choice(bounds(4))}
    return {"count": subject, "where": random_place(chance), **chance.choice(bounds(TOTALS[subject]))}


def random_new_rule(chance: random.Random, depth: int = 2) -> Table:
    """A rule with towns near, a list of neighbours, a shared terrain, a straight line or alternatives."""
    if depth and chance.random() < 0.3:
        rules = [random_new_rule(chance, depth - 1) for _ in range(chance.randint(1, 2))]
        return {"any": [*rules, random_rule(chance)]}
    reach = {"within": chance.randint(1, 3), **chance.choice([{"min": 1, "max": 16}, chance.choice(bounds(4))])}
    places: list[Table] = [
        {"near": "town", **reach},
        {"near": chance.sample([*TOTALS, *TERRAINS], chance.randint(1, 4)), **reach},
        {"same_terrain_as": chance.choice(list(TOTALS))},
        {"in_line_with": chance.choice(list(TOTALS))},
    ]
    rule = random_rule(chance)
    return {**rule, "kinds_in" if "kinds_in" in rule else "where": chance.choice(places)}


def species_of(*rules: Table) -> Table:
    return {"format": 1, "name": "Test bird", "rules": list(rules)}


def lost_in(place: Table) -> Table:
    return {"count": "lost", "where": place, "min": 1, "max": 1}


def all_in(content: str, *areas: int) -> Table:
    return {"count": content, "where": {"areas": list(areas)}, "min": TOTALS[content], "max": TOTALS[content]}


CARDS = {
    34_553: lost_in({"near": "town", "within": 2, "min": 1, "max": 16}),
    26_679: lost_in({"near": ["toad", "python"], "within": 1, "min": 1, "max": 16}),
    13_729: lost_in({"same_terrain_as": "python"}),
    26_670: lost_in({"in_line_with": "python"}),
    27_113: {"any": [lost_in({"terrain": "swamp"}), lost_in({"near": "python", "within": 1, "min": 1, "max": 1})]},
}
"""What real species cards might say, by the worlds that each leaves on the boxed island."""
HARD_TO_DEAL = [all_in("lory", 1, 2, 14, 15), all_in("python", 9), lost_in({"areas": [7, 11, 12]})]
"""A species' rules that leave so little unknown on the boxed island that most codes find no clues of their own."""
