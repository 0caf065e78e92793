import pytest

from engine.puzzle.rules import Beside, Count, Further, InAreas, InTerrain, Kinds, Near, OnCoast
from engine.puzzle.sentences import sentence
from engine.puzzle.species import Species
from tests.ui.workshop.hands import add_rule, ask, build_species, bundled, own, save_as

WORLDS = {
    "wondiwoi-tree-kangaroo": 16_314,
    "siau-scops-owl": 33_029,
    "seram-bandicoot": 24_651,
    "javan-lapwing": 16_316,
    "aru-flying-fox": 10_469,
    "rucks-blue-flycatcher": 12_305,
}


@pytest.mark.parametrize(("stem", "worlds"), WORLDS.items())
def test_a_bundled_species_is_built_by_touch(set_table, stem, worlds):
    table = set_table()
    rules = bundled(table.box.library.species, stem).rules
    build_species(table, rules)
    assert f"Worlds left: {worlds:,} of 50,997" in table.text
    assert all(str(sentence(rule)) in table.text for rule in rules)
    save_as(table, "")
    assert own(table.box.library.species) == [Species("My species", rules)]


def test_every_other_form_can_be_built_and_the_example_keeps_it(set_table):
    table = set_table()
    rules = (
        Count("lost", InAreas((3, 7)), 0, 0),
        Kinds(InTerrain("swamp"), 1, 3),
        Count("toad", OnCoast(False), 0, 1),
        Count("python", Further("west", "lost"), 0, 0),
        Count("lory", Beside("town"), 0, 2),
    )
    build_species(table, rules)
    first = table.map.contents
    table.tap("Another example")
    assert table.map.contents != first
    assert "lost" not in (first[3], first[7])
    save_as(table, "")
    assert own(table.box.library.species)[0].rules == rules


def test_a_rule_that_gives_the_species_away_is_refused_until_it_is_taken_back(set_table):
    table = set_table()
    table.tap("Workshop", "Species", "Javan lapwing", "Change a copy")
    add_rule(table, Count("lost", InAreas((3,)), 1, 1))
    assert "fewer than 3 areas" in table.text
    assert not table.button("Save").tap
    table.tap("Undo")
    assert table.button("Save").tap


def test_the_figures_follow_the_chosen_island(set_table):
    table = set_table()
    table.tap("Workshop", "Species", "Javan lapwing", "Change a copy", "Other island", "Cloud Ridge")
    assert table.map.island.name == "Cloud Ridge"
    assert "Worlds left" in table.text
    assert "50,997" not in table.text


@pytest.mark.parametrize(
    ("rule", "questions"),
    [
        (Count("lost", Near("lory", 16, 0, 16), 0, 1), ["Is it or not?", "How near?", "Near how many?"]),
        (Kinds(Near("toad", 3, 7, 9), 0, 0), ["How many?", "Near how many?"]),
    ],
)
def test_looking_at_an_unusual_rule_leaves_it_as_it_was(set_table, rule, questions):
    table = set_table()
    species = Species("Odd", (rule,))
    table.box.library.species.save(species)
    table.tap("Workshop", "Species", "Odd", "Edit", str(sentence(rule)))
    for question in questions:
        ask(table, question)
        table.tap("Done" if "many" in question else "Back")
    table.tap("Done", "Save")
    assert own(table.box.library.species) == [species]
