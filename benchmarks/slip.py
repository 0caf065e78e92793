"""Seconds from `print` until a survey slip is past the tear bar, on the emulated printer in real time.

Run as `python -m benchmarks.slip`. Exits with 1 if a slip at 19200 baud takes over 3 s or any byte is dropped.
"""

import statistics
import sys
import time

from hardware.printer import PROFILES, Fold, Line, Printer, Slip
from hardware.printer.emulator import EmulatedPrinter

_LIMIT = 3.0
_RUNS = 3
_SURVEY: Slip = (
    Line("North (purple)", "title", centred=True),
    Line("You surveyed on foot for toads, through areas 3, 4, 9 and 10, starting from the swamp."),
    Fold("fold here"),
    Line("There are exactly 2 toads in the four areas that you surveyed.", "bold"),
)


def _measure(profile: str, baud: int, answers: bool) -> tuple[list[float], int]:
    times = []
    with EmulatedPrinter(profile, baud, answers=answers) as emulator:
        printer = Printer(emulator.port, baud, profile, lambda: None)
        for run in range(1, _RUNS + 1):
            time.sleep(1)  # the look at the printer on start, or the end of the job before
            start = time.perf_counter()
            printer.print(_SURVEY)
            emulator.wait_for(run, 30)
            times.append(time.perf_counter() - start)
        printer.close()
        return times, emulator.overflowed


def main() -> int:
    cases = [(profile, 19200, True) for profile in PROFILES]
    cases += [("csn-a2", 19200, False), ("csn-a2", 9600, True), ("csn-a2", 115200, True)]
    missed = False
    print("profile      baud  printer   median   worst  dropped")
    for profile, baud, answers in cases:
        times, dropped = _measure(profile, baud, answers)
        missed |= dropped > 0 or (baud == 19200 and max(times) > _LIMIT)
        kind = "answers" if answers else "silent"
        print(f"{profile:10} {baud:6}  {kind:8} {statistics.median(times):5.2f} s {max(times):5.2f} s {dropped:8}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
