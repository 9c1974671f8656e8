"""Deals the unseen cards out in keeping with what each seat has done, and plays on from there.

A chain of swaps between the hidden hands and the stock, by Metropolis's rule, makes each hand as
common as it is likely. How likely is a weighted sum of its `traits`, fitted to real hands.
"""

from cardak.bots.gin.kernel.features import up_to
from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import (
    CARDS,
    DISCARD,
    EARLIER,
    HAND,
    KNOWN,
    LAST,
    LEFT,
    LIMIT,
    NEW_STOCKS,
    OVER,
    PASSED,
    PENALTY,
    PHASE,
    PILED,
    SEATS,
    SIZE,
    THROWN,
    TURN,
    TURNS_PLAYED,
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
from cardak.bots.search.kernel.dice import accepts, below, shuffle
from cardak.bots.search.kernel.masks import ALL, alike, beside, count, near, outs, waiting

TRAITS = 25
#: By the rounds played, and after a new stock.
CIRCUMSTANCES = 7
#: A world is the four hidden hands, dice for the new stocks, and the stock.
HIDDEN = 5 + 52
_PLAYED = TRIAL + SIZE
_DICE = _PLAYED + SIZE
WORK = _DICE + 1
#: How an option starts.
DECLINING, DISCARDING, KNOCKING = range(3)
_SWAPS_TO_SETTLE, _SWAPS_A_WORLD = 800, 80


@kernel
def circumstance(state: Ints) -> int:
    rounds = state[TURNS_PLAYED] // state[SEATS]
    return int(6 if state[NEW_STOCKS] else rounds // 2 if rounds < 8 else 4 + (rounds > 10))


@kernel
def traits(row: Floats, state: Ints, at: int, hand: int) -> None:
    known, thrown, last = state[at + KNOWN], state[at + THROWN], state[at + LAST]
    loose, passed = loose_cards(hand), state[at + PASSED] & ~thrown
    deadwood, hopeful = points(loose), waiting(loose, ALL)
    idle, higher = loose ^ hopeful, ~up_to(top_value(last))
    row[0], row[1], row[2] = deadwood / 10, count(loose), deadwood <= state[LIMIT]
    row[3], row[4], row[5] = deadwood == 0, min(deadwood, 15) / 5, count(loose) <= 3
    row[6], row[7], row[8] = count(loose & known), points(loose & known) / 10, count(hopeful)
    row[9], row[10] = count(idle & higher), count(hopeful & higher)
    row[11], row[12] = points(idle) / 10, count(loose & ~up_to(top_value(state[at + EARLIER])))
    row[13], row[14] = count(outs(loose) & passed), count(outs(hand ^ loose) & passed)
    row[15], row[16] = count(outs(hand) & thrown), outs(hand) & last != 0
    row[17], row[18] = count(hand & alike(thrown)), count(hand & beside(thrown))
    row[19], row[20] = count(hand & near(thrown)), count(hand & (alike(last) | beside(last)))
    row[21], row[22] = count(hand & ~known & state[PILED]), count(loose & up_to(2))
    row[23], row[24] = count(loose) * (state[LIMIT] < 3), deadwood / 10 * (state[LIMIT] < 3)


@kernel
def _likeness(beliefs: Floats, state: Ints, seat: int, hand: int) -> float:
    """The logarithm of how likely a hand is. `beliefs` starts with room for its traits."""
    at = seat_at(state, seat)
    if not state[at + LAST]:
        return 0.0
    traits(beliefs, state, at, hand)
    weights, total = beliefs[(1 + circumstance(state)) * TRAITS :], 0.0
    for trait in range(TRAITS):
        total += weights[trait] * beliefs[trait]
    return total


@kernel
def _stir(
    beliefs: Floats, state: Ints, hands: Ints, unseen: Ints, holders: Ints, dice: Ints, swaps: int
) -> None:
    """`holders` has the seat of each card that is in a hand. Those come first in `unseen`."""
    likeness = beliefs[(1 + CIRCUMSTANCES) * TRAITS :]
    for seat in holders:
        likeness[seat] = _likeness(beliefs, state, seat, hands[seat])
    for _ in range(swaps if len(holders) else 0):
        a, b = below(dice, len(holders)), below(dice, len(unseen))
        first, second, both = (
            holders[a],
            holders[b] if b < len(holders) else -1,
            unseen[a] | unseen[b],
        )
        if first == second:
            continue
        one = _likeness(beliefs, state, first, hands[first] ^ both)
        two = 0.0 if second < 0 else _likeness(beliefs, state, second, hands[second] ^ both)
        if accepts(dice, one - likeness[first] + (0.0 if second < 0 else two - likeness[second])):
            unseen[a], unseen[b] = unseen[b], unseen[a]
            hands[first] ^= both
            likeness[first] = one
            if second >= 0:
                hands[second] ^= both
                likeness[second] = two


@kernel
def imagine(
    beliefs: Floats, state: Ints, seat: int, size: int, work: Ints, dice: Ints, worlds: Ints
) -> None:
    """Fills `worlds`, while the other seats each hold `size` cards."""
    cards, hands, held = unseen_by(state, seat), work[:4], 0
    unseen, holders = work[4 : 4 + count(cards)], work[60:]
    for place in range(len(unseen)):
        unseen[place] = cards & -cards
        cards &= cards - 1
    shuffle(dice, unseen)
    for other in range(state[SEATS]):
        hands[other] = state[seat_at(state, other) + KNOWN]
        while other != seat and count(hands[other]) < size:
            hands[other] |= unseen[held]
            holders[held] = other
            held += 1
    for at in range(0, len(worlds), HIDDEN):
        swaps = _SWAPS_A_WORLD if at else _SWAPS_TO_SETTLE
        _stir(beliefs, state, hands, unseen, holders[:held], dice, swaps * (state[SEATS] // 2))
        shuffle(dice, unseen[held:])
        for other in range(state[SEATS]):
            worlds[at + other] = hands[other]
        worlds[at + 4] = dice[0] ^ 1 << 40
        for place in range(state[LEFT]):
            worlds[at + 5 + place] = unseen[held + place]


@kernel
def play_on(net: Floats, state: Ints, seat: int, work: Ints, dice: Ints, turns: int) -> float:
    """Plays a whole state on, and gives the seat's lead.

    That is the mean of what it expects after each of its next so many turns, the end standing for
    those that never come. With `turns` below 0 it goes on to the end all the same.
    """
    total, seen = 0.0, 0
    while state[PHASE] != OVER and (turns < 0 or seen < turns):
        own = state[TURN] == seat
        expected = play_turn(net, state, work, False, dice)
        if own and seen < abs(turns) and state[PHASE] != OVER and expected > NO_MOVE:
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
    """Plays an option on in each world. A row of `found` is the lead, and each seat's penalty.

    `sets` are the cards that a knock shows in sets.
    """
    state, seat, seats = work[_PLAYED:], start[TURN], start[SEATS]
    for number in range(len(worlds) // HIDDEN):
        world, row = worlds[number * HIDDEN :], found[number * (1 + seats) :]
        copy_state(state, start)
        for step in range(1, seats):
            state[seat_at(state, seat + step) + HAND] = world[(seat + step) % seats]
        for place in range(state[LEFT]):
            state[CARDS + place] = world[5 + place]
        dice = work[_DICE:]
        dice[0] = world[4]
        if how == DISCARDING:
            discard(state, card, dice)
        elif how == KNOCKING:
            knock_with(state, card, sets)
        else:
            decline(state)
            if state[PHASE] == DISCARD:
                play_turn(net, state, work, False, dice)
        row[0] = play_on(net, state, seat, work, dice, turns)
        for other in range(seats):
            row[1 + other] = state[seat_at(state, other) + PENALTY]
