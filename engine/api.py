"""The names that other programs may rely on. They keep working in every later release; all other modules may change."""

from engine.deduction.debrief import debrief
from engine.deduction.hints import hint
from engine.deduction.notebook import notebook
from engine.deduction.rival import choose_move
from engine.errors import BadCode, EngineError, InvalidFile, NoFairPuzzle, Refused
from engine.game.commands import (
    AskHint,
    ConfirmSighting,
    CorrectPawn,
    CorrectTime,
    DropReferee,
    EnterScores,
    HoldConference,
    Locate,
    ReportSightings,
    RevealAll,
    SeeAnswer,
    SetCamera,
    Sighting,
    SurveyByBoat,
    SurveyOnFoot,
    Undo,
    VisitTown,
)
from engine.game.deck import parse_deck
from engine.game.game import Game
from engine.game.legal import legal_moves
from engine.game.scoring import Tally
from engine.game.setup import Player, Setup
from engine.game.track import parse_track
from engine.game.view import View
from engine.puzzle.codes import code_for
from engine.puzzle.dealing.dealer import deal
from engine.puzzle.island_file import parse_island
from engine.puzzle.rules import Guess
from engine.puzzle.sentences import sentence
from engine.puzzle.species import parse_species

__all__ = [
    "AskHint",
    "BadCode",
    "ConfirmSighting",
    "CorrectPawn",
    "CorrectTime",
    "DropReferee",
    "EngineError",
    "EnterScores",
    "Game",
    "Guess",
    "HoldConference",
    "InvalidFile",
    "Locate",
    "NoFairPuzzle",
    "Player",
    "Refused",
    "ReportSightings",
    "RevealAll",
    "SeeAnswer",
    "SetCamera",
    "Setup",
    "Sighting",
    "SurveyByBoat",
    "SurveyOnFoot",
    "Tally",
    "Undo",
    "View",
    "VisitTown",
    "choose_move",
    "code_for",
    "deal",
    "debrief",
    "hint",
    "legal_moves",
    "notebook",
    "parse_deck",
    "parse_island",
    "parse_species",
    "parse_track",
    "sentence",
]
