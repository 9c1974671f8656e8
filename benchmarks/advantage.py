"""Measures small differences in strength: `python -m benchmarks.advantage GAME BOT [DEALS]`.

A bot plays every seat. Wherever its move is not the network's first choice, both are rolled out in
fresh worlds. A hand's differences add up to what the bot gains over the network alone (the
performance difference lemma), with none of the luck of the deal. The rollouts lean on that same
network, so confirm a large difference in the arena.
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.games import MASTER_SEED, suites
from benchmarks.resume import resumed
from cardak.bots.games import has_master
from cardak.bots.master import master_of
from cardak.bots.outlook import Z95
from cardak.bots.players import choose
from cardak.bots.search.selection import mean_and_error
from cardak.engine.chance import number
from cardak.session.match import Match, Player

WORLDS = 200


def decisions(game, bot, seats, seed):
    """Plays a deal, and yields each decision's view and moves."""
    match = Match.start(game, [Player(bot)] * seats, {"deals": 1}, seed)
    turn_start, start, moves = master_of(game).position.turn_start, None, ()
    while not match.deal_over:
        player = match.to_move[0]
        view = match.view(player)
        move = choose(game, bot, view, match.standings, match.bot_seed(player))
        start, moves = start if moves else view, (*moves, move)
        match = match.play(player, move)
        if match.deal_over or player not in match.to_move or not turn_start(match.view(player))[1]:
            yield start, moves
            moves = ()


def advantages(game, bot, seats, seed, deal):
    """Gives a deal's gains for one seat: in the lead, and in each of the game's own odds."""
    gains = Counter(lead=0)
    for count, (view, moves) in enumerate(decisions(game, bot, seats, f"{seed}/{deal}")):
        fresh = number(f"advantage/{seed}/{deal}", count)
        position = master_of(game).position(view, fresh)
        if position.has_one_move:
            continue
        playable = (one for one in position.candidates if not one.hint_only)
        first, played = position.forced_move or next(playable), position.candidate(moves)
        if played != first:
            own, plain = position.rollout([played, first], WORLDS, fresh, False).leads.mean(axis=1)
            gains["lead"] += (own - plain) / seats
            own, plain = position.outlooks([played, first], WORLDS, fresh)
            gains.update({key: (own.odds[key] - plain.odds[key]) / seats for key in own.odds})
    return gains


def summary(deals):
    for key in dict.fromkeys(key for gains in deals for key in gains):
        mean, error = mean_and_error(np.array([gains.get(key, 0) for gains in deals]))
        yield f"{key} {mean:+.3f} ± {Z95 * error:.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(filter(has_master, suites())))
    parser.add_argument("bot", help="such as master or hard:bedia")
    parser.add_argument("deals", type=int, nargs="?", default=200)
    parser.add_argument("--seats", type=int, help="in place of those of the game's reviews")
    parser.add_argument("--seed", type=int, default=MASTER_SEED)
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval takes 2 deals at least")
    table = args.game, args.bot, args.seats or suites()[args.game].review.seats, args.seed
    path = args.resume and args.resume / f"{'-'.join(map(str, table)).replace(':', '-')}.jsonl"
    print(", ".join(summary(resumed(path, args.deals, partial(advantages, *table)))))


if __name__ == "__main__":
    main()
