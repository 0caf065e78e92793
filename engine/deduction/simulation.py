"""Whole games in which every seat is a rival."""

from engine.deduction.rival import choose_move
from engine.game.commands import RevealAll
from engine.game.game import Game


def play_out(game: Game, seed: int = 0) -> Game:
    """The game after its rivals have made every move and all is revealed."""
    while seat := (view := game.view()).board.to_move:
        strength = view.player(seat).rival
        if strength is None:
            raise ValueError("every seat must be a rival")
        game = game.play(choose_move(game.view(seat), strength, seed), view.turn)
    return game.play(RevealAll(), view.turn)
