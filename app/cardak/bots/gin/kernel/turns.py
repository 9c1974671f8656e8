"""The rollout policy of Gin: plays a turn greedily by the network's values."""

from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel.features import (
    BEFORE_DRAW,
    BY_GIN,
    BY_UNDERCUT,
    KNOCK,
    PLAY_ON,
    SCALE,
    encode_move,
    encode_shared,
)
from cardak.bots.gin.kernel.melds import loose_cards, points
from cardak.bots.gin.kernel.state import (
    copy_state,
    decline,
    discard,
    knock,
    seat_at,
    take,
    unseen_by,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import adjacent, count, outs, same_rank
from cardak.bots.search.kernel.net import OUTPUTS, forward
from cardak.bots.search.kernel.rng import rand_noise
from cardak.engine.gin.pieces import COURT_VALUE
from cardak.engine.gin.rules import GIN_BONUS, UNDERCUT_BONUS

#: Less than any position is worth.
NO_MOVE = -1e6
#: Scratch: the chosen card and whether to knock with it, and then a state.
CHOSEN, KNOCKS, TRIAL = 0, 1, 2
# Until so many rounds have been played, a take need not lower the deadwood. Later it must, so that
# takes cannot go round for ever.
_FREE_ROUNDS = 12


@kernel
def evaluate(net: Floats, state: Ints, seat: int, hand: int, card: int, unseen: int) -> None:
    """Runs the network on a hand of the dealt size, after `encode_shared`."""
    encode_move(net, state, seat, hand, loose_cards(hand), card, unseen)
    forward(net)


@kernel
def output_value(net: Floats, state: Ints, output: int) -> float:
    """Gives an output in points, reweighted from the default bonuses to the table's."""
    said = net[OUTPUTS + output :]
    more = said[BY_GIN] * (state[k.GIN_BONUS] - GIN_BONUS)
    more += said[BY_UNDERCUT] * (state[k.UNDERCUT_BONUS] - UNDERCUT_BONUS)
    return float((said[0] * SCALE + more) * state[k.FACTOR])


@kernel
def before_draw(net: Floats, state: Ints, seat: int) -> float:
    unseen = unseen_by(state, seat)
    encode_shared(net, state, seat, unseen)
    evaluate(net, state, seat, state[seat_at(state, seat) + k.HAND], 0, unseen)
    return output_value(net, state, BEFORE_DRAW)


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
    net: Floats, state: Ints, work: Ints, eager: bool, rng: Ints, noise: float
) -> float:
    """Picks the best discard or knock and gives its value. Gin is forced; if `eager`, any knock."""
    seat = state[k.TURN]
    hand, unseen = state[seat_at(state, seat) + k.HAND], unseen_by(state, seat)
    cards, whole = hand ^ state[k.TAKEN], count(loose_cards(hand))
    least, best = least_after(hand, cards), NO_MOVE
    encode_shared(net, state, seat, unseen)
    while cards:
        card = cards & -cards
        cards ^= card
        loose = loose_cards(hand ^ card)
        deadwood = points(loose)
        # Only a hand near its end may be stuck, and do well to break up a meld.
        breaks = count(loose) > whole + (least <= COURT_VALUE and whole <= 3) * 2
        if deadwood > least and (breaks or least == 0):
            continue
        encode_move(net, state, seat, hand ^ card, loose, card, unseen)
        forward(net)
        may_knock = deadwood == least <= state[k.LIMIT]
        must_knock = least <= state[k.LIMIT] and (eager or least == 0)
        for output in range(KNOCK if must_knock else PLAY_ON, KNOCK + may_knock):
            worth = output_value(net, state, output) + rand_noise(rng, noise)
            if worth > best:
                best, work[CHOSEN], work[KNOCKS] = worth, card, output
    if state[k.BIG_GIN] and not whole:
        work[CHOSEN], work[KNOCKS] = 0, KNOCK
    return best


@kernel
def worth_taking(state: Ints) -> bool:
    """Whether the top card does enough for the hand to be weighed against a draw."""
    hand = state[seat_at(state, state[k.TURN]) + k.HAND]
    loose, with_it = loose_cards(hand), hand | state[k.TOP]
    after = least_after(with_it, hand)
    if state[k.TURNS_PLAYED] < _FREE_ROUNDS * state[k.SEATS] and after >= points(loose):
        return bool(
            outs(hand) & state[k.TOP]
            or (count(loose) <= 3 and (same_rank(loose) | adjacent(loose)) & state[k.TOP])
        )
    return bool(after < points(loose) or (state[k.BIG_GIN] and not loose_cards(with_it)))


@kernel
def end_turn(state: Ints, work: Ints, rng: Ints) -> None:
    if work[KNOCKS]:
        knock(state, work[CHOSEN])
    else:
        discard(state, work[CHOSEN], rng)


@kernel
def pick_up(net: Floats, state: Ints, work: Ints, eager: bool, rng: Ints, noise: float) -> float:
    """Takes or declines, and picks the turn's end. Gives its value, or `NO_MOVE` for a pass."""
    if state[k.PHASE] < k.DISCARD:
        if state[k.PHASE] != k.MUST_DRAW and worth_taking(state):
            trial = work[TRIAL:]
            copy_state(trial, state)
            take(trial)
            worth = best_discard(net, trial, work, eager, rng, noise)
            if worth > before_draw(net, state, state[k.TURN]) + rand_noise(rng, 1.5 * noise):
                take(state)
                return worth
        decline(state)
    return (
        best_discard(net, state, work, eager, rng, noise)
        if state[k.PHASE] == k.DISCARD
        else NO_MOVE
    )


@kernel
def play_turn(net: Floats, state: Ints, work: Ints, eager: bool, rng: Ints) -> float:
    """Plays a whole turn, and gives the lead that its seat then expects."""
    worth = pick_up(net, state, work, eager, rng, 0.0)
    if state[k.PHASE] == k.DISCARD:
        end_turn(state, work, rng)
    return worth
