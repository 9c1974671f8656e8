"""Games to 100 against OpenSpiel's simple bot: `python -m benchmarks.gin.simple_bot`.

Each row of shuffles is played twice, with the seats swapped. Our engine keeps the score, so the
peer gets the table's best melds and best defence; a copy of the hand in OpenSpiel feeds its bot.
"""

import argparse
from collections import Counter
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from benchmarks.games import SEED
from benchmarks.gin.peer import (
    KNOCK,
    MATCHING,
    OUR_CARD,
    STEPS,
    peer_follow,
    peer_game,
    peer_start,
)
from benchmarks.resume import resumed
from cardak.bots.players import choose
from cardak.engine.gin.moves import Discard, Knock, Move, read_move
from cardak.engine.gin.view import GinView
from cardak.session.match import Match, Player
from cardak.session.report import interval

OURS, PEER = 0, 1

_STEP_OF = {action: step for step, action in STEPS.items()}


@cache
def simple_bot(seat: int) -> Any:
    import pyspiel

    return pyspiel.make_simple_gin_rummy_bot(peer_game().get_parameters(), seat)


def peer_move(state: Any, view: GinView, notes: Counter[str]) -> Move:
    """The simple bot's move. Where it wants to throw back the card just taken, its next best."""
    bot = simple_bot(view.seat)
    # All that it remembers is a knock under way, which our engine plays out for it.
    bot.restart()
    action = bot.step(state)
    if action in _STEP_OF:
        return _STEP_OF[action]
    if action == KNOCK and view.knocks():
        return view.knocks()[0]
    if action != KNOCK and OUR_CARD[action] != view.table.taken:
        return Discard(OUR_CARD[action])
    notes["moves of the peer that our rules refuse"] += 1
    free = [card for card in view.hand[::-1] if card != view.table.taken]
    return Discard(min(free, key=lambda card: view.best(card).deadwood))


def played_hand(match: Match, level: str, notes: Counter[str]) -> Match:
    state = peer_start(match.round.deal)
    while not match.deal_over:
        player = match.to_move[0]
        view = match.view(player)
        if player == PEER:
            move = peer_move(state, view, notes)
        else:
            move = read_move(choose("gin", level, view, match.standings, match.bot_seed(player)))
        if not isinstance(move, Knock):
            peer_follow(state, match.round.deal, move)
        match = match.play(player, str(move))
    notes["hands"] += 1
    notes["void hands"] += match.round.deal.result.void
    return match


def won(level: str, seed: str, first: int, notes: Counter[str]) -> bool:
    players = [Player("ours", level), Player("peer")]
    match = Match.start("gin", players, {**MATCHING, "target": 100}, seed, first)
    while not (match := played_hand(match, level, notes)).over:
        match = match.next_deal()
    return match.totals[OURS] < match.totals[PEER]


def both_seats(level: str, seed: int, row: int) -> tuple[float, Counter[str]]:
    notes: Counter[str] = Counter()
    return sum(won(level, f"{seed}/{row}", first, notes) for first in (OURS, PEER)) / 2, notes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--resume", type=Path, metavar="FOLDER", help="keeps the results so far")
    args = parser.parse_args()
    if find_spec("pyspiel") is None:
        print("Gin against the simple bot: skipped, as open_spiel is not installed")
        return
    path = args.resume and args.resume / f"simple-bot-{args.level}-{args.seed}.jsonl"
    rows = resumed(path, max(2, args.games // 2), partial(both_seats, args.level, args.seed))
    pairs = [share for share, _ in rows]
    notes = sum((Counter(counts) for _, counts in rows), Counter())
    share, margin = interval(pairs)
    print(f"{args.level} wins {share:.1%} ± {margin:.1%} of {2 * len(pairs)} games")
    for note, times in notes.items():
        print(f"{times:>7}  {note}")


if __name__ == "__main__":
    main()
