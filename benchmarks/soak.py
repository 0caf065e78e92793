"""Memory and live widgets over 20 whole games, played by touch in one process, with pins and a printer.

Run as `python -m benchmarks.soak [--games N]`, on Linux. The first half of the games fills the caches. Exits with 1
if widgets are left behind, or memory grows by over 2 % in the second half.
"""

# The test bench has no annotations.
# mypy: allow-untyped-calls

import argparse
import gc
import sys
import tempfile
from pathlib import Path

from tests.table import Table
from tests.ui.playing import choices
from tests.ui.soaking import draw, one_game

_MOST_GROWTH = 1.02


class _DrawnTable(Table):
    def settle(self) -> None:
        super().settle()
        draw(self)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    print("game   taps  widgets  objects    memory")
    with tempfile.TemporaryDirectory() as folder:
        gc.freeze()
        table = _DrawnTable(Path(folder), printer=True, choices=choices())
        left = []
        for number in range(1, games + 1):
            left.append(now := one_game(table, number, turns=12))
            print(f"{number:4} {table.taps:6} {now.widgets:8} {now.objects:8} {now.megabytes:6.1f} MB", flush=True)
        table.close()
    halfway, last = left[(games - 1) // 2], left[-1]
    print(f"second half: {last.megabytes / halfway.megabytes - 1:+.1%} memory")
    return int(last.widgets > left[0].widgets or last.megabytes > _MOST_GROWTH * halfway.megabytes)


if __name__ == "__main__":
    sys.exit(main())
