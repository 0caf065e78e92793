"""A USB stick for the bench."""

import os


def plug_in(sticks, folder, monkeypatch):
    """Make `folder` pass for a mounted stick, and have `sticks` look where it is."""
    folder.mkdir(parents=True, exist_ok=True)
    is_mount = os.path.ismount
    monkeypatch.setattr(os.path, "ismount", lambda path: path == folder or is_mount(path))
    sticks.media = folder.parent
    return folder
