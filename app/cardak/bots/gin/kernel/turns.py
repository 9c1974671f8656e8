"""A whole turn by the network."""

from cardak.bots.gin.kernel.features import (
    BEFORE_DRAW,
    KNOCK,
    PLAY_ON,
    SCALE,
    describe,
    look_around,
)
from cardak.bots.gin.kernel.melds import loose_cards, points
from cardak.bots.gin.kernel.state import (
    BIG_GIN,
    DISCARD,
    FACTOR,
    HAND,
    LIMIT,
    MUST_DRAW,
    PHASE,
    SEATS,
    TAKEN,
    TOP,
    TURN,
    TURNS_PLAYED,
    copy_state,
    decline,
    discard,
    knock,
    seat_at,
    take,
    unseen_by,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.dice import wobble
from cardak.bots.search.kernel.masks import alike, beside, count, outs
from cardak.bots.search.kernel.net import OUTPUTS, think
from cardak.engine.gin.pieces import COURT_VALUE

#: Less than any position is worth.
NO_MOVE = -1e6
#: Scratch: the chosen card and whether to knock with it, and then a state.
CHOSEN, KNOCKS, TRIAL = 0, 1, 2
# Until so many rounds have been played, a take need not lower the deadwood. Later it must, so that
# takes cannot go round for ever.
_FREE_ROUNDS = 12


@kernel
def judge(net: Floats, state: Ints, seat: int, hand: int, card: int, unseen: int) -> None:
    """Has the network judge a hand of the dealt size, after `look_around`."""
    describe(net, state, seat, hand, loose_cards(hand), card, unseen)
    think(net)


@kernel
def said(net: Floats, state: Ints, output: int) -> float:
    return float(net[OUTPUTS + output] * SCALE * state[FACTOR])


@kernel
def before_draw(net: Floats, state: Ints, seat: int) -> float:
    unseen = unseen_by(state, seat)
    look_around(net, state, seat, unseen)
    judge(net, state, seat, state[seat_at(state, seat) + HAND], 0, unseen)
    return said(net, state, BEFORE_DRAW)


@kernel
def least_after(hand: int, cards: int) -> int:
    """The least deadwood after giving up one of these cards."""
    least = 1000
    while cards:
        least = min(least, points(loose_cards(hand ^ cards & -cards)))
        cards &= cards - 1
    return least


@kernel
def best_discard(
    net: Floats, state: Ints, work: Ints, eager: bool, dice: Ints, noise: float
) -> float:
    """The worth of the best discard or knock. Gin is never passed up, nor any knock if `eager`."""
    seat = state[TURN]
    hand, unseen = state[seat_at(state, seat) + HAND], unseen_by(state, seat)
    cards, whole = hand ^ state[TAKEN], count(loose_cards(hand))
    least, best = least_after(hand, cards), NO_MOVE
    look_around(net, state, seat, unseen)
    while cards:
        card = cards & -cards
        cards ^= card
        loose = loose_cards(hand ^ card)
        deadwood = points(loose)
        # Only a hand near its end may be stuck, and do well to break up a meld.
        breaks = count(loose) > whole + (least <= COURT_VALUE and whole <= 3) * 2
        if deadwood > least and (breaks or least == 0):
            continue
        describe(net, state, seat, hand ^ card, loose, card, unseen)
        think(net)
        may_knock = deadwood == least <= state[LIMIT]
        must_knock = least <= state[LIMIT] and (eager or least == 0)
        for output in range(KNOCK if must_knock else PLAY_ON, KNOCK + may_knock):
            worth = said(net, state, output) + wobble(dice, noise)
            if worth > best:
                best, work[CHOSEN], work[KNOCKS] = worth, card, output
    if state[BIG_GIN] and not whole:
        work[CHOSEN], work[KNOCKS] = 0, KNOCK
    return best


@kernel
def worth_taking(state: Ints) -> bool:
    """Whether the top card does enough for the hand to be weighed against a draw."""
    hand = state[seat_at(state, state[TURN]) + HAND]
    loose, with_it = loose_cards(hand), hand | state[TOP]
    after = least_after(with_it, hand)
    if state[TURNS_PLAYED] < _FREE_ROUNDS * state[SEATS] and after >= points(loose):
        return bool(
            outs(hand) & state[TOP]
            or (count(loose) <= 3 and (alike(loose) | beside(loose)) & state[TOP])
        )
    return bool(after < points(loose) or (state[BIG_GIN] and not loose_cards(with_it)))


@kernel
def end_turn(state: Ints, work: Ints, dice: Ints) -> None:
    if work[KNOCKS]:
        knock(state, work[CHOSEN])
    else:
        discard(state, work[CHOSEN], dice)


@kernel
def pick_up(net: Floats, state: Ints, work: Ints, eager: bool, dice: Ints, noise: float) -> float:
    """Takes or declines, and chooses how the turn ends. A pass is worth `NO_MOVE`."""
    if state[PHASE] < DISCARD:
        if state[PHASE] != MUST_DRAW and worth_taking(state):
            trial = work[TRIAL:]
            copy_state(trial, state)
            take(trial)
            worth = best_discard(net, trial, work, eager, dice, noise)
            if worth > before_draw(net, state, state[TURN]) + wobble(dice, 1.5 * noise):
                take(state)
                return worth
        decline(state)
    return (
        best_discard(net, state, work, eager, dice, noise) if state[PHASE] == DISCARD else NO_MOVE
    )


@kernel
def play_turn(net: Floats, state: Ints, work: Ints, eager: bool, dice: Ints) -> float:
    """Plays a whole turn, and gives the lead that its seat then expects."""
    worth = pick_up(net, state, work, eager, dice, 0.0)
    if state[PHASE] == DISCARD:
        end_turn(state, work, dice)
    return worth
