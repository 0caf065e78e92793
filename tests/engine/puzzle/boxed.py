"""The bundled files as the engine reads them."""

from functools import cache

from engine.puzzle.island_file import island_from_data
from engine.puzzle.rule_file import read_rule
from engine.puzzle.species import species_from_data
from engine.reading import Field
from tests.plain import Board, bundled

BOXED_TABLE = bundled("islands", "boxed")
BOXED = island_from_data(BOXED_TABLE)
BOARD = Board(BOXED_TABLE)


def species(stem):
    return species_from_data(bundled("species", stem))


def rule_of(table):
    field = Field(table)
    rule = read_rule(field)
    field.finish()
    return rule


@cache
def plain_worlds():
    return BOARD.worlds()
