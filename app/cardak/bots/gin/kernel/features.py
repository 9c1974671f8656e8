"""What the Master's network is told of a position, all of it from what one seat can see.

The weights belong to this list, so any change needs new training.
"""

from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import (
    EARLIER,
    KNOWN,
    LAST,
    LEFT,
    LIMIT,
    NEW_STOCKS,
    NO_NEW_STOCK,
    PASSED,
    PILE,
    PILED,
    SEATS,
    THROWN,
    TIE_UNDERCUTS,
    TURNS_PLAYED,
    seat_at,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    EVERY_LANE,
    alike,
    beside,
    count,
    height,
    near,
    numbers_of,
    outs,
    place_of,
    run_starts,
    top_piece,
    twice,
    waiting,
)
from cardak.bots.search.kernel.net import clear_own, clear_shared, prime
from cardak.engine.gin.pieces import COURT_VALUE

#: The outputs: the lead after a discard, after a knock, and after the draw about to be made.
PLAY_ON, KNOCK, BEFORE_DRAW = 0, 1, 2
#: The points that an output of 1 stands for.
SCALE = 20

_A_RIVAL = 8
SHARED = 40 + 3 * _A_RIVAL
_DEADWOOD, _CHANCES, _NEXT_DRAW, _FEEDING = SHARED, SHARED + 46, SHARED + 72, SHARED + 84
INPUTS = _FEEDING + 32


@kernel
def up_to(value: int) -> int:
    """The cards that count no more than this."""
    return ALL if value >= COURT_VALUE else ((1 << max(value, 0)) - 1) * EVERY_LANE


@kernel
def look_around(net: Floats, state: Ints, seat: int, unseen: int) -> None:
    """What all moves of a turn share: the rules, how late it is, and how the others seem."""
    clear_shared(net)
    rounds, size = state[TURNS_PLAYED] // state[SEATS], count(unseen) + 1
    net[state[LIMIT]] = 1
    net[11 + (rounds if rounds < 8 else min(4 + rounds // 2, 13))] = 1
    net[25], net[26], net[27] = state[SEATS] == 4, state[LIMIT] / 10, state[TIE_UNDERCUTS]
    net[28], net[29], net[30] = min(rounds, 15) / 8, state[LEFT] / 20, state[NEW_STOCKS] > 0
    if state[NO_NEW_STOCK] or state[NEW_STOCKS] == 3:
        net[31], net[32] = max(14 - state[LEFT], 0) / 6, state[LEFT] < 3 + state[SEATS]
    net[33], net[34] = count(unseen & up_to(3)) / size * 4, count(unseen & ~up_to(9)) / size * 3
    net[35], net[36] = count(run_starts(unseen)) / size * 2, count(twice(unseen) & unseen) / size
    net[37] = count(unseen & up_to(state[LIMIT])) / size * 2
    net[38], net[39] = count(unseen & up_to(1)) / 2, max(8 - state[LEFT], 0) / 4
    for step in range(1, state[SEATS]):
        other = seat_at(state, seat + step)
        at = 40 + (2 if 1 < step == state[SEATS] - 1 else step - 1) * _A_RIVAL
        known, thrown = state[other + KNOWN], state[other + THROWN]
        net[at], net[at + 1], net[at + 2] = count(known) / 2, count(known) > 1, points(known) / 15
        net[at + 3] = top_value(state[other + LAST]) / 8
        net[at + 4] = top_value(state[other + EARLIER]) / 8
        net[at + 5], net[at + 6] = count(thrown & up_to(4)) / 2, count(thrown & up_to(7)) / 3
        net[at + 7] = count(alike(known)) / 8
    prime(net)


@kernel
def _deadwood(net: Floats, limit: int, loose: int) -> None:
    """The deadwood, and what would be left of it without its one, two or three highest cards."""
    deadwood = points(loose)
    net[_DEADWOOD], net[_DEADWOOD + 1] = deadwood / 25, deadwood <= limit
    net[_DEADWOOD + 2 + min(count(loose), 7)] = 1
    if deadwood <= COURT_VALUE:
        net[_DEADWOOD + 10 + deadwood] = 1
    rest = loose
    while rest:
        net[_DEADWOOD + 21 + place_of(rest) % 16] += 1
        rest &= rest - 1
    for at in range(_DEADWOOD + 37, _DEADWOOD + 46, 3):
        top = top_value(loose)
        loose, deadwood = loose ^ top_piece(loose), deadwood - top
        net[at], net[at + 1] = top / 8, min(max(deadwood - limit, 0), 10) / 6
        net[at + 2] = min(max(limit + 1 - deadwood, 0), 6) / 4


@kernel
def _chances(net: Floats, state: Ints, seat: int, hand: int, loose: int, live: int) -> None:
    """The melds that are one card away or two, and where those cards are likely to be."""
    known = 0
    for step in range(1, state[SEATS]):
        known |= state[seat_at(state, seat + step) + KNOWN]
    feeder = seat_at(state, seat + state[SEATS] - 1)
    refused = state[feeder + THROWN] | state[feeder + PASSED]
    melded, coveted = hand ^ loose, alike(known) | beside(known)
    making, lengthening = outs(loose) & live, outs(melded) & live
    wanted, hopeful = making | lengthening, waiting(loose, live)
    idle, at = loose ^ hopeful, _CHANCES
    net[at], net[at + 1], net[at + 2] = (
        count(making) / 4,
        points(making) / 25,
        count(lengthening) / 3,
    )
    net[at + 3], net[at + 4] = count(wanted & coveted) / 2, count(wanted & alike(state[PILED])) / 3
    net[at + 5], net[at + 6] = (
        count(wanted & alike(refused)) / 3,
        count(wanted & beside(refused)) / 3,
    )
    net[at + 7], net[at + 8], net[at + 9] = (
        count(hopeful) / 4,
        points(hopeful) / 25,
        count(idle) / 3,
    )
    net[at + 10] = top_value(idle) / 8
    net[at + 11] = count(run_starts(loose | live) & ~run_starts(live)) / 6
    net[at + 12], net[at + 13] = count(idle & outs(live)) / 3, count(alike(idle) & live) / 6
    net[at + 14] = count(beside(lengthening) & live) / 3
    net[at + 15] = count(beside(melded) & live) / 3
    net[at + 16], net[at + 17] = points(loose & coveted) / 10, points(loose & outs(known)) / 10
    net[at + 18] = points(outs(melded) & known) / 10
    net[at + 19] = count(wanted & ~up_to(7)) / 3
    net[at + 20] = count(wanted & up_to(3)) / 3
    # What the others have seen this seat take, they will not feed it.
    shown = state[seat_at(state, seat) + KNOWN] & hand
    net[at + 21], net[at + 22] = (
        count(shown) / 2,
        count(wanted & (alike(shown) | beside(shown))) / 2,
    )
    net[at + 23] = count(wanted & alike(state[seat_at(state, seat) + THROWN])) / 2
    net[at + 24] = count(wanted & twice(state[PILE] | hand) & alike(state[PILE])) / 2
    net[at + 25] = count(beside(idle) & live) / 6


@kernel
def _next_draw(net: Floats, limit: int, hand: int, loose: int, live: int) -> None:
    """Over every card that may come next: the deadwood that it saves, a knock, and gin."""
    deadwood, top, melding = points(loose), top_value(loose), outs(hand) & live
    saved = knocks = nearly = gins = shed = margins = single = 0
    rest = melding
    while rest:
        left = loose_cards(hand | rest & -rest)
        rest &= rest - 1
        after = points(left) - top_value(left)
        saved += max(deadwood - after, 0)
        knocks += after <= limit
        margins += max(limit + 1 - after, 0)
        nearly += count(left) <= 3
        single += count(left) <= 2
        gins += after == 0
        shed += max(count(loose) + 1 - count(left), 0)
    plain, share, at = live ^ melding, 1 / max(count(live), 1), _NEXT_DRAW
    lower, within = plain & up_to(top), plain & up_to(limit - deadwood + top)
    net[at], net[at + 1] = saved * share / 3, (count(lower) * top - points(lower)) * share / 3
    net[at + 2], net[at + 3] = knocks * share * 6, count(within) * share * 4
    net[at + 4], net[at + 5], net[at + 6] = gins * share * 10, nearly * share * 6, shed * share * 2
    net[at + 7], net[at + 8], net[at + 9] = gins > 0, margins * share * 2, single * share * 8
    net[at + 10], net[at + 11] = min(gins, 4) / 2, min(knocks, 4) / 2


@kernel
def _feeding(net: Floats, state: Ints, seat: int, card: int, unseen: int) -> None:
    """The melds that the next seat might make with the discard."""
    following, at = seat_at(state, seat + 1), _FEEDING
    known, thrown = state[following + KNOWN], state[following + THROWN]
    refused, rank = thrown | state[following + PASSED], alike(card)
    through, kept = card | card >> 1 | card >> 2, unseen & ~(alike(refused) | beside(refused))
    for place, partners in enumerate((unseen, unseen | known, kept | known)):
        net[at + place] = count(run_starts(partners | card) & through) / 2
    twins, spurned = count(rank & unseen), rank & refused != 0
    net[at + 3], net[at + 4], net[at + 5] = twins >= 2, twins == 3, twins >= 2 and not spurned
    net[at + 6], net[at + 7] = spurned, count(rank & known) * (twins > 0)
    net[at + 8], net[at + 9] = count(beside(card) & known), count(near(card) & known)
    net[at + 10], net[at + 11] = card & outs(known) != 0, count(beside(card) & refused)
    net[at + 12], net[at + 13] = count(near(card) & thrown), rank & thrown != 0
    net[at + 14] = (rank | beside(card)) & state[following + LAST] != 0
    net[at + 15] = max(top_value(state[following + LAST]) - top_value(card), 0) / 5
    net[at + 16] = count(
        run_starts(unseen | known | card) & through & (known | known >> 1 | known >> 2)
    )
    net[at + 17] = count(beside(card) & unseen) / 2
    net[at + 18] = card & state[PILED] != 0
    net[at + 18 + height(numbers_of(card))] = 1


@kernel
def describe(
    net: Floats, state: Ints, seat: int, hand: int, loose: int, card: int, unseen: int
) -> None:
    """The inputs for a hand of the dealt size, its loose cards, and the card given up, or 0."""
    clear_own(net)
    # A new stock is made of the pile: the other cards stayed in hands through a whole stock.
    live = unseen & state[PILED] if state[NEW_STOCKS] else unseen
    _deadwood(net, state[LIMIT], loose)
    _chances(net, state, seat, hand, loose, live)
    _next_draw(net, state[LIMIT], hand, loose, live)
    if card:
        _feeding(net, state, seat, card, unseen)
