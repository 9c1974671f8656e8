"""How often a Medium player wins each evening: `python -m benchmarks.campaign_curve [GAMES]`.

It exits with 1 unless the last evening is won less often than the first, beyond both intervals.
"""

import argparse
import math
import sys
from pathlib import Path

from cardak.session.campaign import Evening, campaign
from cardak.session.opponents import evening_match
from cardak.session.play_out import played_out

GAMES = 1000
STAND_IN = "medium"
_Z95 = 1.96


def wins(evening: Evening, seed: int) -> bool:
    """Whether the stand-in comes first in the player's seat, alone or not."""
    return played_out(evening_match(evening, "Guest", seed), STAND_IN).places[0] == 1


def times_won(evening: Evening, games: int, folder: Path | None) -> int:
    """In a folder each game is noted as a 0 or a 1, and a later run goes on from there."""
    notes = folder / f"{evening.key}.txt" if folder else None
    results = notes.read_text() if notes and notes.exists() else ""
    for seed in range(len(results), games):
        results += str(int(wins(evening, seed)))
        if notes:
            notes.write_text(results)
    return results[:games].count("1")


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    spread = _Z95 * math.sqrt(won * (games - won) / games + _Z95**2 / 4)
    middle, whole = won + _Z95**2 / 2, games + _Z95**2
    return (middle - spread) / whole, (middle + spread) / whole


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=GAMES, help="of each evening")
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    parser.add_argument("--only", metavar="KEY", help="one evening, as in final")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("play at least one game")
    evenings = [one for one in campaign().evenings if args.only in (None, one.key)]
    if not evenings:
        parser.error(f"there is no evening {args.only}")
    if args.resume:
        args.resume.mkdir(parents=True, exist_ok=True)
    print("| Evening | Games | First | 95% interval |\n|---|---|---|---|")
    intervals = []
    for evening in evenings:
        won = times_won(evening, args.games, args.resume)
        low, high = wilson(won, args.games)
        intervals.append((low, high))
        cells = f"{args.games} | {won / args.games:.0%} | {low:.0%} to {high:.0%}"
        print(f"| {evening.title} | {cells} |", flush=True)
    return 0 if args.only or intervals[-1][1] < intervals[0][0] else 1


if __name__ == "__main__":
    sys.exit(main())
