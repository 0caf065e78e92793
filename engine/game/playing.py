"""Sends each legal command to the code that carries it out, and lays out the opening position."""

from dataclasses import replace

from engine.game import actions, leader, sightings
from engine.game.board import Board, Pawn
from engine.game.commands import (
    Command,
    ConfirmSighting,
    CorrectPawn,
    CorrectTime,
    DropReferee,
    EnterScores,
    HoldConference,
    Locate,
    ReportSightings,
    RevealAll,
    SetCamera,
    SurveyByBoat,
    SurveyOnFoot,
    VisitTown,
)
from engine.game.draft import Draft, Hidden
from engine.game.setup import Setup
from engine.game.view import Note, View
from engine.game.wording import spot_name, starting_answer
from engine.puzzle.puzzle import Puzzle
from engine.puzzle.worlds import lost_area
from engine.text import say
from engine.words import SEAT_NAMES


def opening(puzzle: Puzzle, setup: Setup) -> Draft:
    pawns = tuple(Pawn(player.seat, puzzle.starting_areas[player.seat]) for player in setup.players)
    draft = Draft(puzzle, setup, 0, Board(setup.referee, pawns), Hidden())
    if setup.referee and not setup.own_deck:
        draft.change(discard=setup.deck.cards)  # the first draw shuffles them
        draft.change(row=tuple(card for _ in range(setup.rules.cards_in_row) for card in draft.draw_card()))
    for player, pawn in zip(setup.players, pawns, strict=True):
        name = SEAT_NAMES[player.seat]
        draft.announce("setup", say("{seat} starts in area {area}.", seat=name, area=pawn.spot), player.seat)
        if player.notebook:
            draft.announce(
                "table", say("{seat} plays with the notebook, which deduces for them.", seat=name), player.seat
            )
        if facts := puzzle.starting_facts[player.seat][: player.facts]:
            draft.notes[player.seat] = Note(0, "start", say("Starting facts"), starting_answer(facts), facts)
    return draft


def carry_out(draft: Draft, view: View, command: Command) -> None:
    match command:
        case SurveyOnFoot() | SurveyByBoat():
            actions.survey(draft, view, command)
        case SetCamera():
            actions.set_camera(draft, view, command)
        case VisitTown():
            actions.visit_town(draft, view, command)
        case Locate():
            actions.locate(draft, view, command)
            draft.change(waiting=draft.board.waiting[1:])
        case ReportSightings():
            sightings.report(draft, command, leader.timing_number(draft))
            draft.change(waiting=draft.board.waiting[1:])
        case HoldConference(number):
            leader.hold_conference(draft, number)
        case ConfirmSighting(area, animal):
            text, fact = sightings.confirm(draft, area, animal)
            right = say("The sighting is right. {fact}", fact=text)
            draft.announce(
                "sighting", right if fact.count else say("The sighting is wrong. {fact}", fact=text), facts=(fact,)
            )
        case CorrectPawn(seat, spot):
            draft.change_pawn(seat, spot=spot)
            text = say("Correction: {seat}’s pawn stands in {spot}.", seat=SEAT_NAMES[seat], spot=spot_name(spot))
            draft.announce("table", text, seat)
        case CorrectTime(seat, time):
            draft.board = draft.board.with_time(seat, time)
            text = say(
                "Correction: {seat}’s time pawn is on space {space}.", seat=SEAT_NAMES[seat], space=draft.space(seat)
            )
            draft.announce("table", text, seat)
        case DropReferee():
            # No leader will hand the tokens back any more, so the device stops counting them.
            pawns = tuple(replace(pawn, camera_token=True, town_token=True) for pawn in draft.board.pawns)
            draft.change(referee=False, stage="action", waiting=(), pawns=pawns)
            chore = say("From now on, keep time, tokens and cards on the board.")
            draft.announce("table", say("The game goes on in Answers only."), chore=chore)
        case RevealAll():
            tallies = sightings.final_tallies(draft) if draft.board.referee else ()
            draft.change(stage="over", waiting=(), tallies=tallies)
            area = lost_area(draft.puzzle.solution)
            draft.announce("table", say("All is revealed. The lost species was in area {area}.", area=area))
        case EnterScores(tallies):
            draft.change(tallies=tallies)
    leader.carry_on(draft)
