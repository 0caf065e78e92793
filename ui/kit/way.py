"""How a question about the device is reached and left. The first run and Settings ask the same ones."""

from dataclasses import dataclass

from engine.text import Text
from ui.kit.widgets import Tap


@dataclass(frozen=True)
class Way:
    """`then` follows the answer. Only the first run has a `progress` line, a `skip` and a game to `resume`."""

    back: Tap | None
    then: Tap
    progress: Text | str = ""
    skip: Tap | None = None
    resume: Tap | None = None
