"""The test suite's random-play checks at full size: `python -m benchmarks.random_play [DEALS]`."""

import sys
import time
from collections import Counter

from tests.session.random_play import TABLES, checked_deal

DEALS = 10_000


def main(deals: int = DEALS) -> None:
    for game, seats in TABLES:
        start = time.process_time()
        seen = Counter(event for seed in range(deals) for event in checked_deal(game, seats, seed))
        spent = time.process_time() - start
        print(f"{game}, {seats} seats: {deals:,} deals passed in {spent:.0f} s of processor time")
        for event, count in seen.most_common():
            print(f"  {event:<14}in {count:>6,} deals")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
