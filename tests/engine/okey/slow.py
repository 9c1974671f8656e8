"""Slow, plainly correct searches. They share no code with the solver or the planner."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.moves import Add, Lay, Move, Swap
from cardak.engine.okey.view import OkeyView
from cardak.engine.tile_melds import Meld, MeldKind
from cardak.engine.tiles import Colour, Hand, Role, Tile

RUNS = [
    [(colour, number) for number in range(low, high + 1)]
    for colour in Colour
    for low in range(1, 14)
    for high in range(low + 2, 14)
]
HIGH_RUNS = [
    [(colour, n) for n in (*range(low, 14), 1)] for colour in Colour for low in range(2, 13)
]
GROUPS = [
    [(colour, number) for colour in colours]
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(Colour, size)
]
PAIRS = [[(colour, number)] * 2 for colour in Colour for number in range(1, 14)]
SHAPES = {MeldKind.RUN: RUNS, MeldKind.GROUP: GROUPS, MeldKind.PAIR: PAIRS}


@cache
def melds_in(hand: Hand, high_one: bool = False) -> list[tuple[Meld, Hand]]:
    """Every meld in a hand, with the tiles that it leaves."""
    okeys = sum(tile.is_okey for tile in hand)
    held = {tile.face for tile in hand if not tile.is_okey}
    return [
        (Meld(kind, laid), left)
        for kind, shapes in SHAPES.items()
        for faces in shapes + HIGH_RUNS * (high_one and kind is MeldKind.RUN)
        if len(faces) <= len(hand) and len(set(faces) - held) <= okeys
        for laid, left in _coverings(faces, hand)
        if not all(tile.is_okey for tile in laid)
    ]


def _coverings(faces, hand: Hand) -> Iterator[tuple[Hand, Hand]]:
    if not faces:
        yield (), hand
        return
    for tile in dict.fromkeys(hand):
        if tile.is_okey or tile.face == faces[0]:
            at = hand.index(tile)
            for laid, left in _coverings(faces[1:], hand[:at] + hand[at + 1 :]):
                yield (Tile(*faces[0], tile.role), *laid), left


@cache
def layouts(hand: Hand, pairs: bool = False, high_one: bool = False) -> dict[Hand, int]:
    """All that laying melds can leave of a hand, each with its highest sum or number of pairs."""
    found = {hand: 0}
    for meld, rest in melds_in(hand, high_one):
        if (meld.kind is MeldKind.PAIR) == pairs:
            worth = 1 if pairs else sum(tile.number for tile in meld.tiles)
            worth += 13 * (meld.tiles[-1].number < meld.tiles[0].number)
            for left, more in layouts(rest, pairs, high_one).items():
                found[left] = max(found.get(left, 0), worth + more)
    return found


def cost(hand: Hand) -> int:
    return sum(101 if tile.is_okey else tile.number for tile in hand)


def hands_before_the_discard(start: OkeyView) -> set[Hand]:
    """Every hand that the mover may discard from, after any row of legal table moves."""
    hands, seen, waiting = set(), set(), [start]
    while waiting:
        view = waiting.pop()
        if not view.table.in_debt:
            hands.add(view.hand)
        for move in _conceivable(view):
            try:
                after = view.after(move)
            except IllegalMoveError:
                continue
            melds = tuple(sorted(meld.tiles for meld in after.table.melds))
            turn, rules = after.table.turn, after.table.rules
            placed = tuple(sorted(tile for tile, _ in turn.placed))
            added = tuple(sorted(turn.added)) * rules.two_tiles_a_side
            key = (after.hand, melds, placed, added, turn.okeys_owed)
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return hands


def _openings(hand: Hand, pairs: bool, high_one: bool, after=()) -> Iterator[tuple[Meld, ...]]:
    """Every set of melds in a hand, once."""
    for meld, rest in melds_in(hand, high_one):
        if (meld.kind is MeldKind.PAIR) == pairs and meld.tiles >= after:
            yield (meld,)
            yield from ((meld, *more) for more in _openings(rest, pairs, high_one, meld.tiles))


def _conceivable(view: OkeyView) -> Iterator[Move]:
    rules = view.table.rules
    if not view.table.mover.opened:
        for pairs in (False, True):
            yield from map(Lay, _openings(view.hand, pairs, rules.run_12_13_1))
        return
    yield from (Lay((meld,)) for meld, _ in melds_in(view.hand, rules.run_12_13_1))
    for index, meld in enumerate(view.table.melds):
        for tile in set(view.hand):
            if meld.okey_for(tile) is not None:
                yield Swap(tile, index)
            for face, _ in meld.extensions(rules):
                if tile.is_okey or tile.face == face:
                    yield Add(Tile(*face, Role.OKEY) if tile.is_okey else tile, index)
