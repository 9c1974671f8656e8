"""Where a player of each level settles in the league: `python -m benchmarks.league`.

It really plays the league's evenings, with a bot of each level in the player's seat of each
division. Then it runs the league's own seasons with results that are drawn from those evenings,
and works out the long-run share of seasons in each division from how often they lead up and down.
It exits with 1 unless every level spends the most seasons in its own division.
"""

import argparse
import random
import sys
import time
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.resume import resumed
from cardak.engine.games import GAMES, find_game
from cardak.session.league.evenings import drawn_season, match_at
from cardak.session.league.season import DIVISIONS, ME
from cardak.session.play_out import played_out

#: By a table's size, the places at each evening played there, with the player's first.
Evenings = dict[int, list[list[int]]]


def play(game: str, level: str, division: int, size: int, number: int) -> list[int]:
    """Plays the player's first table of this size in a fresh season."""
    fixture, attempt = None, 0
    while fixture is None:
        season = drawn_season(game, 1, division, f"league/{number}/{attempt}")
        own = (one for one in season.fixtures if ME in one.seats and len(one.seats) == size)
        fixture, attempt = next(own, None), attempt + 1
    places = list(played_out(match_at(game, season, fixture), level).places)
    return [places.pop(fixture.seats.index(ME)), *places]


def play_more(game: str, level: str, division: int, seconds: float, folder: Path) -> Evenings:
    """The evenings in the folder, and more for this much processor time: one of a size at least."""
    sizes = sorted(set(find_game(game).league_tables))
    found = {}
    for size in sizes:
        path = folder / f"{game}-{level}-in-{DIVISIONS[division]}-{size}.jsonl"
        count = max(1, path.read_text().count("\n") if path.exists() else 0)
        one, end = partial(play, game, level, division, size), time.process_time()
        end += seconds / len(sizes)
        found[size] = resumed(path, count, one)
        while time.process_time() < end:
            found[size] = resumed(path, count := count + 1, one)
    return found


def steps(
    game: str, division: int, evenings: Evenings, equal: bool, seasons: int, rng: random.Random
) -> tuple[float, float]:
    """The shares of resampled seasons that lead up and down.

    Among equals any seat is as good as another, so there a result's places are dealt out at random:
    at the neighbours' own tables, and at the player's if the player is of their level.
    """
    ups = downs = 0
    for number in range(seasons):
        season = drawn_season(game, 1, division, str(number))
        while table := next((one for one in season.fixtures if not one.places), None):
            own, *others = rng.choice(evenings[len(table.seats)])
            mine = ME in table.seats and not equal
            places = rng.sample(others, len(others))
            places.insert(table.seats.index(ME) if mine else rng.randint(0, len(others)), own)
            season = season.with_result(season.seed_of(table), places, places)
        step = season.step_from(season.place)
        ups, downs = ups + (step > 0), downs + (step < 0)
    return ups / seasons, downs / seasons


def long_run(moves: list[tuple[float, float]]) -> list[float]:
    """The share of seasons in each division, in a long career that starts in the lowest."""
    shares = [1.0] + [0.0] * (len(moves) - 1)
    for _ in range(1000):
        before = shares[:]
        for division, (up, down) in enumerate(moves):
            for step, chance in ((1, up), (-1, down)):
                if chance:
                    shares[division] -= before[division] * chance
                    shares[division + step] += before[division] * chance
    return shares


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the evenings, so that a later run adds")
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--seconds", type=float, default=600, help="of play, for each game")
    parser.add_argument("--seasons", type=int, default=2000, help="for each level and division")
    parser.add_argument("--top", choices=DIVISIONS, default="master", help="the highest level")
    args = parser.parse_args()
    levels = DIVISIONS[: DIVISIONS.index(args.top) + 1]
    cells = list(product(range(len(levels)), repeat=2))
    # The divisions next to a level's own decide where it settles, so they get most of the time.
    # It must also climb through those further below, but seldom sees those further above.
    weights = {(a, b): {0: 0, 1: 8}.get(abs(a - b), 4 if b < a else 1) for a, b in cells}
    unit, settled = args.seconds / sum(weights.values()), True
    print(f"| Game | Player | {' | '.join(levels)} |\n|{'---|' * (2 + len(levels))}")
    for game, (own, level) in product(args.game or GAMES, enumerate(levels)):
        moves, notes, rng = [], [], random.Random(level)
        for division in range(len(levels)):
            found = play_more(game, level, division, unit * weights[own, division], args.folder)
            up, down = steps(game, division, found, own == division, args.seasons, rng)
            moves.append((up if division + 1 < len(levels) else 0, down))
            notes.append(_ahead([places for size in found.values() for places in size]))
        shares = long_run(moves)
        settled &= max(shares) == shares[own]
        notes[own] = "equals"
        row = " | ".join(f"{one:.0%} ({note})" for one, note in zip(shares, notes, strict=True))
        print(f"| {game} | {level} | {row} |", flush=True)
    return 0 if settled else 1


def _ahead(evenings: list[list[int]]) -> str:
    """The share of opponents that the player finished ahead of, with its 95% interval."""
    shares = [
        sum((own < other) + (own == other) / 2 for other in others) / len(others)
        for own, *others in evenings
    ]
    count, mean = len(shares), sum(shares) / len(shares)
    if count < 10:
        return f"{count} evenings"
    spread = 1.96 * (sum((one - mean) ** 2 for one in shares) / (count - 1) / count) ** 0.5
    return f"{mean * 100:.0f} ± {spread * 100:.0f} in {count}"


if __name__ == "__main__":
    sys.exit(main())
