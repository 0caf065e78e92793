"""Keeps two programs from using one data folder, and with it the same pins and printer, at once."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from device.backup.swap import finish_swap
from device.writing import make_folder


@contextmanager
def claimed(data_dir: Path) -> Iterator[None]:
    """Raises `BlockingIOError` if another program has the folder, or another `OSError` if it is unusable.

    The lock is on the folder itself, so it works on a read-only disk, and no crash can leave it behind. A restore
    that a power cut interrupted is finished here, before anything reads the folder.
    """
    make_folder(data_dir)
    handle = os.open(data_dir, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        finish_swap(data_dir)
        yield
    finally:
        os.close(handle)
