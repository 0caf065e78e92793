"""Puts sighting tokens on the board, face down."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game.board import Token
from engine.game.commands import PlaceTokens, ReportSightings
from engine.game.draft import Draft
from engine.game.lines import Asked, Chore
from engine.game.view import Note
from engine.game.wording import areas_name, claim_glances, sightings_answer
from engine.text import joined, say, say_n
from engine.words import Animal, Seat


def report(draft: Draft, command: ReportSightings, timing: int | None) -> None:
    """One seat's tokens, whose animals the device holds."""
    seat, name = command.seat, draft.name(command.seat)
    sightings = sorted(command.sightings, key=lambda sighting: sighting.area)
    areas = tuple(sighting.area for sighting in sightings)
    put = say_n("Put {seat}’s token there, face down.", "Put {seat}’s tokens there, face down.", len(areas), seat=name)
    if draft.player(seat).rival:
        put = joined([put, say("Any token will do for a rival: the device knows its animal.")])
    animals = [sighting.animal for sighting in sightings]
    _lay(draft, seat, areas, animals, timing, [Chore("sighting", put, seat), *timing_chore(timing)])
    if sightings:
        draft.notes[seat] = Note(
            draft.turn,
            "sightings",
            say("Your tokens in {areas}", areas=areas_name(areas)),
            sightings_answer(sightings),
            seen=True,
            asked=Asked("sightings", areas),
            glances=claim_glances((sighting.area, sighting.animal) for sighting in sightings),
        )


def place(draft: Draft, command: PlaceTokens, seats: Sequence[Seat], timing: int | None) -> None:
    """The real tokens of all `seats`, which already lie on the board and keep their own secret."""
    if not command.tokens and len(seats) == len(draft.board.playing) > 1:
        draft.change(waiting=())
        draft.announce("move", say("Nobody reports a sighting."))
        return
    chores = timing_chore(timing) if draft.board.stage == "messenger" else []  # a phase has named its number already
    for seat in seats:
        areas = tuple(sorted(area for owner, area in command.tokens if owner == seat))
        _lay(draft, seat, areas, [None] * len(areas), timing, chores)


def _lay(
    draft: Draft,
    seat: Seat,
    areas: tuple[int, ...],
    animals: Sequence[Animal | None],
    timing: int | None,
    chores: Sequence[Chore],
) -> None:
    name, board = draft.name(seat), draft.board
    placed = (
        Token(seat, area, board.batch, timing, real=not animal) for area, animal in zip(areas, animals, strict=True)
    )
    draft.change(tokens=(*board.tokens, *placed), waiting=tuple(other for other in board.waiting if other != seat))
    draft.hidden = replace(draft.hidden, animals=(*draft.hidden.animals, *animals))
    if not areas:
        draft.announce("move", say("{seat} reports no sighting.", seat=name), seat)
        return
    n, where = len(areas), areas_name(areas)
    text = say_n(
        "{seat} reports a sighting in {areas}.", "{seat} reports sightings in {areas}.", n, seat=name, areas=where
    )
    draft.announce("move", text, seat, chores, asked=Asked("sightings", areas))


def timing_chore(timing: int | None) -> list[Chore]:
    return [] if timing is None else [Chore("time", say("Timing token {number} goes on top.", number=timing))]
