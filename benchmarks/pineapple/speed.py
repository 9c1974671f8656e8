"""The Pineapple evaluator and Fantasy solver beside peers: `python -m benchmarks.pineapple.speed`.

Every side gets its input ready made and its tables built, and is timed in processor time.
"""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

import numpy as np

from cardak.engine.cards import DECK, NAMES
from cardak.engine.pineapple import batch
from cardak.engine.pineapple.boards import Box, Cards
from cardak.engine.pineapple.royalties import STANDARD
from cardak.engine.pineapple.rules import Rules
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.pineapple.solver import best_repeat, most_royalties

HANDS = 200_000
#: How many Fantasies of each size are timed.
FANTASIES = {14: 60, 17: 12}
REPEAT_DEALS = 10_000


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def peers(hands: list[list[int]]) -> Iterator[tuple[str, Callable[[], object]]]:
    if find_spec("eval7"):
        import eval7

        deck = [eval7.Card(name) for name in NAMES]
        for_eval7 = [[deck[card] for card in hand] for hand in hands]
        yield "eval7", lambda: [eval7.evaluate(hand) for hand in for_eval7]
    if find_spec("phevaluator"):
        from phevaluator import evaluate_cards

        yield "phevaluator", lambda: [evaluate_cards(*hand) for hand in hands]
    if find_spec("treys"):
        import treys

        numbers, evaluator = [treys.Card.new(name) for name in NAMES], treys.Evaluator()
        for_treys = [[numbers[card] for card in hand] for hand in hands]
        yield "treys", lambda: [evaluator.evaluate(hand, []) for hand in for_treys]


def evaluators(rng: random.Random) -> None:
    hands = [rng.sample(range(len(DECK)), Box.BOTTOM.size) for _ in range(HANDS)]
    work = partial(batch.strengths, np.array(hands))
    print(
        f"Building the tables takes {seconds(lambda: batch.strengths(np.array(hands[:1]))):.3f} s"
    )
    ours = min(seconds(work) for _ in range(3))
    print("Millions of five-card hands a second")
    print(f"  {'ours':<12}{HANDS / ours / 1e6:>7.1f}")
    for name, peer in peers(hands):
        theirs = min(seconds(peer) for _ in range(3))
        print(
            f"  {name:<12}{HANDS / theirs / 1e6:>7.1f}   ours is {theirs / ours:.0f} times as fast"
        )


def exhaustive(hand: Cards) -> int:
    """The most royalties, by trying each bottom with every middle and every top that is left."""
    cards, count = np.array(hand), len(hand)
    fives, threes = batch.subsets(count, 5), batch.subsets(count, 3)
    boxes, tops = batch.strengths(cards[fives]), batch.strengths(cards[threes])
    top_pay = batch.royalties_of(STANDARD, Box.TOP, tops)
    middle_pay, bottom_pay = (
        batch.royalties_of(STANDARD, b, boxes) for b in (Box.MIDDLE, Box.BOTTOM)
    )
    masks, top_masks = (1 << fives).sum(axis=1), (1 << threes).sum(axis=1)
    # Among the cards that a bottom leaves, the same middles and tops always go together.
    inner_fives, inner_threes = ((1 << batch.subsets(count - 5, n)).sum(axis=1) for n in (5, 3))
    middle_of, top_of = np.nonzero(inner_fives[:, None] & inner_threes == 0)
    best = 0
    for mask, bottom, pay in zip(masks, boxes, bottom_pay, strict=True):
        middle = np.flatnonzero(masks & mask == 0)[middle_of]
        top = np.flatnonzero(top_masks & mask == 0)[top_of]
        middles = boxes[middle]
        alive = (tops[top] <= middles) & (middles <= bottom)
        best = max(best, int(((top_pay[top] + middle_pay[middle] + pay) * alive).max()))
    return best


def fantasies(rng: random.Random) -> None:
    print("Exact Fantasy arrangement, ms a hand")
    for size, count in FANTASIES.items():
        hands = [tuple(rng.sample(DECK, size)) for _ in range(count)]
        ours = [Hand.of(most_royalties(hand, STANDARD), Rules()).royalty for hand in hands]
        times = [seconds(partial(most_royalties, hand, STANDARD)) * 1000 for hand in hands]
        start = time.process_time()
        agree = ours == [exhaustive(hand) for hand in hands]
        plain = (time.process_time() - start) * 1000
        print(
            f"  {size} cards: ours {sum(times) / count:.1f} (worst {max(times):.1f}), "
            f"exhaustive {plain / count:.0f}, {plain / sum(times):.0f} times as fast; "
            f"the {count} answers {'agree' if agree else 'DIFFER'}"
        )


def repeats(rng: random.Random) -> None:
    hands = (tuple(rng.sample(DECK, 14)) for _ in range(REPEAT_DEALS))
    share = sum(best_repeat(hand, STANDARD) is not None for hand in hands) / REPEAT_DEALS
    margin = 1.96 * (share * (1 - share) / REPEAT_DEALS) ** 0.5
    print(f"A classic repeat is possible in {share:.1%} ± {margin:.1%} of {REPEAT_DEALS} deals")


def main() -> None:
    for part in (evaluators, fantasies, repeats):
        part(random.Random(part.__name__))


if __name__ == "__main__":
    main()
