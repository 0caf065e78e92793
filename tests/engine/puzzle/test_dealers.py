"""A stand-in for a second dealer, added as one entry, must leave the first alone and keep its own codes."""

import json
from dataclasses import replace

import pytest

from device.cli import main
from device.commands.deal import as_json
from engine.errors import BadCode
from engine.puzzle.codes import code_characters, code_for, new_code, tidy_code
from engine.puzzle.dealers import DEALERS, Dealer, repertoire_of
from engine.puzzle.dealing.dealer import deal
from engine.puzzle.puzzle import puzzle_from_data, puzzle_to_data
from engine.puzzle.rules import Further, InAreas
from engine.puzzle.species import species_from_data
from tests.engine.puzzle.boxed import BOARD, BOXED, plain_worlds, species
from tests.engine.puzzle.samples import HARD_TO_DEAL, species_of
from tests.plain import Judge, bundled

FIRST = DEALERS["A"].repertoire
LAPWING = species("javan-lapwing")


def plain_spoken(rule):
    return FIRST.allows(rule) and not isinstance(rule.where, InAreas | Further)


@pytest.fixture(autouse=True)
def second_dealer(monkeypatch):
    monkeypatch.setitem(DEALERS, "Z", Dealer("Z", replace(FIRST, allows=plain_spoken)))


def test_only_new_games_go_to_the_newest_dealer():
    assert (code_for(22), code_for(22, "Z"), new_code(22)) == ("AAAAACC", "ZAAAACC", "ZAAAACC")


def test_a_dealers_letter_can_be_typed_though_no_seed_uses_it():
    assert tidy_code(" zaa-aacc") == "ZAAAACC"
    assert "Z" in code_characters()
    with pytest.raises(BadCode, match="only these characters"):
        tidy_code("AZAAAAA")
    with pytest.raises(BadCode, match=r"start with A, .*Z"):
        code_for(1, "Q")


def test_the_letter_picks_the_repertoire():
    judge = Judge(BOARD, BOARD.keeping(plain_worlds(), bundled("species", "javan-lapwing")["rules"]))
    first, second = ([deal(BOXED, LAPWING, code_for(seed, letter)) for seed in range(3)] for letter in "AZ")
    assert not all(plain_spoken(clue) for puzzle in first for clue in puzzle.research + puzzle.conferences)
    for puzzle in second:
        assert all(map(plain_spoken, puzzle.research + puzzle.conferences))
        assert judge.broken_promises(as_json(puzzle)) == []


@pytest.mark.parametrize("code", ["AAAAAAC", "ZAAAAAC"])
def test_a_code_survives_dealing_and_saving(code):
    assert puzzle_from_data(puzzle_to_data(deal(BOXED, LAPWING, code.lower()))).code == code


def test_the_fallback_puzzle_keeps_the_code(monkeypatch):
    monkeypatch.setitem(DEALERS, "Z", Dealer("Z", FIRST))
    assert deal(BOXED, species_from_data(species_of(*HARD_TO_DEAL)), "ZAAAAAC").code == "ZAAAAAC"


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        ("deal --code aaaaacc", "A"),
        ("deal --code zaaaacc", "Z"),
        ("deal --count 2", "ZZ"),
        ("simulate --players 1", "A"),
    ],
)
def test_the_commands_use_the_right_dealer(words, letters, capsys, tmp_path):
    main([*words.split(), "--island", "boxed", "--species", "javan-lapwing", "--json", "--data-dir", str(tmp_path)])
    assert "".join(json.loads(line)["code"][0] for line in capsys.readouterr().out.splitlines()) == letters


def test_a_save_from_an_unknown_dealer_is_read_as_the_newest():
    assert (repertoire_of("A"), repertoire_of("Q")) == (FIRST, DEALERS["Z"].repertoire)
