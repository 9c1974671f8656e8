"""The input features of Okey's network, all from what one seat can see.

The weights belong to this list and that of `table_features.py`, so any change needs new training.
Under another threshold a hand is described as one that is as far from the usual one.
"""

from cardak.bots.okey.kernel import state as k
from cardak.bots.okey.kernel.house_rules import HIGH_ONE, PARTNERS
from cardak.bots.okey.kernel.laying import TILE_COST
from cardak.bots.okey.kernel.packing import (
    FOUND,
    LOOSE,
    LOOSE_TWICE,
    MELD_COUNT,
    SPARE_OKEYS,
    SUM,
    pack,
)
from cardak.bots.okey.kernel.scores import entry
from cardak.bots.okey.kernel.state import has_rule, is_run, needed, points, seat_at
from cardak.bots.okey.kernel.table_features import (
    FEEDING,
    OFFERS,
    TABLE,
    copies,
    encode_feeding,
    encode_offers,
    encode_table,
    melds_that_take,
    second_in_line,
)
from cardak.bots.search.compiled import Floats, Ints, kernel
from cardak.bots.search.kernel.masks import (
    ALL,
    adjacent,
    chained,
    count,
    half_melds,
    outs,
    pair_ranks,
    run_outs,
    same_rank,
    top_piece,
    two_apart,
)
from cardak.bots.search.kernel.net import clear_move_inputs, clear_shared, forward_shared
from cardak.engine.okey.rules import OPENING_PAIRS, OPENING_SUM, SEATS

#: The outputs: the lead still to come after a discard, and after the draw that is about to be made.
AFTER_DISCARD, BEFORE_DRAW = 0, 1

SHARED = TABLE
_HAND, _CLOSED, _PLACES, _STUCK = SHARED, SHARED + 40, SHARED + 78, SHARED + 110
_OFFERS = _STUCK + 25
_FEEDING = _OFFERS + OFFERS
INPUTS = _FEEDING + FEEDING


@kernel
def scale(state: Ints) -> int:
    """The points that an output of 1 stands for."""
    return 200 if has_rule(state, PARTNERS) else 100


@kernel
def encode_shared(net: Floats, state: Ints, seat: int) -> None:
    """Encodes the inputs that all moves of a turn share."""
    clear_shared(net)
    encode_table(net, state, seat)
    forward_shared(net)


@kernel
def arrange(work: Ints, state: Ints, at: int) -> None:
    """Packs a hand in the way that suits how it has opened."""
    one, two, okeys = state[at + k.ONE], state[at + k.TWO], state[at + k.OKEYS]
    if state[at + k.OPENED] == k.PAIRS:
        work[LOOSE], work[LOOSE_TWICE], work[SPARE_OKEYS] = one ^ two, 0, okeys
        work[SUM] = work[MELD_COUNT] = 0
    elif state[at + k.OPENED] == k.RUNS:
        pack(
            work,
            one,
            two,
            okeys,
            chained(state[k.PLAYABLE], one),
            0,
            TILE_COST,
            has_rule(state, HIGH_ONE),
        )
    else:
        pack(work, one, two, okeys, 0, 0, 0, has_rule(state, HIGH_ONE))


@kernel
def _partners(face: int, others: int) -> int:
    """The two or more of the others that make the highest meld with a face."""
    run = chained(face, others | face) ^ face
    group = others & same_rank(face) & ~face
    run, group = run if count(run) > 1 else 0, group if count(group) > 1 else 0
    return run if points(run) >= points(group) else group


@kernel
def _hand(net: Floats, state: Ints, at: int, work: Ints, stuck: int, stuck_twice: int) -> None:
    """Encodes how many tiles are held, and how many of them have no place yet."""
    opened, okeys = state[at + k.OPENED], state[at + k.OKEYS]
    loose, left = count(work[LOOSE]) + count(work[LOOSE_TWICE]), count(stuck) + count(stuck_twice)
    numbers, top = points(stuck) + points(stuck_twice), top_piece(stuck)
    net[_HAND + opened] = 1
    net[_HAND + 3], net[_HAND + 4], net[_HAND + 5] = okeys > 0, okeys > 1, work[SPARE_OKEYS]
    net[_HAND + 6] = 2 - okeys - state[k.SHOWN_OKEYS]
    net[_HAND + 7], net[_HAND + 8] = loose / 8, left / 8
    net[_HAND + 9], net[_HAND + 10] = numbers / 40, points(top) / 10
    net[_HAND + 11] = points(top_piece(stuck ^ top & ~stuck_twice)) / 10
    net[_HAND + 12] = count(stuck_twice) / 2
    net[_HAND + 13 + min(max(left - work[SPARE_OKEYS], 0), 11)] = 1
    if opened != k.CLOSED:
        held = state[at + k.HELD]
        net[_HAND + 25], net[_HAND + 26] = entry(state, at) / 60, held / 8
        net[_HAND + 27], net[_HAND + 28] = (held - loose - okeys) / 4, work[SUM] / 30
        net[_HAND + 29], net[_HAND + 30] = (loose - left) / 2, numbers * opened / 40
        net[_HAND + 31], net[_HAND + 32] = okeys, left == 0 and okeys > 0
        net[_HAND + 33], net[_HAND + 34] = held == 1, held == 2
        if state[k.LEFT] < SEATS:
            net[_HAND + 35] = entry(state, at) / 30
        if okeys:
            net[_HAND + 36], net[_HAND + 37] = left == 1, left == 2
    net[_HAND + 38] = count(state[k.FREEING] & state[at + k.ONE])
    net[_HAND + 39] = state[k.MELDS] / 10


@kernel
def _opening(net: Floats, state: Ints, seat: int, total: int, live: int, live_twice: int) -> None:
    """Encodes how near a closed hand is to the opening sum, and to five pairs."""
    at = seat_at(seat)
    one, two = state[at + k.ONE], state[at + k.TWO]
    net[_CLOSED] = min(total, 130) / 100
    for place, least in enumerate((40, 55, 65, 75, 82, 88, 92, 96, OPENING_SUM)):
        net[_CLOSED + 1 + place] = total >= least
    rise = needed(state, seat, k.PAIRS) - OPENING_PAIRS
    pairs, singles = max(count(two) + state[at + k.OKEYS] - rise, 0), one ^ two
    net[_CLOSED + 10 + min(pairs, 7)] = 1
    if pairs >= 3:
        net[_CLOSED + 15 + min(pairs, 5)] = count(singles & live) / 10
        net[_CLOSED + 21] = points(singles) / 80
        net[_CLOSED + 22] = count(chained(state[k.PLAYABLE], singles)) / 4


@kernel
def _next_tile(
    net: Floats, state: Ints, at: int, work: Ints, stuck: int, live: int, live_twice: int, need: int
) -> None:
    """Encodes, over every face that may come, the sum that it adds and the tiles it places."""
    loose, ends, spare, wild = work[LOOSE], 0, 0, 0
    for meld in range(work[MELD_COUNT]):
        faces = work[FOUND + 2 * meld]
        wild |= work[FOUND + 2 * meld + 1]
        ends |= (adjacent(faces) if is_run(faces) else same_rank(faces)) & ~faces
        if count(faces) > 3:
            spare |= faces & ~(faces << 1 & faces >> 1)
    by_pairs = state[at + k.OPENED] == k.PAIRS
    pool, playable = 0 if by_pairs else loose | spare, state[k.PLAYABLE]
    making = (loose if by_pairs else outs(pool)) & live
    hopes = (making | ends | wild | playable) & live
    # A freed okey makes a meld of the highest two tiles that go together.
    freed = 3 * points(top_piece(half_melds(loose, ALL))) or 10
    left = count(stuck)
    gains = opens = nearly = large = sheds = finishes = melds = 0
    while hopes:
        face = hopes & -hopes
        hopes ^= face
        times, used = 1 + (live_twice & face != 0), 0
        gain = points(face) if face & ends else 0
        if face & making:
            used = face if by_pairs else _partners(face, pool) & loose
            gain = max(gain, points(face) + points(used))
        if face & wild:
            gain = max(gain, freed)
        if face & (playable | ends):
            follow = chained(face, stuck | face) ^ face
            used = follow if count(follow) >= count(used & stuck) else used
        gains += times * gain
        opens += times * (gain >= need)
        nearly += times * (2 * gain >= need)
        large += times * (gain >= 24)
        melds += times * (used != 0)
        sheds += times * points(used & stuck)
        finishes += times * (left - count(used & stuck) <= 1)
    share = 1 / max(count(live) + count(live_twice), 1)
    net[_PLACES] = melds * share * 5
    net[_PLACES + 1] = sheds * share
    net[_PLACES + 2] = finishes * share * 4
    net[_PLACES + 3] = copies(ends, live, live_twice) * share * 8
    net[_PLACES + 4] = copies(wild, live, live_twice) * share * 30
    net[_PLACES + 30] = copies(state[k.FREEING], live, live_twice) * share * 30
    net[_PLACES + 31] = points(stuck & adjacent(ends & live)) / 10
    if state[at + k.OPENED] == k.CLOSED:
        net[_CLOSED + 23], net[_CLOSED + 24] = gains * share / 4, large * share * 8
        if need > 0:
            net[_CLOSED + 25], net[_CLOSED + 26] = opens * share * 5, nearly * share * 4
            turns = state[k.LEFT] // SEATS
            net[_CLOSED + 27] = min(gains * share * turns / need, 2)
            net[_CLOSED + 28] = min(opens * share * turns * 2, 2)
            if turns == 1:
                net[_CLOSED + 29] = opens * share * 8
            if turns == 2:
                net[_CLOSED + 30] = nearly * share * 5
        hopeful = half_melds(loose, live)
        net[_CLOSED + 31], net[_CLOSED + 32] = points(hopeful) / 50, points(loose ^ hopeful) / 30
        net[_CLOSED + 33], net[_CLOSED + 34] = work[MELD_COUNT] / 4, count(spare) / 4
        # These also count the melds that would need others to be broken up.
        coming = outs(state[at + k.ONE]) & ~(making | ends)
        net[_CLOSED + 35] = (points(coming & live) + points(coming & live_twice)) / 100
        net[_CLOSED + 36] = points(half_melds(state[at + k.ONE], live) & loose) / 50
        net[_CLOSED + 37] = min(max(need, 0), 40) / 20


@kernel
def _placing_chances(net: Floats, state: Ints, stuck: int, live: int, live_twice: int) -> None:
    """Encodes where the unplaced tiles may yet go, and where the opponents can add theirs."""
    playable, hopeful = state[k.PLAYABLE], half_melds(stuck, live)
    gaps = playable & live
    behind = chained(adjacent(gaps), stuck)
    idle = stuck & ~hopeful & ~behind
    for place, faces in enumerate((hopeful, behind, idle, two_apart(gaps) & stuck & ~behind)):
        net[_PLACES + 5 + 2 * place] = count(faces) / 4
        net[_PLACES + 6 + 2 * place] = points(faces) / 30
    net[_PLACES + 16] = copies(playable, live, live_twice) / 10
    net[_PLACES + 17] = (points(gaps) + points(gaps & live_twice)) / 80
    net[_PLACES + 18] = copies(adjacent(gaps) & ~playable, live, live_twice) / 12
    net[_PLACES + 19] = (count(live) + count(live_twice)) / 60
    net[_PLACES + 20] = count(stuck & stuck >> 1) / 2
    net[_PLACES + 21] = count(stuck & pair_ranks(stuck)) / 4
    net[_PLACES + 22] = copies(run_outs(stuck), live, live_twice) / 8
    net[_PLACES + 23 + min(count(idle), 4)] = 1


@kernel
def _each_stuck_tile(net: Floats, stuck: int, behind: int, live: int, live_twice: int) -> None:
    """Encodes the unplaced tiles by their numbers, their outs, and the melds that may take them."""
    rest = stuck
    while rest:
        face = rest & -rest
        rest ^= face
        number, taking = points(face), melds_that_take(face, live, live_twice)
        near = adjacent(face) | two_apart(face)
        wanted = run_outs(stuck & near | face) & near & ~run_outs(stuck & near)
        wanted |= same_rank(face) & pair_ranks(stuck) & ~stuck
        own = copies(wanted, live, live_twice)
        net[_PLACES + 13] += taking / 40
        net[_PLACES + 14] += taking * number / 300
        net[_PLACES + 15] += (taking < 3 and not own and not face & behind) / 2
        net[_STUCK + number - 1] += 0.5
        net[_STUCK + 13 + min(own, 5)] += number / 20
        net[_STUCK + 19 + min((taking + 3) // 4, 4)] += number / 20
        if face & behind:
            net[_STUCK + 24] += number * copies(adjacent(face), live, live_twice) / 40


@kernel
def encode_move(net: Floats, state: Ints, seat: int, work: Ints, discarded: int) -> None:
    """Encodes a seat between its turns. `work` holds its hand as `arrange` packs it."""
    clear_move_inputs(net)
    at = seat_at(seat)
    one, two = state[at + k.ONE], state[at + k.TWO]
    live_twice = ALL & ~(one | state[k.SHOWN])
    live = ALL & ~(two | state[k.SHOWN_TWICE] | one & state[k.SHOWN])
    fitting = chained(state[k.PLAYABLE], work[LOOSE])
    stuck, stuck_twice = work[LOOSE] ^ fitting | work[LOOSE_TWICE], work[LOOSE_TWICE] & ~fitting
    _hand(net, state, at, work, stuck, stuck_twice)
    need = needed(state, seat, k.RUNS) - work[SUM]
    if state[at + k.OPENED] == k.CLOSED:
        _opening(net, state, seat, max(OPENING_SUM - need, 0), live, live_twice)
    _next_tile(net, state, at, work, stuck, live, live_twice, need)
    _placing_chances(net, state, stuck, live, live_twice)
    behind = second_in_line(state, live)
    _each_stuck_tile(net, stuck, behind, live, live_twice)
    net[_PLACES + 28], net[_PLACES + 29] = count(stuck & behind) / 2, points(stuck & behind) / 15
    encode_offers(net[_OFFERS:], state, seat, behind, live, live_twice)
    encode_feeding(net[_FEEDING:], state, seat, discarded & ALL, behind, live, live_twice)
