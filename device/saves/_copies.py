"""The last good copies: a file for each game, an entry to a line, which never runs ahead of the database."""

import os
import re
from contextlib import suppress
from pathlib import Path

from device.saves._record import Record, as_lines
from device.writing import set_aside, sync_folder, write_atomically


class Copies:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "copies"

    def sizes(self) -> dict[int, int]:
        sizes = {}
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                if match := re.fullmatch(r"game-([1-9][0-9]{0,8})\.txt", file.name):
                    with suppress(OSError):
                        sizes[int(match[1])] = file.stat().st_size
        return sizes

    def read(self, number: int) -> Record:
        """As much of the copy as is sound, which may be nothing."""
        lines = (line.partition(b" ") for line in self._bytes(number).split(b"\n"))
        return Record.verified(number, ((claimed, content) for claimed, _, content in lines))

    def write(self, record: Record) -> None:
        """Make the copy equal to `record`, durably. Raises `OSError`."""
        old, new = self._bytes(record.number), as_lines(record.entries)
        if old != new:
            if not record.extends(self.read(record.number)):
                self.set_aside(record.number)
            write_atomically(self._path(record.number), new)

    def follow(self, record: Record) -> None:
        """Add the entry just committed. It is safe in the database, so this neither waits for the disk nor fails."""
        with suppress(OSError):
            with suppress(FileNotFoundError), open(self._path(record.number), "r+b") as file:
                if file.seek(0, os.SEEK_END) == len(as_lines(record.entries[:-1])):
                    file.write(as_lines(record.entries[-1:]))
                    return
            self.write(record)

    def delete(self, number: int) -> None:
        with suppress(FileNotFoundError):
            self._path(number).unlink()
            sync_folder(self._folder)

    def set_aside(self, number: int) -> None:
        set_aside(self._folder.parent, self._path(number))

    def _path(self, number: int) -> Path:
        return self._folder / f"game-{number}.txt"

    def _bytes(self, number: int) -> bytes:
        try:
            return self._path(number).read_bytes()
        except OSError:
            return b""
