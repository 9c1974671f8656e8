"""The whole state of a hand of Gin as one array of integers, and the moves that change it."""

from cardak.bots.gin.kernel.melds import best_sets, least_defence, loose_cards, points
from cardak.bots.search.compiled import Ints, kernel
from cardak.bots.search.kernel.masks import ALL
from cardak.bots.search.kernel.rng import shuffle
from cardak.engine.gin.rules import (
    LAST_CARDS,
    MOST_NEW_STOCKS,
    MOST_TURNS,
)

#: What the rules and the upcard fix.
SEATS, LIMIT, FACTOR, TIE_UNDERCUTS, NO_NEW_STOCK, BIG_GIN = range(6)
GIN_BONUS, BIG_GIN_BONUS, UNDERCUT_BONUS = range(6, 9)
TURN, PHASE, TURNS_PLAYED, NEW_STOCKS, LEFT = range(9, 14)
OFFER, MUST_DRAW, DRAW, DISCARD, OVER = range(5)
#: The pile, its top card, every card that has lain on it, and the card taken in this turn.
PILE, TOP, PILED, TAKEN = range(14, 18)
#: The last turn: whether it took and whether it knocked, and the card that it gave up.
TOOK, KNOCKED, GIVEN = range(18, 21)

#: Where each seat's numbers start.
SEAT, SEAT_SIZE = 21, 7
#: Its cards, which alone are hidden; those that it took; those that it discarded, or left lying.
HAND, KNOWN, THROWN, PASSED = range(4)
#: Its last discard, the one before, and its penalty at the end.
LAST, EARLIER, PENALTY = range(4, 7)

#: The stock. The next card is the last of those left.
CARDS = SEAT + 4 * SEAT_SIZE
SIZE = CARDS + 52


@kernel
def seat_at(state: Ints, seat: int) -> int:
    return int(SEAT + (seat if seat < state[SEATS] else seat - state[SEATS]) * SEAT_SIZE)


@kernel
def copy_state(target: Ints, source: Ints) -> None:
    for place in range(CARDS + source[LEFT]):
        target[place] = source[place]


@kernel
def unseen_by(state: Ints, seat: int) -> int:
    seen = state[PILE] | state[seat_at(state, seat) + HAND]
    for other in range(state[SEATS]):
        seen |= state[seat_at(state, other) + KNOWN]
    return int(ALL & ~seen)


@kernel
def decline(state: Ints) -> None:
    """Leaves the top card: draws, or passes while the first card is on offer."""
    at = seat_at(state, state[TURN])
    state[at + PASSED] |= state[TOP]
    state[TOOK] = 0
    if state[PHASE] == OFFER:
        state[TURN] = (state[TURN] + 1) % state[SEATS]
        state[PHASE] = OFFER if state[TURN] else MUST_DRAW
    else:
        state[LEFT] -= 1
        state[at + HAND] |= state[CARDS + state[LEFT]]
        state[PHASE] = DISCARD


@kernel
def take(state: Ints) -> None:
    at, card = seat_at(state, state[TURN]), state[TOP]
    state[at + HAND] |= card
    state[at + KNOWN] |= card
    state[PILE] ^= card
    state[TOP], state[TAKEN], state[TOOK], state[PHASE] = 0, card, 1, DISCARD


@kernel
def discard(state: Ints, card: int, rng: Ints) -> None:
    at = seat_at(state, state[TURN])
    state[at + HAND] ^= card
    state[at + KNOWN] &= ~card
    state[at + THROWN] |= card
    state[at + EARLIER], state[at + LAST] = state[at + LAST], card
    state[PILED] |= card
    state[TOP], state[GIVEN], state[TAKEN] = card, card, 0
    state[TURNS_PLAYED] += 1
    short = state[LEFT] <= LAST_CARDS
    last_stock = state[NO_NEW_STOCK] or state[NEW_STOCKS] == MOST_NEW_STOCKS
    if (short and last_stock) or state[TURNS_PLAYED] >= MOST_TURNS:
        state[PHASE] = OVER
    else:
        state[TURN], state[PHASE] = (state[TURN] + 1) % state[SEATS], DRAW
        if short:
            while state[PILE]:
                state[CARDS + state[LEFT]] = state[PILE] & -state[PILE]
                state[PILE] &= state[PILE] - 1
                state[LEFT] += 1
            shuffle(rng, state[CARDS : CARDS + state[LEFT]])
            state[NEW_STOCKS] += 1
    state[PILE] |= card


@kernel
def knock_with(state: Ints, card: int, sets: int) -> None:
    """Ends the hand with melds of the least deadwood that have these cards in sets."""
    knocker = state[TURN]
    at = seat_at(state, knocker)
    state[at + HAND] ^= card
    state[at + KNOWN] &= ~card
    state[GIVEN], state[KNOCKED], state[TAKEN], state[PHASE] = card, 1, 0, OVER
    hand = state[at + HAND]
    own = least = state[at + PENALTY] = points(loose_cards(hand))
    undercut, bonus = False, state[GIN_BONUS if card else BIG_GIN_BONUS]
    for step in range(1, state[SEATS]):
        other = seat_at(state, knocker + step)
        held = state[other + HAND]
        deadwood = least_defence(held, hand, sets) if own else points(loose_cards(held))
        state[other + PENALTY] = deadwood + (0 if own else bonus)
        if own:
            undercut |= deadwood < own + state[TIE_UNDERCUTS]
            least = min(least, deadwood)
    state[at + PENALTY] += state[UNDERCUT_BONUS] * undercut
    for seat in range(state[SEATS]):
        other = seat_at(state, seat)
        state[other + PENALTY] = (state[other + PENALTY] - least) * state[FACTOR]


@kernel
def knock(state: Ints, card: int) -> None:
    """Ends the hand with the melds of the least deadwood. With no card it is Big Gin."""
    knock_with(state, card, best_sets(state[seat_at(state, state[TURN]) + HAND] ^ card))


@kernel
def lead(state: Ints, seat: int) -> float:
    """How much less a seat's penalty is at the end than the others' mean."""
    others = 0
    for step in range(1, state[SEATS]):
        others += state[seat_at(state, seat + step) + PENALTY]
    return float(others / (state[SEATS] - 1) - state[seat_at(state, seat) + PENALTY])
