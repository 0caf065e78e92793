"""A player who has to go: the seat drops out, or a rival takes it over."""

from engine.game.draft import Draft
from engine.game.lines import Chore
from engine.game.setup import Strength
from engine.text import say
from engine.words import Seat


def drop_out(draft: Draft, seat: Seat) -> None:
    board, name = draft.board, draft.name(seat)
    # Once the lost species is found the game is all but played, so leaving gives up only the final chance.
    forfeits = board.forfeits if board.finder or board.ending or board.stage == "reveal" else (*board.forfeits, seat)
    draft.change(waiting=tuple(other for other in board.waiting if other != seat), forfeits=forfeits)
    draft.change_pawn(seat, out=True)
    chore = say("Take {seat}’s pawns off the board. Their sighting tokens stay.", seat=name)
    draft.announce("table", say("{seat} leaves the game.", seat=name), seat, [Chore("player", chore, seat)])


def hand_over(draft: Draft, seat: Seat, strength: Strength) -> None:
    draft.change_pawn(seat, rival=strength)
    draft.announce("table", say("A rival plays on for {seat}.", seat=draft.name(seat)), seat)
