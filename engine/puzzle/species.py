"""A lost species and its file."""

from dataclasses import dataclass

from engine.puzzle.rule_file import read_rule, rule_to_data
from engine.puzzle.rules import Rule
from engine.reading import FORMAT, Data, Field, parse_toml

MOST_RULES = 8


@dataclass(frozen=True)
class Species:
    """A lost species, and the rules that it keeps in every game."""

    name: str
    rules: tuple[Rule, ...]


def parse_species(text: str) -> Species:
    """The species in a file's text. Raises `InvalidFile` with every fault."""
    return species_from_data(parse_toml(text))


def species_from_data(data: Data) -> Species:
    file = Field(data)
    fields = file.file("name", "rules")
    species = Species(fields["name"].name(), tuple(read_rule(field) for field in fields["rules"].items(MOST_RULES)))
    file.finish()
    return species


def species_to_data(species: Species) -> Data:
    return {"format": FORMAT, "name": species.name, "rules": [rule_to_data(rule) for rule in species.rules]}
