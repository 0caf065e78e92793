"""The one file that an owner can pass on when something goes wrong. It reads no saved game and no player's name."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from device import machine
from device.recent_log import recent_log
from device.sticks import Sticks
from engine import api
from engine.text import Text
from ui.ports.self_test import Finding, Part
from ui.ports.settings import Settings

_T = TypeVar("_T")
_MARKS = {"good": "ok", "note": "note", "fault": "FAIL"}
_HARDWARE_SETTINGS = ("rotation", "invert_", "flat", "foot", "buttons", "lights", "printer_")
_DEALS, _MOVES = 5, 8


def write_report(
    data_dir: Path, sticks: Sticks, root: Path, settings: Settings, parts: Iterable[Part], screen: Sequence[float]
) -> Text:
    """Takes a few seconds, and says where the file went. `screen` has the seconds that drawing one took."""
    deals, moves = _time_the_engine()
    sections = {
        "Versions": machine.versions(root),
        "Board": machine.board(root),
        "Devices": machine.devices(root),
        "Settings": [f"{key} = {value}" for key, value in vars(settings).items() if key.startswith(_HARDWARE_SETTINGS)],
        "Findings": [line for title, findings in parts for line in (str(title), *map(finding_text, findings))],
        "Timings": [_timing("A deal", deals), _timing("A screen", screen), _timing("An expert rival’s move", moves)],
        "Recent log": [recent_log(data_dir).rstrip() or "Nothing has been logged."],
    }
    text = "\n\n".join("\n".join([f"== {title} ==", *lines]) for title, lines in sections.items())
    content = f"Lost Species Companion: self-test report\n\n{text}\n".encode(errors="replace")
    return sticks.write("lost-species-report", ".txt", content)


def finding_text(finding: Finding) -> str:
    """In English, indented under its part's title."""
    lines = [*str(finding.text).splitlines(), *([str(finding.cure)] if finding.cure else [])]
    return f"  {_MARKS[finding.verdict]:5} " + "\n        ".join(lines)


def _time_the_engine() -> tuple[list[float], list[float]]:
    """On puzzles of its own, always the same ones, so that two boxes can be compared."""
    deals: list[float] = []
    moves: list[float] = []
    island, species = api.bundled_island("boxed"), api.bundled_species("javan-lapwing")
    for seed in range(_DEALS):
        puzzle = _timed(deals, api.deal, island, species, api.code_for(seed))
    players = (api.Player("N", "red"), api.Player("S", "blue"))
    game = api.Game.start(puzzle, api.Setup(players, api.bundled_track(), api.bundled_deck()))
    while len(moves) < _MOVES and (seat := game.view().board.to_move):
        view = game.view(seat)
        game = game.play(_timed(moves, api.choose_move, view, "expert"), view.turn)
    return deals, moves


def _timed(times: list[float], job: Callable[..., _T], *arguments: object) -> _T:
    start = time.perf_counter()
    result = job(*arguments)
    times.append(time.perf_counter() - start)
    return result


def _timing(what: str, seconds: Sequence[float]) -> str:
    if not seconds:
        return f"{what}: not timed, as no window could be opened"
    first, median, worst = (f"{1000 * each:.1f} ms" for each in (seconds[0], statistics.median(seconds), max(seconds)))
    return f"{what}: first {first}, median {median}, slowest {worst}, of {len(seconds)}"
