"""The Master's speed: `python -m benchmarks.rollouts`.

Rollouts a second beside a plain loop over the engine, and his time for a move. All is processor
time, so that it holds for one core of a busy machine too.
"""

import math
import random
import time

from cardak.bots.master import position_type
from cardak.bots.players import advise, choose
from cardak.session.match import Match, Player
from tests.session.random_play import adapter_of

#: With the rules of a game in which the standings come to matter, and the games that are timed.
TABLES = (
    ("okey", 4, {"deals": 3}, 8),
    ("gin", 2, {"target": 100}, 4),
    ("gin", 4, {"target": 100}, 3),
    ("pineapple", 2, {}, 20),
    ("pineapple", 3, {}, 12),
)
POSITIONS, PLAIN, TUNED = 24, 6, 200


def timed(work, *given):
    start = time.process_time()
    return work(*given), time.process_time() - start


def early_position(game, seats, seed):
    """A deal after a move or two for each seat."""
    match = Match.start(game, [Player("x")] * seats, {"deals": 1}, f"speed/{seed}")
    for _ in range(seats * (1 if game == "pineapple" else 2)):
        if match.deal_over:
            break
        player = match.to_move[0]
        match = match.play(player, choose(game, "medium", match.view(player), match.standings, 0))
    return match


def plain_rollouts(match):
    """Deals the unseen pieces out blindly, and has Medium play the engine to the end."""
    game, start, rng = match.game.name, match.round.deal, random.Random(0)
    for _ in range(PLAIN):
        deal = adapter_of(game).disguised(start, start.to_move[0], rng)
        while deal.to_move:
            seat = deal.to_move[0]
            deal = deal.play(seat, choose(game, "medium", deal.view(seat), match.standings, 0))


def tuned_rollouts(match, to_end=True):
    """Deals them out by what the seats have done, and plays to the end too, or as at the table."""
    position = position_type(match.game.name)(match.view(match.to_move[0]), 0)
    options = position.options[:1]
    return timed(position.play_on, options, TUNED, 1, to_end)[1]


def move_times(game, seats, options, games):
    """Of one Master among Mediums. Every fifth decision is also asked for as a hint."""
    moves, hints = [], []
    for seed in range(games):
        match = Match.start(game, [Player("x")] * seats, options, f"time/{seed}")
        while not match.over:
            match = match.next_deal() if match.deal_over else match
            player = match.to_move[0]
            question = match.view(player), match.standings, match.bot_seed(player)
            move, seconds = timed(choose, game, "medium" if player else "master", *question)
            if not player:
                moves.append(seconds)
                if len(moves) % 5 == 0:
                    hints.append(timed(advise, game, *question[:2], question[2] + 1)[1])
            match = match.play(player, move)
    return moves, hints


def p99(seconds):
    return f"{sorted(seconds)[math.ceil(len(seconds) * 0.99) - 1] * 1000:.0f} ({len(seconds)})"


def main():
    print("| Game | Seats | Plain loop | Kernels | Ratio | At the table | Move, p99 ms | Hint |")
    print("|---|---|---|---|---|---|---|---|")
    for game, seats, options, games in TABLES:
        starts = [early_position(game, seats, seed) for seed in range(POSITIONS)]
        starts = [match for match in starts if not match.deal_over]
        tuned_rollouts(starts[0])
        plain = PLAIN * len(starts) / sum(timed(plain_rollouts, match)[1] for match in starts)
        tuned = TUNED * len(starts) / sum(map(tuned_rollouts, starts))
        moves, hints = move_times(game, seats, options, games)
        short = TUNED * len(starts) / sum(tuned_rollouts(match, False) for match in starts)
        speeds = f"{plain:,.0f} | {tuned:,.0f} | {tuned / plain:.0f} | {short:,.0f}"
        print(f"| {game} | {seats} | {speeds} | {p99(moves)} | {p99(hints)} |", flush=True)


if __name__ == "__main__":
    main()
