"""The input features of the network in Gin, all from what one seat can see.

The weights belong to this list, so any change needs new training.
"""

from cardak.bots.gin.kernel import state as k
from cardak.bots.gin.kernel.melds import loose_cards, points, top_value
from cardak.bots.gin.kernel.state import seat_at
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    EVERY_LANE,
    adjacent,
    count,
    half_melds,
    height,
    lowest_bit,
    numbers_of,
    outs,
    pair_ranks,
    run_starts,
    same_rank,
    top_piece,
    two_apart,
)
from cardak.bots.search.kernel.net import clear_move_inputs, clear_shared, forward_shared
from cardak.engine.gin.pieces import COURT_VALUE

#: The outputs: the lead after a discard, after a knock, and after the draw about to be made.
PLAY_ON, KNOCK, BEFORE_DRAW = 0, 1, 2
#: So far after each of them is what a point of the gin bonus adds to it, and of the undercut bonus.
BY_GIN, BY_UNDERCUT, OUTCOMES = 3, 6, 9
#: The points that an output of 1 stands for.
SCALE = 20

_PER_OPPONENT = 8
SHARED = 40 + 3 * _PER_OPPONENT
_DEADWOOD, _CHANCES, _NEXT_DRAW, _FEEDING = SHARED, SHARED + 46, SHARED + 72, SHARED + 84
INPUTS = _FEEDING + 32


@kernel
def up_to(value: int) -> int:
    """The cards that count no more than this."""
    return ALL if value >= COURT_VALUE else ((1 << max(value, 0)) - 1) * EVERY_LANE


@kernel
def encode_shared(net: Floats, state: Ints, seat: int, unseen: int) -> None:
    """Encodes the inputs that all moves of a turn share: rules, progress and opponents."""
    clear_shared(net)
    rounds, size = state[k.TURNS_PLAYED] // state[k.SEATS], count(unseen) + 1
    net[state[k.LIMIT]] = 1
    net[11 + (rounds if rounds < 8 else min(4 + rounds // 2, 13))] = 1
    net[25], net[26], net[27] = state[k.SEATS] == 4, state[k.LIMIT] / 10, state[k.TIE_UNDERCUTS]
    net[28], net[29], net[30] = min(rounds, 15) / 8, state[k.LEFT] / 20, state[k.NEW_STOCKS] > 0
    if state[k.NO_NEW_STOCK] or state[k.NEW_STOCKS] == 3:
        net[31], net[32] = max(14 - state[k.LEFT], 0) / 6, state[k.LEFT] < 3 + state[k.SEATS]
    net[33], net[34] = count(unseen & up_to(3)) / size * 4, count(unseen & ~up_to(9)) / size * 3
    net[35] = count(run_starts(unseen)) / size * 2
    net[36] = count(pair_ranks(unseen) & unseen) / size
    net[37] = count(unseen & up_to(state[k.LIMIT])) / size * 2
    net[38], net[39] = count(unseen & up_to(1)) / 2, max(8 - state[k.LEFT], 0) / 4
    for step in range(1, state[k.SEATS]):
        other = seat_at(state, seat + step)
        at = 40 + (2 if 1 < step == state[k.SEATS] - 1 else step - 1) * _PER_OPPONENT
        known, thrown = state[other + k.KNOWN], state[other + k.THROWN]
        net[at], net[at + 1], net[at + 2] = count(known) / 2, count(known) > 1, points(known) / 15
        net[at + 3] = top_value(state[other + k.LAST]) / 8
        net[at + 4] = top_value(state[other + k.EARLIER]) / 8
        net[at + 5], net[at + 6] = count(thrown & up_to(4)) / 2, count(thrown & up_to(7)) / 3
        net[at + 7] = count(same_rank(known)) / 8
    forward_shared(net)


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
        net[_DEADWOOD + 21 + lowest_bit(rest) % 16] += 1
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
    for step in range(1, state[k.SEATS]):
        known |= state[seat_at(state, seat + step) + k.KNOWN]
    feeder = seat_at(state, seat + state[k.SEATS] - 1)
    refused = state[feeder + k.THROWN] | state[feeder + k.PASSED]
    melded, contested = hand ^ loose, same_rank(known) | adjacent(known)
    making, lengthening = outs(loose) & live, outs(melded) & live
    wanted, hopeful = making | lengthening, half_melds(loose, live)
    idle, at = loose ^ hopeful, _CHANCES
    net[at] = count(making) / 4
    net[at + 1] = points(making) / 25
    net[at + 2] = count(lengthening) / 3
    net[at + 3] = count(wanted & contested) / 2
    net[at + 4] = count(wanted & same_rank(state[k.PILED])) / 3
    net[at + 5] = count(wanted & same_rank(refused)) / 3
    net[at + 6] = count(wanted & adjacent(refused)) / 3
    net[at + 7] = count(hopeful) / 4
    net[at + 8] = points(hopeful) / 25
    net[at + 9] = count(idle) / 3
    net[at + 10] = top_value(idle) / 8
    net[at + 11] = count(run_starts(loose | live) & ~run_starts(live)) / 6
    net[at + 12], net[at + 13] = count(idle & outs(live)) / 3, count(same_rank(idle) & live) / 6
    net[at + 14] = count(adjacent(lengthening) & live) / 3
    net[at + 15] = count(adjacent(melded) & live) / 3
    net[at + 16], net[at + 17] = points(loose & contested) / 10, points(loose & outs(known)) / 10
    net[at + 18] = points(outs(melded) & known) / 10
    net[at + 19] = count(wanted & ~up_to(7)) / 3
    net[at + 20] = count(wanted & up_to(3)) / 3
    # What the others have seen this seat take, they will not feed it.
    shown = state[seat_at(state, seat) + k.KNOWN] & hand
    net[at + 21] = count(shown) / 2
    net[at + 22] = count(wanted & (same_rank(shown) | adjacent(shown))) / 2
    net[at + 23] = count(wanted & same_rank(state[seat_at(state, seat) + k.THROWN])) / 2
    net[at + 24] = count(wanted & pair_ranks(state[k.PILE] | hand) & same_rank(state[k.PILE])) / 2
    net[at + 25] = count(adjacent(idle) & live) / 6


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
    known, thrown = state[following + k.KNOWN], state[following + k.THROWN]
    refused, rank = thrown | state[following + k.PASSED], same_rank(card)
    through, kept = card | card >> 1 | card >> 2, unseen & ~(same_rank(refused) | adjacent(refused))
    for place, partners in enumerate((unseen, unseen | known, kept | known)):
        net[at + place] = count(run_starts(partners | card) & through) / 2
    twins, was_refused = count(rank & unseen), rank & refused != 0
    net[at + 3], net[at + 4], net[at + 5] = twins >= 2, twins == 3, twins >= 2 and not was_refused
    net[at + 6], net[at + 7] = was_refused, count(rank & known) * (twins > 0)
    net[at + 8], net[at + 9] = count(adjacent(card) & known), count(two_apart(card) & known)
    net[at + 10], net[at + 11] = card & outs(known) != 0, count(adjacent(card) & refused)
    net[at + 12], net[at + 13] = count(two_apart(card) & thrown), rank & thrown != 0
    net[at + 14] = (rank | adjacent(card)) & state[following + k.LAST] != 0
    net[at + 15] = max(top_value(state[following + k.LAST]) - top_value(card), 0) / 5
    net[at + 16] = count(
        run_starts(unseen | known | card) & through & (known | known >> 1 | known >> 2)
    )
    net[at + 17] = count(adjacent(card) & unseen) / 2
    net[at + 18] = card & state[k.PILED] != 0
    net[at + 18 + height(numbers_of(card))] = 1


@kernel
def encode_move(
    net: Floats, state: Ints, seat: int, hand: int, loose: int, card: int, unseen: int
) -> None:
    """Encodes one move: the hand kept, its loose cards, and the discard, or 0 for none."""
    clear_move_inputs(net)
    # A new stock is made of the pile: the other cards stayed in hands through a whole stock.
    live = unseen & state[k.PILED] if state[k.NEW_STOCKS] else unseen
    _deadwood(net, state[k.LIMIT], loose)
    _chances(net, state, seat, hand, loose, live)
    _next_draw(net, state[k.LIMIT], hand, loose, live)
    if card:
        _feeding(net, state, seat, card, unseen)
