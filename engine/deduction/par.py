"""Par: the time that the expert needs to locate the lost species alone, from a player's own start."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.chance import Chance
from engine.deduction.rival import choose_move
from engine.game.game import Game
from engine.game.setup import Player, Setup
from engine.puzzle.puzzle import Puzzle
from engine.words import Seat

FEWEST_PLAYS, MOST_PLAYS = 12, 48
_ERROR_TENTHS = 6
"""The standard error of the mean, in tenths of a time, at which it is steady."""


def par(puzzle: Puzzle, setup: Setup, seat: Seat) -> int:
    """It takes seconds. Rivals, names and the order of the deck make no difference to it."""
    *_, times = timings(puzzle, setup, seat)
    return par_of(times)


def timings(puzzle: Puzzle, setup: Setup, seat: Seat) -> Iterator[tuple[int, ...]]:
    """The times of the plays so far, after each of the expert's moves, so that a caller can pause between them."""
    times: tuple[int, ...] = ()
    while not _steady(times):
        for game in expert_moves(puzzle, setup, seat, len(times)):
            if (board := game.view().board).finder:
                times += (board.pawn(seat).time,)
            yield times


def par_of(times: Sequence[int]) -> int:
    """The mean, to the nearest whole time.

    >>> par_of([9, 10, 10])
    10
    """
    return (2 * sum(times) + len(times)) // (2 * len(times))


def expert_moves(puzzle: Puzzle, setup: Setup, seat: Seat, number: int) -> Iterator[Game]:
    """One play, after each move up to the find. Each `number` shuffles the deck anew and varies the expert's plans."""
    own = next(player for player in setup.players if player.seat == seat)
    expert, shuffle = Player(seat, own.colour, own.facts, "expert"), Chance(number).below(1 << 32)
    game = Game.start(puzzle, replace(setup, players=(expert,), referee=True, own_deck=False, seed=shuffle))
    while (view := game.view(seat)).board.finder is None:
        game = game.play(choose_move(view, "expert", whim=number), view.turn)
        yield game


def _steady(times: Sequence[int]) -> bool:
    n = len(times)
    spread = n * sum(time * time for time in times) - sum(times) ** 2
    return n >= MOST_PLAYS or (n >= FEWEST_PLAYS and 100 * spread <= _ERROR_TENTHS**2 * n * n * (n - 1))
