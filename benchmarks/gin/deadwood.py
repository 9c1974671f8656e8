"""Least deadwood of 100,000 distinct hands, beside peers: `python -m benchmarks.gin.deadwood`.

Each side starts from its own form of ten cards, made beforehand: ours from a tuple of cards, so
making the mask is timed. Each is called from Python, a hand a call, and remembers nothing.
"""

import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec

import numpy as np

from benchmarks.gin.peer import PEER_CARD, peer_utils
from cardak.bots.gin.kernel.melds import loose_cards, points
from cardak.engine.cards import DECK
from cardak.engine.gin import solver
from cardak.engine.gin.pieces import Hand, mask_of

HANDS = 100_000
#: The least time of so many runs counts, as other work on the machine only ever adds to it.
RUNS = 3
OPEN_SPIEL = "OpenSpiel min_deadwood"

Work = Callable[[], Sequence[int]]


def distinct_hands() -> list[Hand]:
    rng, hands = random.Random(2026), {}
    while len(hands) < HANDS:
        hand = tuple(rng.sample(DECK, 10))
        hands[mask_of(hand)] = hand
    return list(hands.values())


def entrants(hands: list[Hand]) -> Iterator[tuple[str, Work]]:
    yield "The bots' kernel", lambda: [points(loose_cards(mask_of(hand))) for hand in hands]
    yield "The engine", lambda: [solver.least_deadwood(mask_of(hand)) for hand in hands]
    if find_spec("pyspiel"):
        lists, least = [[PEER_CARD[c] for c in hand] for hand in hands], peer_utils().min_deadwood
        yield OPEN_SPIEL, lambda: [least(hand) for hand in lists]
    if find_spec("rlcard"):
        yield "RLCard", _rlcard(hands)


def _rlcard(hands: list[Hand]) -> Work:
    from rlcard.games.gin_rummy.utils import melding, utils

    cards = {card: utils.card_from_text(str(card).upper()) for card in DECK}
    lists = [[cards[card] for card in hand] for hand in hands]

    def least(hand: list[object]) -> int:
        best = melding.get_best_meld_clusters(hand)
        return utils.get_deadwood_count(hand, best[0] if best else [])

    return lambda: [least(hand) for hand in lists]


def timed(work: Work) -> tuple[float, Sequence[int]]:
    """Microseconds a hand, and the answers."""
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        answers = work()
        seconds.append(time.perf_counter() - start)
    return min(seconds) / HANDS * 1e6, answers


def main() -> None:
    found = {name: timed(work) for name, work in entrants(distinct_hands())}
    ours, answers = next(iter(found.values()))
    print(f"Least deadwood of {HANDS:,} hands")
    print(f"{'':<24}{'µs a hand':>10}{'Ratio':>8}{'Other answers':>15}")
    for name, (micros, given) in found.items():
        wrong = np.count_nonzero(np.not_equal(given, answers))
        print(f"{name:<24}{micros:>10.2f}{micros / ours:>8.1f}{wrong:>15}")
    if OPEN_SPIEL not in found:
        print("No comparison, as open_spiel is not installed")
    elif found[OPEN_SPIEL][0] <= ours:
        sys.exit(1)


if __name__ == "__main__":
    main()
