"""The Master's speed: `python -m benchmarks.rollouts`.

Rollouts a second beside a plain loop over the engine, and his time for a move. All is processor
time, so that it holds for one core of a busy machine too.
"""

import math
import time

from benchmarks.games import suites
from cardak.bots.master import master_of
from cardak.bots.players import advise, choose
from cardak.session.match import Match, Player

#: The deals that the plain loop plays; the first of them that the kernels play on, and how often.
PLAIN, POSITIONS, TUNED = 144, 24, 200


def timed(work, *given):
    start = time.process_time()
    return work(*given), time.process_time() - start


def early_position(game, table, seed):
    """A deal after a move or two for each seat."""
    match = Match.start(game, [Player("x")] * table.seats, {"deals": 1}, f"speed/{seed}")
    for _ in range(table.seats * table.opening_moves):
        if match.deal_over:
            break
        player = match.to_move[0]
        match = match.play(player, choose(game, "medium", match.view(player), match.standings, 0))
    return match


def plain_rollout(match):
    """Has Medium play the engine to the end. It keeps the real deal, so it pays for no sampling."""
    game, deal = match.game.name, match.round.deal
    while deal.to_move:
        seat = deal.to_move[0]
        deal = deal.play(seat, choose(game, "medium", deal.view(seat), match.standings, 0))


def tuned_rollouts(match, to_end=True):
    """Times the kernels: they sample worlds, and play to the end too, or as at the table."""
    position = master_of(match.game.name).position(match.view(match.to_move[0]), 0)
    return timed(position.rollout, position.candidates[:1], TUNED, 1, to_end)[1]


def move_times(game, table):
    """Times one Master among Mediums. Every fifth decision is also asked for as a hint."""
    moves, hints = [], []
    for seed in range(table.games):
        match = Match.start(game, [Player("x")] * table.seats, table.rules, f"time/{seed}")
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
    tables = [(game, table) for game, suite in suites().items() for table in suite.timed]
    for game, table in tables:
        starts = [early_position(game, table, seed) for seed in range(PLAIN)]
        starts = [match for match in starts if not match.deal_over]
        tuned_rollouts(starts[0])
        plain = len(starts) / sum(timed(plain_rollout, match)[1] for match in starts)
        del starts[POSITIONS:]
        tuned = TUNED * len(starts) / sum(map(tuned_rollouts, starts))
        moves, hints = move_times(game, table)
        short = TUNED * len(starts) / sum(tuned_rollouts(match, False) for match in starts)
        speeds = f"{plain:,.0f} | {tuned:,.0f} | {tuned / plain:.0f} | {short:,.0f}"
        print(f"| {game} | {table.seats} | {speeds} | {p99(moves)} | {p99(hints)} |", flush=True)


if __name__ == "__main__":
    main()
