"""Times a cold `deal` against plain nested loops, and a warm deal. Exits with 1 if either misses its target."""

import resource
import subprocess
import sys
import time
from statistics import median

from device.files import bundled_folder, default_data_dir, find
from engine.puzzle.codes import code_for
from engine.puzzle.dealing.dealer import deal
from tests.plain import Board, bundled

_MOST_COLD_SHARE = 1 / 3
_MOST_WARM_MS = 20
_ROUNDS = 7
_WARM_DEALS = 200
_SPECIES = sorted(path.stem for path in bundled_folder("species").glob("*.toml"))


def _cold(species: str) -> float:
    """The processor time of the whole process, from the interpreter's start."""
    command = [sys.executable, "-m", "device", "deal", "--island", "boxed", "--species", species, "--json"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _plain() -> float:
    """Only the loops: no start-up, no species' rule and no clues."""
    board = Board(bundled("islands", "boxed"))
    start = time.process_time()
    board.worlds()
    return time.process_time() - start


def _warm_ms(island_name: str, species_name: str) -> list[float]:
    island, species = find("island", island_name, default_data_dir()), find("species", species_name, default_data_dir())
    deal(island, species, code_for(0))
    times = []
    for seed in range(1, _WARM_DEALS + 1):
        start = time.process_time()
        deal(island, species, code_for(seed))
        times.append((time.process_time() - start) * 1000)
    return sorted(times)


def main() -> int:
    # Interleaved, so that a busy machine slows both alike.
    rounds = [(_plain(), [_cold(species) for species in _SPECIES]) for _ in range(_ROUNDS)]
    plain = median(each for each, _ in rounds)
    print(f"Plain nested loops list the boxed island's worlds in {plain * 1000:.0f} ms")
    met = True
    for place, species in enumerate(_SPECIES):
        cold, warm = median(colds[place] for _, colds in rounds), _warm_ms("boxed", species)
        slow = warm[len(warm) * 99 // 100 - 1]
        print(
            f"{species:24} cold {cold * 1000:4.0f} ms = {cold / plain:.2f} of plain;"
            f" warm median {median(warm):4.1f} ms, 99th percentile {slow:4.1f} ms"
        )
        met &= cold / plain <= _MOST_COLD_SHARE and slow < _MOST_WARM_MS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
