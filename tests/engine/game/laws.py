"""What must hold at every step of any game, checked on one seeded random game at a time."""

import json
import random
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from engine.game import commands as c
from engine.game.game import Game
from engine.game.legal import legal_moves
from engine.game.offers import unavailable
from engine.game.saving import command_from_data, command_to_data, setup_from_data, setup_to_data
from engine.game.view import View
from engine.words import Seat
from tests.engine.game.twins import check_twin
from tests.games import random_game, random_play

_LONGEST_GAME = 1000
_TOKENS = {"lory": 4, "cuscus": 3, "toad": 2, "python": 1}
_POINTS = {"lory": 2, "cuscus": 3, "toad": 4, "python": 5}


def random_states(rng: random.Random) -> list[Game]:
    """Most games are short, and one in ten goes on for laps."""
    start = random_game(rng)
    find_after = rng.randint(40, 120) if rng.random() < 0.1 else rng.randint(0, 12 * len(start.setup.players))
    return [start, *islice(random_play(start, rng, find_after), _LONGEST_GAME)]


def check_game(seed: int) -> Counter[str]:
    """Raises `AssertionError` if a law is broken, and returns a count of what happened."""
    rng = random.Random(seed)
    states = random_states(rng)
    views = [state.view() for state in states]
    game = states[-1]
    assert views[-1].result, "the game never ended"
    _check_steps(states, views)
    _check_result(game, views[-1])
    data = json.loads(json.dumps([setup_to_data(game.setup), *map(command_to_data, game.commands)]))
    assert Game.replay(game.puzzle, setup_from_data(data[0]), map(command_from_data, data[1:])) == game

    # A twin for the whole game shares all that the seat ever learns, so a second one stops early and shares less.
    secret = [state for state, view in zip(states, views, strict=True) if view.solution is None]
    seats: list[Seat | None] = [player.seat for player in game.setup.players]
    swaps = int(check_twin(secret, rng.choice(seats), rng))
    swaps += check_twin(secret[: rng.randint(1, len(secret))], rng.choice([*seats, None]), rng)
    counts = Counter(type(command).__name__ for command in game.commands)
    counts.update({view.board.stage for view in views} | {f"{len(seats)} seats", "games"})
    counts.update({"commands": len(game.commands), "twins": 2, "other worlds": swaps})
    return counts


def _check_steps(states: Sequence[Game], views: Sequence[View]) -> None:
    standing: list[tuple[View, c.Command]] = []
    for game, before, view, command in zip(states[1:], views, views[1:], states[-1].commands, strict=False):
        assert len(view.log) >= len(before.log)
        if isinstance(command, c.Undo):
            assert view.board == standing.pop()[0].board
        elif isinstance(command, c.Aside):
            assert (view.board, view.turn) == (before.board, before.turn)
        else:
            standing.append((before, command))
        if view.board.tokens != before.board.tokens:
            _check_tokens(game, view, [command for _, command in standing])
        _check_cards(game, before, view)
        _check_turn(game, view)


def _check_tokens(game: Game, view: View, standing: Sequence[c.Command]) -> None:
    board = view.board
    for pawn in board.pawns:
        reports = (command for command in standing if isinstance(command, c.ReportSightings))
        placed = sorted((s.area, s.animal) for report in reports if report.seat == pawn.seat for s in report.sightings)
        own = game.view(pawn.seat).own_tokens
        assert sorted((token.area, token.animal) for token in own) == placed
        assert board.tokens_left(pawn.seat) == 10 - len(placed)
        assert all(count <= _TOKENS[animal] for animal, count in Counter(animal for _, animal in placed).items())
        lying = [(token.area, token.animal) for token in own if not token.wrong]
        assert len(set(lying)) == len(lying)
        assert len({(token.area, token.batch) for token in own}) == len(own)
    closed = dict(board.confirmed)
    for token in board.tokens:
        assert token.wrong == (token.animal not in (None, game.puzzle.solution[token.area - 1]))
        assert token.animal or token.area not in closed or not board.referee
    assert len({(token.batch, token.timing) for token in board.tokens}) == len({token.batch for token in board.tokens})


def _check_cards(game: Game, before: View, view: View) -> None:
    if game.setup.referee and not game.setup.own_deck:
        hands = (card for pawn in view.board.pawns for card in pawn.cards)
        assert sorted((*game._hidden.deck, *view.board.row, *view.board.discard, *hands)) == sorted(
            game.setup.deck.cards
        )
        assert len(view.board.row) >= len(before.board.row) or not game._hidden.deck


def _check_turn(game: Game, view: View) -> None:
    board = view.board
    times = [pawn.time for pawn in board.pawns]
    assert times == sorted(times)
    if board.stage in ("reveal", "over"):
        assert board.to_move is None
    elif not board.referee:
        for pawn in board.pawns:
            assert not (pawn.spot in view.island.adjacent and unavailable(game.view(pawn.seat), "camera"))
    else:
        assert any(legal_moves(game.view(board.to_move))), "somebody is stuck"
        assert (board.stage == "final chance") == (board.finder is not None)
        assert board.finder not in board.waiting
        if board.stage == "action":
            assert times[0] <= view.track.stop(board.leader).after, "the leader was left behind"
            assert board.phases_done == 0, "the leader stopped halfway through its phases"


def _check_result(game: Game, view: View) -> None:
    assert view.result and view.solution == game.puzzle.solution
    assert view.result.scores[0].total == max(score.total for score in view.result.scores)
    right = [token for token in view.board.tokens if token.animal == game.puzzle.solution[token.area - 1]]
    for score in view.result.scores if view.board.referee else ():
        own = [token for token in right if token.seat == score.seat]
        assert sum(score.animals.values()) == sum(_POINTS[str(token.animal)] for token in own)
        assert score.bonus == sum(all(o.batch >= token.batch for o in right if o.area == token.area) for token in own)
        assert score.located == 12 or score.seat != view.board.finder
