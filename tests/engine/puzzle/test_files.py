import copy
import random
import re

import pytest
import tomli_w

from engine.errors import InvalidFile
from engine.puzzle.island_file import island_from_data, island_to_data, parse_island
from engine.puzzle.rules import Count, InTerrain, Near
from engine.puzzle.species import parse_species, species_from_data, species_to_data
from tests.engine.puzzle.boxed import BOXED, BOXED_TABLE
from tests.engine.puzzle.samples import lost_in, random_island, random_new_rule, random_rule, species_of

TEXT = tomli_w.dumps(BOXED_TABLE)
COASTAL = lost_in({"coast": True})


def faults(read, source):
    with pytest.raises(InvalidFile) as caught:
        read(source)
    return "\n".join(map(str, caught.value.faults))


def nested(depth):
    return {"any": [nested(depth - 1)]} if depth else COASTAL


def with_area(number, /, **changes):
    return {"areas": [area | changes if area["number"] == number else area for area in BOXED_TABLE["areas"]]}


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace('"swamp"', '" Swamp "').replace("terrain", "Terrain"),
        re.sub(r"number = (\d+)", r'number = "\1"', TEXT).replace("format = 1", 'format = "1"'),
        tomli_w.dumps({**BOXED_TABLE, "mountains": [pair[::-1] for pair in BOXED_TABLE["mountains"]] * 2}),
        tomli_w.dumps({**BOXED_TABLE, "coast": [*map(str, BOXED_TABLE["coast"]), 1]}),
        TEXT + '[rules]\ntoad-empty-neighbours = "At Least 2"\ndiamond_spans_mountains = "True"\n',
    ],
    ids=["windows", "capitals", "quoted numbers", "mountains turned", "closed ring", "switches"],
)
def test_an_island_edited_by_hand_reads_like_a_clean_one(text):
    assert parse_island(text) == BOXED


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"format": 2}, "needs a newer release"),
        ({"name": " "}, "In this file, the name cannot be ' '."),
        ({"mountain": []}, "In this file, 'mountain' means nothing."),
        ({"areas": BOXED_TABLE["areas"][:15]}, "has 15 areas"),
        (with_area(3, number=4), "More than one area has the number 4"),
        (with_area(3, at=[0, 0]), "Areas 3 and 15 lie on the same hex"),
        (with_area(3, at=[9, 9]), "Area 3 does not join"),
        (with_area(3, number=True), "In entry 3 of the areas, the area’s number cannot be true."),
        ({"coast": [1, 2, 3, 4, 5]}, "from 5 to 1, which do not touch"),
        (with_area(4, at=None), "In area 4, the position is missing. For “at”, write two numbers in square brackets."),
        ({"coast": [1, 2]}, "at least 4"),
        ({"mountains": [[1, 9]]}, "between 1 and 9, which do not touch"),
        ({"mountains": [[1, 17]]}, "In mountain 1, an area cannot be 17."),
        ({"towns": [{"name": "A", "areas": []}]}, "A adjoins no area"),
        ({"towns": [{"name": "A", "areas": [1]}] * 2}, "More than one town is called A"),
        ({"rules": {"toad_empty_neighbours": "2"}}, '"at least 2" / "exactly 2"'),
    ],
)
def test_an_islands_fault_is_named(changes, fault):
    assert fault in faults(island_from_data, BOXED_TABLE | changes)


def test_every_fault_is_listed_once():
    broken = BOXED_TABLE | with_area(3, terrain="desert") | {"mountains": [[1, 9]], "side": "medium"}
    assert len(faults(island_from_data, broken).splitlines()) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("name = “Isle”", "straight quotes"),
        ('format = 1\r\nname =\u00a0"Isle"', "special space"),
        (TEXT.replace("\n", "\r"), "line ends"),
        (f"```toml\n{TEXT}```", "Remove the lines"),
        ("format = 1\nname = Isle", "line 2"),
        ("areas = " + "[" * 5000, "nested too deeply"),
        ("a." * 400_000 + "a = 1", "too many dots"),
        ("[" + "'a' . " * 100_000 + "a]", "too many dots"),
        ("areas = {" + '"\\"".' * 100_000 + "a = 1}", "too many dots"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_text_that_is_not_toml_gets_its_cause(text, cause):
    assert cause in faults(parse_island, text)


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        (
            {"count": "dodo", "where": {"coast": True}, "min": 1},
            "In rule 1, the thing that is counted cannot be 'dodo'.",
        ),
        ({"count": "lost", "where": {"coast": True}}, "rule 1 is wrong. It needs “min”, “max” or both."),
        ({"count": "lory", "where": {"coast": True}, "min": 3, "max": 2}, "“min” is greater than its “max”"),
        ({"count": "lost", "where": {"coast": True}, "min": 2, "max": 2}, "from 0 to 1"),
        (lost_in({"coast": True, "terrain": "swamp"}), "In rule 1, 'coast' means nothing."),
        (lost_in({"areas": []}), "at least one area"),
        (lost_in({"near": "toad", "within": 0, "min": 1}), "the number of steps cannot be 0. For “within”"),
        (lost_in({"direction": "up", "of": "toad"}), "the direction cannot be 'up'"),
        (lost_in({}), "a place"),
        (lost_in({"near": [], "min": 1}), "at least one content or terrain"),
        (lost_in({"near": ["toad", "town"], "min": 1}), "the neighbour cannot be 'town'"),
        (lost_in({"in_line_with": "swamp"}), "the thing to compare with cannot be 'swamp'"),
        ({"any": []}, "at least one rule"),
        ({"any": [COASTAL, {"any": [COASTAL, lost_in({"terrain": 5})]}]}, "In alternative 2.2 of rule 1, the terrain"),
        ({"any": [COASTAL] * 33}, "at most 32 entries"),
        ({"any": [{"any": [COASTAL] * 17}] * 2}, "at most 32 alternatives"),
        (nested(5), "nested at most 4 deep"),
    ],
)
def test_a_rules_fault_is_named(rule, fault):
    assert fault in faults(species_from_data, species_of(rule))


def test_any_nests_as_deep_as_stated_and_a_file_of_nothing_but_nesting_is_refused():
    assert species_to_data(species_from_data(species_of(nested(4))))["rules"] == [nested(4)]
    for depth in (100, 50_000):
        assert "nested" in faults(parse_species, f"format = 1\nname = 'a'\nrules = [{'{any=[' * depth}{']}' * depth}]")


def test_a_list_of_neighbours_is_a_set():
    first, second, single = (
        species_from_data(species_of(lost_in({"near": near, "min": 1}))).rules[0].where
        for near in (["Python", "toad", "toad"], ["toad", "python"], ["toad"])
    )
    assert (first, single) == (second, Near("toad"))


def test_a_species_may_leave_out_what_goes_without_saying():
    species = parse_species(
        'format = 1\nname = "Ru\u0308ck"\nrules = [{ Count = "Lost", where = { near = "Toad", min = 1 }, min = 1 },'
        '{ count = "lory", where = { terrain = "SWAMP" }, min = 2, max = 99 }]'
    )
    assert species.name == "Rück"
    assert species.rules == (Count("lost", Near("toad"), 1, 1), Count("lory", InTerrain("swamp"), 2, 4))


def test_what_is_written_reads_back_the_same():
    chance = random.Random(0)
    for _ in range(40):
        island = island_from_data(random_island(chance))
        species = species_from_data(species_of(*(draw(chance) for draw in (random_rule, random_new_rule) * 3)))
        assert parse_island(tomli_w.dumps(island_to_data(island))) == island
        assert parse_species(tomli_w.dumps(species_to_data(species))) == species


@pytest.mark.parametrize("read", [island_from_data, species_from_data])
def test_any_value_in_any_place_is_read_or_refused(read):
    chance, refused = random.Random(1), 0
    rules = [draw(chance) for draw in (random_rule, random_new_rule) * 4]
    sound = island_to_data(BOXED) if read is island_from_data else species_of(*rules)
    for _ in range(500):
        table = data = copy.deepcopy(sound)
        while True:
            key = chance.choice(list(table) if isinstance(table, dict) else range(len(table)))
            if not isinstance(table[key], dict | list) or chance.random() < 0.3:
                break
            table = table[key]
        table[key] = chance.choice([-1, 0, 17, 10**30, 1.5, True, "", "{x}", [], [[]], [1, 1], {}, {"near": {}}])
        try:
            read(data)
        except InvalidFile as error:
            assert all(re.fullmatch(r"[A-Z{].*\.", str(fault)) for fault in error.faults)
            assert not re.search(r"\w\[\d", str(error))
            refused += 1
    assert refused > 400
