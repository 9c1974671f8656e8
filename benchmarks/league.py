"""Where a player of each level settles in the league: `python -m benchmarks.league`.

It really plays the league's evenings, with a bot of each level in the player's seat of each
division. Then it runs the league's own seasons with results that are drawn from those evenings, and
ratings that are drawn from the pool of graded deals. How often they lead up and down gives the
long-run share of seasons in each division.
It exits with 1 unless every level spends the most seasons in its own division.
"""

import argparse
import random
import sys
import time
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

from msgspec.structs import replace

from benchmarks.rating import samples
from benchmarks.resume import resumed
from cardak.engine.games import GAMES, find_game
from cardak.session.league.evenings import division_of, drawn_season, players_at
from cardak.session.league.season import DIVISIONS, ME
from cardak.session.match import Match
from cardak.session.play_out import played_out
from cardak.session.rating.deals import rating_of
from cardak.session.rating.scale import SETTLED
from cardak.session.report import interval

#: An evening's shuffles, played once with the player in each seat: the places, the player's first.
Duplicate = list[list[int]]
#: By the size of the table.
Evenings = dict[int, list[Duplicate]]


def play(game: str, level: str, division: int, size: int, number: int) -> Duplicate:
    """Plays the player's first table of this size in a fresh season."""
    fixture, attempt = None, 0
    while fixture is None:
        season = drawn_season(game, 1, division, f"league/{number}/{attempt}")
        own = (one for one in season.fixtures if ME in one.seats and len(one.seats) == size)
        fixture, attempt = next(own, None), attempt + 1
    players, found = players_at(season, fixture, ""), []
    for shift in range(size):
        seated = players[shift:] + players[:shift]
        match = Match.start(game, seated, find_game(game).short_game, season.seed_of(fixture))
        places = list(played_out(match, level).places)
        found.append([places.pop((fixture.seats.index(ME) - shift) % size), *places])
    return found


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
    game: str, division: int, evenings: Evenings, equal: bool, rated: list[int], rng: random.Random
) -> tuple[float, float]:
    """The shares of resampled seasons that lead up and down. There is one for each of `rated`.

    Among equals any seat is as good as another, so there a result's places are dealt out at random:
    at the neighbours' own tables, and at the player's if the player is of their level.
    """
    ups = downs = 0
    for number, by_rating in enumerate(rated):
        season = replace(drawn_season(game, 1, division, str(number)), rated=by_rating)
        while table := next((one for one in season.fixtures if not one.places), None):
            own, *others = rng.choice(rng.choice(evenings[len(table.seats)]))
            mine = ME in table.seats and not equal
            places = rng.sample(others, len(others))
            places.insert(table.seats.index(ME) if mine else rng.randint(0, len(others)), own)
            season = season.with_result(season.seed_of(table), places, places)
        step = season.step_from(season.place)
        ups, downs = ups + (step > 0), downs + (step < 0)
    return ups / len(rated), downs / len(rated)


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
    parser.add_argument("folder", type=Path, help="keeps the evenings and the pool")
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--seconds", type=float, default=600, help="of play, for each game")
    parser.add_argument("--seasons", type=int, default=2000, help="for each level and division")
    parser.add_argument("--deals", type=int, default=40, help="of each level, from the pool")
    args, levels = parser.parse_args(), DIVISIONS
    cells = list(product(range(len(levels)), repeat=2))
    # The divisions next to a level's own decide where it settles, so they get most of the time.
    # It must also climb through those further below, but seldom sees those further above.
    weights = {(a, b): {0: 0, 1: 8}.get(abs(a - b), 4 if b < a else 1) for a, b in cells}
    unit, settled = args.seconds / sum(weights.values()), True
    print(f"| Game | Player | {' | '.join(levels)} |\n|{'---|' * (2 + len(levels))}")
    for game, (own, level) in product(args.game or GAMES, enumerate(levels)):
        moves, notes, rng = [], [], random.Random(level)
        deals = [one for one, _ in samples(game, level, args.deals, args.folder)]
        drawn = (rng.choices(deals, k=SETTLED) for _ in range(args.seasons))
        rated = [division_of(rating_of(game, some)) for some in drawn]
        for division in range(len(levels)):
            found = play_more(game, level, division, unit * weights[own, division], args.folder)
            up, down = steps(game, division, found, own == division, rated, rng)
            moves.append((up, down))
            notes.append(_ahead([places for size in found.values() for places in size]))
        shares = long_run(moves)
        settled &= max(shares) == shares[own]
        notes[own] = "equals"
        row = " | ".join(f"{one:.0%} ({note})" for one, note in zip(shares, notes, strict=True))
        print(f"| {game} | {level} | {row} |", flush=True)
    return 0 if settled else 1


def _ahead(duplicates: list[Duplicate]) -> str:
    """The share of opponents that the player finished ahead of, with its 95% interval."""
    shares = [
        fmean((own < other) + (own == other) / 2 for own, *others in one for other in others)
        for one in duplicates
    ]
    count = sum(map(len, duplicates))
    if len(shares) < 5:
        return f"{count} evenings"
    mean, margin = interval(shares)
    return f"{mean * 100:.0f} ± {margin * 100:.0f} in {count}"


if __name__ == "__main__":
    sys.exit(main())
