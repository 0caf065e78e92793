"""The referee between two moves: the expedition leader's phases, and the way to the end."""

from dataclasses import replace

from engine.game import sightings
from engine.game.step import Step
from engine.game.track import SightingPhase
from engine.puzzle.sentences import sentence
from engine.puzzle.subjects import title
from engine.text import say


def hold_conference(step: Step, number: int) -> None:
    rule = step.puzzle.conferences[number - 1]
    step.change(conferences=(*step.board.conferences, number))
    text = say("Conference {number} ({title}): {clue}", number=number, title=title(rule), clue=sentence(rule))
    step.announce("conference", text, chore=say("Everyone notes this down."), facts=(rule,))


def timing_number(step: Step) -> int | None:
    """The number that goes on tokens placed now."""
    board, track = step.board, step.setup.track
    if board.stage == "sightings":
        return _sighting_under_way(step).place
    return track.next_sighting(board.leader).place if board.stage == "messenger" else None


def carry_on(step: Step) -> None:
    """Run the game until it needs a player again."""
    while step.board.referee and not step.board.waiting:
        board = step.board
        if board.stage == "messenger":
            step.change(stage="action")
        elif board.stage == "sightings":
            sightings.reveal(step, _sighting_under_way(step).reveal)
            step.change(stage="action", batch=board.batch + 1)
        elif board.stage == "final chance":
            step.change(stage="reveal")
        elif board.stage != "action":
            return
        elif board.finder:
            # A new batch, so that a Messenger's token stays earlier than any final chance.
            behind = tuple(pawn.seat for pawn in board.pawns if board.behind_finder(pawn.seat) > 0)
            step.change(stage="final chance", waiting=behind, batch=board.batch + 1)
        elif board.phases_done or board.pawns[0].time > step.setup.track.stop(board.leader).after:
            # A stop that has begun is finished, even if a correction has since put a pawn behind it.
            _next_phase(step)
        else:
            return


def _sighting_under_way(step: Step) -> SightingPhase:
    phase = step.setup.track.stop(step.board.leader).phases[step.board.phases_done - 1]
    assert isinstance(phase, SightingPhase)
    return phase


def _next_phase(step: Step) -> None:
    board, track = step.board, step.setup.track
    phases = track.stop(board.leader).phases
    if board.phases_done == len(phases):
        step.change(leader=board.leader + 1, phases_done=0)
        space = track.stop(board.leader + 1).after % track.spaces
        step.announce("leader", say("The leader moves on."), chore=say("Put it just after space {space}.", space=space))
        return
    phase = phases[board.phases_done]
    step.change(phases_done=board.phases_done + 1)
    if isinstance(phase, SightingPhase):
        step.change(stage="sightings", waiting=tuple(pawn.seat for pawn in board.pawns if board.tokens_left(pawn.seat)))
        chore = say("Everyone hides 0, 1 or 2 sighting tokens under a hand, then enters them in turn.")
        step.announce("leader", say("Sighting phase {number}.", number=phase.place), chore=chore)
    elif phase == "town":
        step.change(pawns=tuple(replace(pawn, town_token=True) for pawn in board.pawns))
        step.announce("leader", say("Town phase."), chore=say("Everyone takes back their town token."))
    elif phase == "camera":
        step.change(pawns=tuple(replace(pawn, camera_token=True) for pawn in board.pawns))
        step.announce("leader", say("Camera phase."), chore=say("Everyone takes back their camera token."))
    elif board.leader < len(track.stops):
        hold_conference(step, 1 if phase == "conference 1" else 2)
