"""Lists folders, picks file names and shows them, whatever an owner has put there."""

import os
from itertools import count
from pathlib import Path


def listing(folder: Path) -> list[Path]:
    """What is in a folder, which is nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Hidden files are left out: macOS puts one beside every file on a stick, and they get copied along."""
    paths = (path for path in listing(folder) if path.suffix.lower() == suffix and not path.name.startswith("."))
    return list(filter(os.path.isfile, paths))


def unused_path(folder: Path, stem: str, suffix: str, *beside: Path) -> Path:
    """A path in `folder` whose name is in none of these folders, in any case, since FAT takes no notice of that."""
    taken = {path.name.casefold() for place in (folder, *beside) for path in listing(place)}
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return next(folder / name for name in names if name.casefold() not in taken and not os.path.lexists(folder / name))


def shown(path: Path | str) -> str:
    """A file's name need not be UTF-8, but text on a screen must be."""
    return os.fsencode(path).decode(errors="replace")
