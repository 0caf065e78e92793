"""The referee between two moves: the expedition leader's phases, and the way to the end."""

from dataclasses import replace

from engine.game import sightings
from engine.game.draft import Draft
from engine.game.track import SightingPhase
from engine.puzzle.sentences import sentence
from engine.puzzle.subjects import title
from engine.text import joined, say


def hold_conference(draft: Draft, number: int) -> None:
    rule = draft.puzzle.conferences[number - 1]
    draft.change(conferences=(*draft.board.conferences, number))
    text = say("Conference {number} ({title}): {clue}", number=number, title=title(rule), clue=sentence(rule))
    draft.announce("conference", text, chore=say("Everyone notes this down."), facts=(rule,))


def timing_number(draft: Draft) -> int | None:
    """The number that goes on tokens placed now."""
    board, track = draft.board, draft.setup.track
    if board.stage == "sightings":
        return _sighting_under_way(draft).place
    return track.next_sighting(board.leader).place if board.stage == "messenger" else None


def carry_on(draft: Draft) -> None:
    """Run the game until it needs a player again."""
    while draft.board.referee and not draft.board.waiting:
        board = draft.board
        if board.stage == "messenger":
            draft.change(stage="action")
        elif board.stage == "sightings":
            sightings.reveal(draft, _sighting_under_way(draft).reveal)
            draft.change(stage="action", batch=board.batch + 1)
        elif board.stage == "final chance":
            draft.change(stage="reveal")
        elif board.stage != "action":
            return
        elif board.finder:
            # A new batch, so that a Messenger's token stays earlier than any final chance.
            behind = tuple(pawn.seat for pawn in board.pawns if board.behind_finder(pawn.seat) > 0)
            draft.change(stage="final chance", waiting=behind, batch=board.batch + 1)
        elif board.phases_done or board.pawns[0].time > draft.setup.track.stop(board.leader).after:
            # A stop that has begun is finished, even if a correction has since put a pawn behind it.
            _next_phase(draft)
        else:
            return


def _sighting_under_way(draft: Draft) -> SightingPhase:
    phase = draft.setup.track.stop(draft.board.leader).phases[draft.board.phases_done - 1]
    assert isinstance(phase, SightingPhase)
    return phase


def _next_phase(draft: Draft) -> None:
    board, track = draft.board, draft.setup.track
    phases = track.stop(board.leader).phases
    if board.phases_done == len(phases):
        draft.change(leader=board.leader + 1, phases_done=0)
        space = track.stop(board.leader + 1).after % track.spaces
        draft.announce(
            "leader", say("The leader moves on."), chore=say("Put it just after space {space}.", space=space)
        )
        return
    phase = phases[board.phases_done]
    draft.change(phases_done=board.phases_done + 1)
    if isinstance(phase, SightingPhase):
        draft.change(
            stage="sightings", waiting=tuple(pawn.seat for pawn in board.pawns if board.tokens_left(pawn.seat))
        )
        most = draft.setup.rules.tokens_a_phase
        chore = say(
            "Everyone hides {fewer} or {most} sighting tokens under a hand, then enters them in turn.",
            fewer=joined(range(most), ", "),
            most=most,
        )
        draft.announce("leader", say("Sighting phase {number}.", number=phase.place), chore=chore)
    elif phase == "town":
        draft.change(pawns=tuple(replace(pawn, town_token=True) for pawn in board.pawns))
        draft.announce("leader", say("Town phase."), chore=say("Everyone takes back their town token."))
    elif phase == "camera":
        draft.change(pawns=tuple(replace(pawn, camera_token=True) for pawn in board.pawns))
        draft.announce("leader", say("Camera phase."), chore=say("Everyone takes back their camera token."))
    elif board.leader < len(track.stops):
        hold_conference(draft, 1 if phase == "conference 1" else 2)
