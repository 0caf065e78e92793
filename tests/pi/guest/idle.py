"""Prints what a process costs while it is left alone: its share of a core, and how often its threads wake."""

import json
import sys
import time
from pathlib import Path

_SETTLE, _SPELL = 4, 5


def _so_far(pid):
    lines = (
        line for task in Path(f"/proc/{pid}/task").iterdir() for line in (task / "status").read_text().splitlines()
    )
    sleeps = sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt_switches"))
    return time.monotonic(), time.clock_gettime(~pid << 3 | 2), sleeps  # the clock that clock_getcpuclockid would name


if __name__ == "__main__":
    time.sleep(_SETTLE)
    before = _so_far(int(sys.argv[1]))
    time.sleep(_SPELL)
    seconds, used, wakes = (late - early for early, late in zip(before, _so_far(int(sys.argv[1])), strict=True))
    print(json.dumps([used / seconds, wakes / seconds]))
