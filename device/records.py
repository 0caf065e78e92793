"""The solo records, in a file of their own so that they outlast the saved games."""

import os
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path

import tomli_w

from device.files import naming, read_file
from device.writing import cause_of, set_aside, write_atomically
from engine.errors import InvalidFile
from engine.reading import FORMAT, Field, parse_toml
from engine.text import Text, joined, say
from ui.ports.errors import DeviceError
from ui.ports.records import Find, whose

MOST_FINDS = 1500
_LARGEST = 100_000


class RecordsFile:
    """`records.toml`, read on first use. A broken one gives a notice, and is set aside when there is a find to keep."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / "records.toml"
        self._finds: list[Find] | None = None
        self._notices: list[Text] = []
        self._broken = self._unwritten = False

    def finds(self, name: str) -> Sequence[Find]:
        return [find for find in reversed(self._all()) if whose(find.name) == whose(name)]

    def add(self, find: Find) -> None:
        finds = self._all()
        former = next((each for each in finds if each.entry == find.entry), find)
        best = min(former, find, key=lambda each: (each.time, each.helped))
        best = replace(best, par=former.par if find.par is None else find.par)
        if best not in finds:
            self._finds, self._unwritten = _trimmed([*(each for each in finds if each is not former), best]), True
        if self._unwritten:
            self._write()

    def take_notices(self) -> Sequence[Text]:
        notices, self._notices = self._notices, []
        return notices

    def _all(self) -> list[Find]:
        if self._finds is None:
            try:
                text = read_file(self._path) if os.path.lexists(self._path) else None
                with naming(self._path):
                    self._finds = [] if text is None else parse_records(text)
            except InvalidFile as error:
                self._finds, self._broken = [], True
                self._notices.append(joined([say("The records file has a fault."), error.faults[0]], "\n"))
        return self._finds

    def _write(self) -> None:
        rows = [{key: value for key, value in asdict(find).items() if value not in (None, "")} for find in self._all()]
        try:
            if self._broken:
                folder, self._broken = set_aside(self._path.parent, self._path), False
                self._notices.append(say("The faulty records are kept in the folder {folder}.", folder=str(folder)))
            write_atomically(self._path, tomli_w.dumps({"format": FORMAT, "finds": rows}).encode())
        except OSError as error:
            raise DeviceError(joined([say("The record could not be saved."), cause_of(error)])) from error
        self._unwritten = False


def parse_records(text: str) -> list[Find]:
    """Raises `InvalidFile` with every fault."""
    file = Field(parse_toml(text))
    finds = [
        _find(row.table(*(each.name for each in fields(Find)))) for row in file.file("finds")["finds"].items(MOST_FINDS)
    ]
    file.finish()
    return finds


def _find(row: dict[str, Field]) -> Find:
    return Find(
        row["name"].name() if row["name"].given else "",
        row["island"].name(),
        row["species"].name(),
        row["code"].name(),
        row["facts"].number(0, _LARGEST),
        row["time"].number(0, _LARGEST),
        row["helped"].flag(False),
        row["par"].number(0, _LARGEST) if row["par"].given else None,
        row["expedition"].number(1, _LARGEST) if row["expedition"].given else None,
    )


def _trimmed(finds: list[Find]) -> list[Find]:
    """A full file drops its oldest find that is not an expedition."""
    if len(finds) > MOST_FINDS:
        finds.remove(next((find for find in finds if find.expedition is None), finds[0]))
    return finds
