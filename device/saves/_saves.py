"""Stores and loads games, and turns every failure into a recovery or a sentence."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, TypeVar

from device.saves._causes import cause_of_failure, disk_fault
from device.saves._copies import Copies
from device.saves._database import DATABASE, FAILURES, Database, Newer, code_of, files_of, is_damage, is_nearly_full
from device.saves._record import Damaged, Record
from device.saves._recovery import inspect, rebuild, salvage, shrink, whole_record
from engine.errors import EngineError, UnknownRules
from engine.game.setup import Player, Setup
from engine.reading import Data
from engine.text import Text, joined, say
from engine.words import Seat
from ui.ports.errors import DeviceError
from ui.ports.saves import SavedGame

if TYPE_CHECKING:
    from engine.game.commands import Command
    from engine.game.game import Game
    from engine.puzzle.puzzle import Puzzle

_T = TypeVar("_T")


@dataclass(frozen=True, repr=False)
class _Stored:
    """A record with what it holds, so that the next `store` need not read it again."""

    record: Record
    puzzle: Puzzle
    setup: Setup
    commands: tuple[Command, ...]


class SqliteSaves:
    """The saved games in `data_dir`. Construction never fails: see `take_notices` and `check`."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / DATABASE
        self._copies = Copies(data_dir)
        self._lock = RLock()  # the self-test may call `check` from a thread of its own
        self._database: Database | None = None
        self._summaries: dict[int, Data] = {}
        # While the database cannot be opened for writing, the games that could be read are held here.
        self._stranded: dict[int, Record] = {}
        self._last: _Stored | None = None
        self._highest = 0
        self._replayed_winners: dict[str, tuple[Seat, ...]] = {}
        self._notices: list[Text] = []
        self._told: set[Text] = set()
        try:
            self._attempt(say("Games cannot be saved."), lambda database: None)
        except DeviceError as error:
            self._notices.append(error.reason)

    def games(self) -> Sequence[SavedGame]:
        return [
            SavedGame(
                number,
                summary["island"],
                summary["species"],
                tuple(Player(**p, name=summary.get("names", {}).get(p["seat"])) for p in summary["players"]),
                summary["referee"],
                summary["turn"],
                summary["finished"],
                summary.get("expedition"),
                partial(self._winners, number, summary),
            )
            for number, summary in sorted(self._summaries.items(), key=lambda item: -item[1]["played"])
        ]

    def store(self, number: int | None, game: Game) -> int:
        """Returns the game's number, which is a new one if `number` belongs to another game."""
        return self._attempt(say("The game could not be saved."), lambda database: self._store(database, number, game))

    def load(self, number: int) -> Game:
        from engine.game.game import Game  # not at the top: listing the games for the first frame needs no rules

        lead = say("The game could not be opened.")
        gone = DeviceError(joined([lead, say("It is no longer among the saved games.")]))
        if self._copies.is_deleted(number):
            raise gone
        try:
            record = self._attempt(lead, lambda database: whole_record(database, self._copies, number))
        except DeviceError:
            if number not in self._stranded:
                raise
            record = self._stranded[number]
        if not record.entries:
            raise gone
        try:
            game = Game.replay(*record.contents())
        except UnknownRules as error:
            raise DeviceError(joined([lead, error.reason])) from None
        except EngineError as error:
            # The checksums hold and the rules are known, so neither the disk nor the rules are to blame.
            cause = say("The saved game is whole, so this is a fault in the program.")
            raise DeviceError(joined([lead, cause])) from error
        self._last = _Stored(record, game.puzzle, game.setup, game.commands)
        return game

    def delete(self, number: int) -> None:
        """Works on a full disk too, and makes room there."""
        with self._lock:
            try:
                self._attempt(say("The game could not be deleted."), lambda database: self._delete(database, number))
            except DeviceError as error:
                if number not in self._summaries:
                    raise
                try:
                    self._copies.mark_deleted(number)
                except OSError:
                    raise error from None
                del self._summaries[number]
                self._stranded.pop(number, None)
            with suppress(*FAILURES):
                if is_nearly_full(self._path):
                    self.close()
                    shrink(self._path, self._copies)

    def check(self) -> Text | None:
        """Commit a write, and say why that failed if it did."""
        try:
            self._attempt(say("Games cannot be saved."), Database.try_writing)
        except DeviceError as error:
            return error.reason
        return None

    def take_notices(self) -> Sequence[Text]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        with self._lock:
            if self._database:
                self._database.close()
                self._database = None

    def _winners(self, number: int, summary: Data) -> tuple[Seat, ...]:
        if "winners" in summary or not summary["finished"]:
            return tuple(summary.get("winners", ()))
        if summary["seal"] not in self._replayed_winners:
            try:
                result = self.load(number).view().result
            except DeviceError:
                return ()  # opening the game says why
            self._replayed_winners[summary["seal"]] = result.winners if result else ()
        return self._replayed_winners[summary["seal"]]

    def _delete(self, database: Database, number: int) -> None:
        if number in self._summaries:
            # First, since a copy with no game would be taken for damage and restored.
            self._copies.mark_deleted(number)
            del self._summaries[number]
        with suppress(sqlite3.OperationalError):  # with no room for this, the marker stands until there is
            with database.transaction():
                database.delete(number)
            self._copies.delete(number)

    def _store(self, database: Database, number: int | None, game: Game) -> int:
        with database.transaction():
            try:
                number = None if number and self._copies.is_deleted(number) else number
                old = self._stored(database, number) if number else None
            except UnknownRules:
                number = old = None
            if not number or (old and (old.puzzle, old.setup) != (game.puzzle, game.setup)):
                number, old = self._highest + 1, None
                while database.summary(number):
                    number += 1
            record, stored = Record(number), 0
            if old and old.commands[: len(game.commands)] == game.commands:
                return number
            # They part only if a commit landed but reported failure, and the table then chose otherwise.
            if old and game.commands[: len(old.commands)] == old.commands:
                record, stored = old.record, len(old.commands)
            played = max((summary["played"] for summary in self._summaries.values()), default=0) + 1
            record = record.with_play(game, stored, played)
            summary = database.put(record, len(record.entries) - 1)
        self._summaries[number], self._highest = summary, max(self._highest, number)
        self._last = _Stored(record, game.puzzle, game.setup, game.commands)
        self._copies.follow(record)
        return number

    def _stored(self, database: Database, number: int) -> _Stored | None:
        summary = database.summary(number)
        if summary is None:
            return None
        if self._last and self._last.record.seal.decode() == summary["seal"]:
            return self._last
        record = whole_record(database, self._copies, number)
        return _Stored(record, *record.contents())

    def _attempt(self, lead: Text, work: Callable[[Database], _T]) -> _T:
        """Do `work`, once more after a recovery if it meets damage. Raises `DeviceError`, starting with `lead`."""
        with self._lock:
            try:
                try:
                    return work(self._open())
                except sqlite3.ProgrammingError as error:
                    raise RuntimeError("a faulty query, which says nothing of the file") from error
                except FAILURES as error:
                    # A damaged header, too, can make SQLite call a file read-only on a disk that is not.
                    if not is_damage(error) and (
                        code_of(error) != sqlite3.SQLITE_READONLY or disk_fault(self._path.parent)
                    ):
                        raise
                self._recover()
                return work(self._open())
            except Newer:
                cause = say("The saved games are from a newer release. Install that release again to use them.")
            except FAILURES as error:
                cause = cause_of_failure(error, self._path.parent)
                self._strand()
        raise DeviceError(joined([lead, cause]))

    def _open(self) -> Database:
        if self._database and not self._path.exists():
            raise Damaged
        if self._database is None:
            if any(map(os.path.lexists, files_of(self._path))) or self._copies.sizes():
                inspect(self._path, self._copies)
            else:
                Database.create(self._path, ())
            self._database = Database.for_writing(self._path)
            self._summaries, self._stranded = self._database.summaries(), {}
            deleted = self._copies.deleted()
            self._highest = max([self._highest, *self._summaries, *self._copies.sizes(), *deleted])
            for number in deleted:
                self._delete(self._database, number)
        return self._database

    def _recover(self) -> None:
        found = salvage(self._path, self._copies)
        self._highest = max([self._highest, *found.lost])
        if found.records:
            lead = say(
                "The saved games were damaged, and have been restored from their last good copies. "
                "Before you play on, check the last move against the board."
            )
        else:
            lead = say("The saved games were damaged, and there is no good copy of them.")
        self._tell(lead, *found.notices)
        try:
            folder = rebuild(self._path, self._copies, found)
        finally:
            self.close()  # only now, since closing would write the log into the damaged file
        self._told.clear()
        if folder:
            self._notices.append(say("The damaged file is kept in the folder {folder}.", folder=str(folder)))

    def _strand(self) -> None:
        """Keep the games readable on a disk that takes no writes."""
        if self._database is None and not self._stranded:
            found = salvage(self._path, self._copies)
            self._stranded = found.records
            self._summaries = {number: record.summary() for number, record in found.records.items()}
            self._tell(*found.notices)

    def _tell(self, *notices: Text) -> None:
        """Once only, however often a recovery has to be tried."""
        self._notices += [notice for notice in notices if notice not in self._told]
        self._told.update(notices)
