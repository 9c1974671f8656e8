"""Samples worlds (determinizations) of Gin that fit each seat's play, and runs rollouts in them.

A Metropolis chain swaps cards between the hidden hands and the stock. A hand's log-likelihood is
a weighted sum of its `hand_features`, fitted to real hands.
"""

from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel.features import up_to
from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import (
    copy_state,
    decline,
    discard,
    knock_with,
    lead,
    seat_at,
    unseen_by,
)
from cardak.bots.gin.kernel.turns import NO_MOVE, TRIAL, play_turn
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    adjacent,
    count,
    half_melds,
    outs,
    same_rank,
    two_apart,
)
from cardak.bots.search.kernel.rng import metropolis_accepts, rand_below, shuffle

HAND_FEATURES = 25
#: By the rounds played, and after a new stock.
BUCKETS = 7
#: A world is the four hidden hands, a random state for the new stocks, and the stock.
WORLD_SIZE = 5 + 52
PLAYED = TRIAL + k.SIZE
_RNG = PLAYED + k.SIZE
WORK = _RNG + 1
#: How a candidate starts.
DECLINING, DISCARDING, KNOCKING = range(3)
_SWAPS_TO_SETTLE, _SWAPS_A_WORLD = 800, 80


@kernel
def belief_bucket(state: Ints) -> int:
    rounds = state[k.TURNS_PLAYED] // state[k.SEATS]
    return int(6 if state[k.NEW_STOCKS] else rounds // 2 if rounds < 8 else 4 + (rounds > 10))


@kernel
def hand_features(row: Floats, state: Ints, at: int, hand: int) -> None:
    known, thrown, last = state[at + k.KNOWN], state[at + k.THROWN], state[at + k.LAST]
    loose, passed = loose_cards(hand), state[at + k.PASSED] & ~thrown
    deadwood, hopeful = points(loose), half_melds(loose, ALL)
    idle, higher = loose ^ hopeful, ~up_to(top_value(last))
    row[0], row[1], row[2] = deadwood / 10, count(loose), deadwood <= state[k.LIMIT]
    row[3], row[4], row[5] = deadwood == 0, min(deadwood, 15) / 5, count(loose) <= 3
    row[6], row[7], row[8] = count(loose & known), points(loose & known) / 10, count(hopeful)
    row[9], row[10] = count(idle & higher), count(hopeful & higher)
    row[11], row[12] = points(idle) / 10, count(loose & ~up_to(top_value(state[at + k.EARLIER])))
    row[13], row[14] = count(outs(loose) & passed), count(outs(hand ^ loose) & passed)
    row[15], row[16] = count(outs(hand) & thrown), outs(hand) & last != 0
    row[17], row[18] = count(hand & same_rank(thrown)), count(hand & adjacent(thrown))
    row[19] = count(hand & two_apart(thrown))
    row[20] = count(hand & (same_rank(last) | adjacent(last)))
    row[21], row[22] = count(hand & ~known & state[k.PILED]), count(loose & up_to(2))
    row[23], row[24] = count(loose) * (state[k.LIMIT] < 3), deadwood / 10 * (state[k.LIMIT] < 3)


@kernel
def _log_likelihood(beliefs: Floats, state: Ints, seat: int, hand: int) -> float:
    """Gives a hand's log-likelihood. `beliefs` starts with a scratch row for its features."""
    at = seat_at(state, seat)
    if not state[at + k.LAST]:
        return 0.0
    hand_features(beliefs, state, at, hand)
    weights, total = beliefs[(1 + belief_bucket(state)) * HAND_FEATURES :], 0.0
    for feature in range(HAND_FEATURES):
        total += weights[feature] * beliefs[feature]
    return total


@kernel
def _metropolis_swaps(
    beliefs: Floats, state: Ints, hands: Ints, unseen: Ints, holders: Ints, rng: Ints, swaps: int
) -> None:
    """Runs Metropolis swaps. `holders` has the seat of each held card; those lead `unseen`."""
    log_p = beliefs[(1 + BUCKETS) * HAND_FEATURES :]
    for seat in holders:
        log_p[seat] = _log_likelihood(beliefs, state, seat, hands[seat])
    for _ in range(swaps if len(holders) else 0):
        a, b = rand_below(rng, len(holders)), rand_below(rng, len(unseen))
        first = holders[a]
        second = holders[b] if b < len(holders) else -1
        both = unseen[a] | unseen[b]
        if first == second:
            continue
        one = _log_likelihood(beliefs, state, first, hands[first] ^ both)
        two = 0.0 if second < 0 else _log_likelihood(beliefs, state, second, hands[second] ^ both)
        if metropolis_accepts(
            rng, one - log_p[first] + (0.0 if second < 0 else two - log_p[second])
        ):
            unseen[a], unseen[b] = unseen[b], unseen[a]
            hands[first] ^= both
            log_p[first] = one
            if second >= 0:
                hands[second] ^= both
                log_p[second] = two


@kernel
def sample_worlds(
    beliefs: Floats, state: Ints, seat: int, size: int, work: Ints, rng: Ints, worlds: Ints
) -> None:
    """Fills `worlds` with sampled hands of `size` cards for the other seats, and stocks."""
    cards, hands, held = unseen_by(state, seat), work[:4], 0
    unseen, holders = work[4 : 4 + count(cards)], work[60:]
    for place in range(len(unseen)):
        unseen[place] = cards & -cards
        cards &= cards - 1
    shuffle(rng, unseen)
    for other in range(state[k.SEATS]):
        hands[other] = state[seat_at(state, other) + k.KNOWN]
        while other != seat and count(hands[other]) < size:
            hands[other] |= unseen[held]
            holders[held] = other
            held += 1
    for at in range(0, len(worlds), WORLD_SIZE):
        swaps = _SWAPS_A_WORLD if at else _SWAPS_TO_SETTLE
        _metropolis_swaps(
            beliefs, state, hands, unseen, holders[:held], rng, swaps * (state[k.SEATS] // 2)
        )
        shuffle(rng, unseen[held:])
        for other in range(state[k.SEATS]):
            worlds[at + other] = hands[other]
        worlds[at + 4] = rng[0] ^ 1 << 40
        for place in range(state[k.LEFT]):
            worlds[at + 5 + place] = unseen[held + place]


@kernel
def rollout(net: Floats, state: Ints, seat: int, work: Ints, rng: Ints, turns: int) -> float:
    """Rolls out one whole state, and gives the seat's lead.

    That is the mean of what it expects after each of its next so many turns, the end standing for
    those that never come. With `turns` below 0 it goes on to the end all the same.
    """
    total, seen = 0.0, 0
    while state[k.PHASE] != k.OVER and (turns < 0 or seen < turns):
        own = state[k.TURN] == seat
        expected = play_turn(net, state, work, False, rng)
        if own and seen < abs(turns) and state[k.PHASE] != k.OVER and expected > NO_MOVE:
            total, seen = total + expected, seen + 1
    return (total + (abs(turns) - seen) * lead(state, seat)) / abs(turns)


@kernel
def rollouts(
    net: Floats,
    start: Ints,
    how: int,
    card: int,
    sets: int,
    worlds: Ints,
    turns: int,
    work: Ints,
    found: Floats,
) -> None:
    """Rolls out a candidate in each world. A row of `found` is the lead and each penalty.

    `sets` are the cards that a knock shows in sets.
    """
    state, seat, seats = work[PLAYED:], start[k.TURN], start[k.SEATS]
    for number in range(len(worlds) // WORLD_SIZE):
        world, row = worlds[number * WORLD_SIZE :], found[number * (1 + seats) :]
        copy_state(state, start)
        for step in range(1, seats):
            state[seat_at(state, seat + step) + k.HAND] = world[(seat + step) % seats]
        for place in range(state[k.LEFT]):
            state[k.CARDS + place] = world[5 + place]
        rng = work[_RNG:]
        rng[0] = world[4]
        if how == DISCARDING:
            discard(state, card, rng)
        elif how == KNOCKING:
            knock_with(state, card, sets)
        else:
            decline(state)
            if state[k.PHASE] == k.DISCARD:
                play_turn(net, state, work, False, rng)
        row[0] = rollout(net, state, seat, work, rng, turns)
        for other in range(seats):
            row[1 + other] = state[seat_at(state, other) + k.PENALTY]
