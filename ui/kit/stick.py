"""Slow work with a USB stick or a printer, which keeps the screen alive and says how it ended."""

from collections.abc import Callable
from typing import TypeVar

from engine.text import Text, say
from ui.kit.dialogs import Waiting, tell
from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.ports.errors import DeviceError

_T = TypeVar("_T")


def copy_out(shell: Shell, job: Callable[[], Text], then: Tap) -> None:
    """Run a `job` that writes to a stick, and show what it says."""
    wait = say("Copying. Leave the stick in…")
    wait_for(shell, wait, job, lambda said: tell(shell, say("Copied"), [said], then), say("Not copied"), then)


def wait_for(
    shell: Shell, wait: Text, job: Callable[[], _T], done: Callable[[_T], object], failure: Text, back: Tap
) -> None:
    """Show `wait` while `job` runs. If it raises `DeviceError`, the reason is told under the title `failure`."""
    Waiting(shell, wait).show()
    attempt(shell, job, done, lambda reason: tell(shell, failure, [reason], back))


def attempt(
    shell: Shell, job: Callable[[], _T], done: Callable[[_T], object], failed: Callable[[Text], object]
) -> None:
    """`Shell.work` for a job of the device's, whose `DeviceError` is no bug."""

    def run() -> _T | DeviceError:
        try:
            return job()
        except DeviceError as error:
            return error

    shell.work(run, lambda outcome: failed(outcome.reason) if isinstance(outcome, DeviceError) else done(outcome))
