import contextlib
import threading

import pytest

from hardware.printer import Fold, Line, Printer
from hardware.printer.emulator import EmulatedPrinter

SECRET = "exactly 2 toads"
SURVEY = (
    Line("North", "title", centred=True),
    Line("You surveyed on foot for toads, through areas 3, 4, 9 and 10, starting from the swamp."),
    Fold("fold here"),
    Line(f"There are {SECRET} in the four areas that you surveyed.", "bold"),
)


class Driver:
    """A Printer, used as the kiosk uses it: polled only after a wake."""

    def __init__(self, port, baud=19200, profile="csn-a2", speed=40):
        self._woken = threading.Semaphore(0)
        self.printer = Printer(str(port), baud, profile, self._woken.release, speed=speed)
        self.await_wake()

    def await_wake(self):
        assert self._woken.acquire(timeout=60)

    def results(self, count):
        results = []
        while len(results) < count:
            self.await_wake()
            results += self.printer.poll()
        return results

    def print(self, slip=SURVEY):
        job = self.printer.print(slip)
        [result] = self.results(1)
        assert result.job == job
        return result


@pytest.fixture
def cleanup():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def drive(cleanup):
    def start(*arguments, **options):
        driver = Driver(*arguments, **options)
        cleanup.callback(driver.printer.close)
        return driver

    return start


@pytest.fixture
def rig(cleanup, drive):
    def start(profile="csn-a2", baud=19200, speed=40, **options):
        emulator = cleanup.enter_context(EmulatedPrinter(profile, baud, speed=speed, **options))
        return emulator, drive(emulator.port, baud, profile, speed)

    return start
