"""Gin in step with OpenSpiel's `gin_rummy`: `python -m benchmarks.gin.peer [--hands N]`.

Both engines get the same cards and the same moves. Wherever they disagree, on what is legal or on
a result, the difference is counted under its cause. One with no known cause fails the run.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from typing import Any

from cardak.bots.players import choose
from cardak.engine import chance
from cardak.engine.cards import DECK, NAMES, Card
from cardak.engine.core import Standings
from cardak.engine.gin.deal import SHUFFLES, GinDeal
from cardak.engine.gin.melds import Meld
from cardak.engine.gin.moves import Discard, Knock, Move, Step, read_move
from cardak.engine.gin.pieces import mask_of, number, value
from cardak.engine.gin.rules import Rules
from cardak.engine.gin.solver import least_deadwood
from cardak.engine.gin.table import Phase
from cardak.engine.gin.view import GinView

#: The house rules under which our game is the peer's.
MATCHING = {"first_card_offered": True, "no_new_stock": True}
STEPS = {Step.TAKE: 52, Step.DRAW: 53, Step.PASS: 54}
KNOCK, FIRST_MELD = 55, 56
#: The peer has no longer run: it lays one as two.
LONGEST_MELD = 5
UNEXPLAINED = "UNEXPLAINED"

PEER_CARD = {card: "scdh".index(str(card)[1]) * 13 + number(card) - 1 for card in DECK}
OUR_CARD = {action: card for card, action in PEER_CARD.items()}


@cache
def peer_game() -> Any:
    import pyspiel

    return pyspiel.load_game("gin_rummy(oklahoma=true)")


@cache
def peer_utils() -> Any:
    import pyspiel

    return pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def peer_start(deal: GinDeal) -> Any:
    """The peer's state with the same hands and the same upcard."""
    state = peer_game().new_initial_state()
    for card in (*deal.hands[0], *deal.hands[1], deal.table.upcard):
        state.apply_action(PEER_CARD[card])
    return state


def peer_follow(state: Any, deal: GinDeal, move: Step | Discard) -> None:
    """Makes the move that `deal` is about to make."""
    state.apply_action(PEER_CARD[move.card] if isinstance(move, Discard) else STEPS[move])
    if move is Step.DRAW:
        state.apply_action(PEER_CARD[deal.stock[0]])


def _meld_actions(melds: Iterable[Meld]) -> Iterator[int]:
    for meld in melds:
        if len(meld) > LONGEST_MELD:
            yield from _meld_actions([meld[:3], meld[3:]])
        else:
            yield FIRST_MELD + peer_utils().meld_to_int([PEER_CARD[card] for card in meld])


class Comparison:
    def __init__(self) -> None:
        self.checks: Counter[str] = Counter()
        self.differences: Counter[str] = Counter()
        self.examples: dict[str, str] = {}

    def differ(self, cause: str, view: GinView) -> None:
        self.differences[cause] += 1
        self.examples.setdefault(cause, f"{view.hand}, limit {view.table.limit}")

    def hand(self, seed: str) -> None:
        shuffles = [chance.shuffled(NAMES, seed, count) for count in range(SHUFFLES)]
        deal, rng = GinDeal.dealt(Rules(**MATCHING), 2, shuffles), random.Random(seed)
        state = peer_start(deal)
        while deal.to_move:
            view = deal.view(deal.table.turn)
            self.legal_moves(state, view)
            move = _varied_move(view, rng)
            after = deal.play(view.seat, str(move))
            if isinstance(move, Knock):
                return self.showdown(state, view, move, after)
            peer_follow(state, deal, move)
            deal = after
        return self.wall(state, deal)

    def legal_moves(self, state: Any, view: GinView) -> None:
        self.checks["positions"] += 1
        theirs = set(state.legal_actions())
        ours = {action for step, action in STEPS.items() if not view.why_illegal(step)}
        ours |= {PEER_CARD[card] for card in view.hand if not view.why_illegal(Discard(card))}
        extra = theirs - ours - {KNOCK}
        if state.current_player() != view.seat or ours - theirs:
            self.differ(f"{UNEXPLAINED}: a move that the peer refuses", view)
        elif extra == {PEER_CARD.get(view.table.taken)}:
            self.differ("the peer lets the card just taken be discarded", view)
        elif extra:
            self.differ(f"{UNEXPLAINED}: a move that we refuse", view)
        if view.table.phase is Phase.DISCARD:
            self.legal_knocks(state, view)

    def legal_knocks(self, state: Any, view: GinView) -> None:
        ours, offered = {knock.card for knock in view.knocks()}, KNOCK in state.legal_actions()
        self.checks["positions with a legal knock"] += bool(ours)
        if ours and not offered:
            wrong = peer_utils().min_deadwood([PEER_CARD[card] for card in view.hand])
            known = wrong > min(_peer_deadwood(view, card) for card in view.hand)
            cause = "the peer misses a knock: its deadwood of 11 cards is above its own of 10"
            self.differ(cause if known else f"{UNEXPLAINED}: a knock that the peer refuses", view)
        elif offered:
            theirs = {OUR_CARD[action] for action in state.child(KNOCK).legal_actions()}
            if ours != theirs - {view.table.taken}:
                self.differ(f"{UNEXPLAINED}: other discards allow the knock", view)
            elif ours != theirs:
                self.differ("the peer lets the card just taken be the knock's discard", view)

    def showdown(self, state: Any, view: GinView, knock: Knock, end: GinDeal) -> None:
        """Plays our melds and lay-offs through the peer, which scores them."""
        if KNOCK not in state.legal_actions():
            self.checks["hands ended by a knock that the peer missed"] += 1
            return None
        own, other = end.showdown.hands[view.seat], end.showdown.hands[1 - view.seat]
        done = STEPS[Step.PASS]
        if not _played(state, [KNOCK, PEER_CARD[knock.card], *_meld_actions(own.melds), done]):
            return self.differ(f"{UNEXPLAINED}: melds that the peer refuses", view)
        if _least_defence(state) < other.deadwood:
            self.differ(f"{UNEXPLAINED}: the peer allows a better defence", view)
        for count, (card, meld) in enumerate(other.lay_offs):
            if not _played(state, [PEER_CARD[card]]):
                chained = sum(earlier.meld == meld for earlier in other.lay_offs[:count]) >= 2
                cause = "the peer refuses a third chained lay-off"
                return self.differ(cause if chained else f"{UNEXPLAINED}: a lay-off", view)
        legal = _played(state, [*[done] * bool(own.loose), *_meld_actions(other.melds), done])
        first, second = end.result.scores
        if legal and state.returns() == [second - first, first - second]:
            self.checks[f"equal results: {end.showdown.ending}"] += 1
        else:
            self.differ(f"{UNEXPLAINED}: another result", view)
        return None

    def wall(self, state: Any, deal: GinDeal) -> None:
        view = deal.view(1 - deal.table.turn)
        if KNOCK in state.legal_actions():
            self.differ("with two cards left the peer allows one last take and knock", view)
        if _played(state, [STEPS[Step.PASS]]) and state.is_terminal() and not any(state.returns()):
            self.checks["equal results: void"] += 1
        else:
            self.differ(f"{UNEXPLAINED}: the peer plays on", view)


def _played(state: Any, actions: Iterable[int]) -> bool:
    """Makes these moves for as long as the peer holds them legal."""
    for action in actions:
        if action not in state.legal_actions():
            return False
        state.apply_action(action)
    return True


def _peer_deadwood(view: GinView, discard: Card) -> int:
    return peer_utils().min_deadwood([PEER_CARD[card] for card in view.hand if card != discard])


def _least_defence(state: Any) -> int:
    """The least deadwood over all the lay-offs that the peer allows, by the peer's own count."""
    hand = state.hands()[state.current_player()]
    cards = [] if state.finished_layoffs() else [a for a in state.legal_actions() if a in hand]
    return min([peer_utils().min_deadwood(hand), *(_least_defence(state.child(a)) for a in cards)])


def _varied_move(view: GinView, rng: random.Random) -> Move:
    """Mostly Medium's move, but with any legal knock or none, so that all endings come up."""
    knocks = view.knocks()
    if knocks and rng.random() < 0.5:
        card = rng.choice([knocks[0], rng.choice(knocks)]).card
        return Knock(card, rng.choice(view.arrangements(card)).melds)
    if knocks:
        free = [card for card in view.hand if card != view.table.taken]
        hand = mask_of(view.hand)
        return Discard(min(free, key=lambda c: (least_deadwood(hand ^ mask_of([c])), -value(c))))
    return read_move(
        choose("gin", rng.choice(["easy", "medium"]), view, Standings(), rng.getrandbits(32))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    hands = parser.parse_args().hands
    if find_spec("pyspiel") is None:
        print("Gin in step: skipped, as open_spiel is not installed")
        return
    comparison = Comparison()
    for count in range(hands):
        comparison.hand(f"peer/{count}")
    print(f"{hands} hands in step with OpenSpiel")
    for check, times in sorted(comparison.checks.items()):
        print(f"{times:>7}  {check}")
    print("Differences")
    for cause, times in comparison.differences.most_common():
        print(f"{times:>7}  {cause}\n{'':>9}as with {comparison.examples[cause]}")
    if any(cause.startswith(UNEXPLAINED) for cause in comparison.differences):
        sys.exit(1)


if __name__ == "__main__":
    main()
