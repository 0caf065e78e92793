"""Setups and commands to and from plain data, for JSON. Saved games depend on these names, so none may change."""

from dataclasses import asdict
from typing import Any

from engine.errors import InvalidFile
from engine.game import commands as c
from engine.game.deck import deck_from_data, deck_to_data
from engine.game.scoring import Tally
from engine.game.setup import Player, Setup
from engine.game.track import track_from_data, track_to_data
from engine.puzzle.rules import Guess
from engine.reading import Data
from engine.text import say

_COMMANDS: dict[str, type[c.Command]] = {
    "foot": c.SurveyOnFoot,
    "boat": c.SurveyByBoat,
    "camera": c.SetCamera,
    "town": c.VisitTown,
    "locate": c.Locate,
    "sightings": c.ReportSightings,
    "see": c.SeeAnswer,
    "hint": c.AskHint,
    "conference": c.HoldConference,
    "confirm": c.ConfirmSighting,
    "correct pawn": c.CorrectPawn,
    "correct time": c.CorrectTime,
    "undo": c.Undo,
    "drop referee": c.DropReferee,
    "reveal": c.RevealAll,
    "scores": c.EnterScores,
}
_NAMES = {kind: name for name, kind in _COMMANDS.items()}
_DAMAGED = say("This saved game is damaged.")


def setup_to_data(setup: Setup) -> Data:
    return {**asdict(setup), "track": track_to_data(setup.track), "deck": deck_to_data(setup.deck)}


def setup_from_data(data: Data) -> Setup:
    try:
        players = tuple(Player(**player) for player in data["players"])
        return Setup(
            **{
                **data,
                "players": players,
                "track": track_from_data(data["track"]),
                "deck": deck_from_data(data["deck"]),
            }
        )
    except (KeyError, TypeError):
        raise InvalidFile([_DAMAGED]) from None


def command_to_data(command: c.Command) -> Data:
    return {"do": _NAMES[type(command)], **asdict(command)}


def command_from_data(data: Data) -> c.Command:
    try:
        fields = _tuples(data)
        if "guess" in fields:
            fields["guess"] = Guess(**fields["guess"])
        if "sightings" in fields:
            fields["sightings"] = tuple(c.Sighting(**sighting) for sighting in fields["sightings"])
        if "tallies" in fields:
            fields["tallies"] = tuple(Tally(**tally) for tally in fields["tallies"])
        return _COMMANDS[fields.pop("do")](**fields)
    except (KeyError, TypeError):
        raise InvalidFile([_DAMAGED]) from None


def _tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tuples(item) for key, item in value.items()}
    return tuple(map(_tuples, value)) if isinstance(value, list | tuple) else value
