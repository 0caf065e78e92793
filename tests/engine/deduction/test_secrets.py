"""Swapping the hidden world for another that fits a seat's view changes none of its moves, notebooks or hints."""

import random
from dataclasses import replace

import pytest

from engine.deduction.hints import hint
from engine.deduction.notebook import notebook
from engine.deduction.rival import choose_move
from engine.deduction.simulation import play_out, rivals_game
from engine.game.game import Game
from engine.game.setup import STRENGTHS
from tests.engine.deduction.plainly import keeping, worlds_of
from tests.games import BOXED, DECK, SPECIES, TRACK


@pytest.mark.parametrize("seed", range(6))
def test_another_world_that_fits_changes_nothing(seed):
    rng, strength = random.Random(seed), STRENGTHS[seed % 3]
    game = play_out(rivals_game(BOXED, SPECIES[seed], TRACK, DECK, [strength, "beginner"], 4, seed))
    swaps = 0
    for state in game.history():
        view = state.view("N")
        if view.board.to_move != "N":
            continue
        # East's answers may differ, but not whether it found the lost species, which is public.
        attempts = [fact for note in state.view("E").notes if note.kind == "locate" for fact in note.facts]
        fitting = keeping(worlds_of(view.species), [*view.facts(), *attempts])
        if others := [world for world in fitting if world != game.puzzle.solution]:
            twin = Game.replay(replace(game.puzzle, solution=rng.choice(others)), game.setup, state.commands).view("N")
            assert choose_move(twin, strength, seed) == choose_move(view, strength, seed)
            assert (notebook(twin), hint(twin), hint(twin, 1)) == (notebook(view), hint(view), hint(view, 1))
            swaps += 1
    assert swaps >= 3
