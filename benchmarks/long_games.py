"""Seeded random legal games, each checked at every step against the game's laws, replay and the leak test.

Run as `python -m benchmarks.long_games [--games N] [--seed N]`. Exits with 1, naming the seeds, if any game fails.
"""

import argparse
import sys
import time
import traceback
from collections import Counter

from tqdm import trange

from tests.engine.game.laws import check_game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    failed = []
    for seed in trange(args.seed, args.seed + args.games, disable=None):
        try:
            counts += check_game(seed)
        except Exception:
            failed.append(seed)
            print(f"seed {seed}: {traceback.format_exc(limit=-1)}", flush=True)
    for name, count in sorted(counts.items()):
        print(f"{count:9,} {name}")
    print(f"{args.games:,} games in {time.process_time():.0f} s of CPU time; failed seeds: {failed or 'none'}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
