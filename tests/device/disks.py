"""Disks that are really full or read-only. File modes would not do, since they do not stop root."""

import os
import resource
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_PRIVATE = ["unshare", "--user", "--map-root-user", "--mount"]


@contextmanager
def no_room(largest_file=0):
    """The kernel refuses every write past that many bytes of a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def with_own_mounts(scenario, folder):
    """Run `scenario(folder)` in a child whose mounts nobody else sees."""
    try:
        subprocess.run([*_PRIVATE, "mount", "-t", "tmpfs", "none", folder], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this system gives no private mount namespace")
    code = f"import pathlib, {scenario.__module__} as m; m.{scenario.__name__}(pathlib.Path({str(folder)!r}))"
    child = subprocess.run([*_PRIVATE, sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr


def mount_small_disk(folder):
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "none", folder], check=True)


def remount(folder, mode):
    subprocess.run(["mount", "-o", f"remount,bind,{mode}", folder], check=True)


def fill(folder):
    """Returns the file that takes up all the room."""
    with suppress(OSError), open(folder / "ballast", "wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    return folder / "ballast"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if os.path.isfile(path)}
