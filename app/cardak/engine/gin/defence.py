"""A defender's least deadwood, with melds and lay-offs chosen together."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardak.engine.cards import Card
from cardak.engine.gin.melds import Arrangement, Meld
from cardak.engine.gin.pieces import CARD_AT, Hand, Mask, mask_of, ranks_of
from cardak.engine.gin.solver import best_melds, least_deadwood

#: Cards laid off in turn, each with the number of the knocker's meld that takes it.
_Laid = tuple[tuple[Mask, int], ...]


class LayOff(NamedTuple):
    """A card, and the number from 0 of the knocker's meld that it goes on."""

    card: Card
    meld: int


class Shown(NamedTuple):
    """One seat's cards at the showdown. Each lay-off fits once those before it are laid."""

    melds: tuple[Meld, ...]
    loose: Hand
    lay_offs: tuple[LayOff, ...] = ()

    @property
    def deadwood(self) -> int:
        return Arrangement(self.melds, self.loose).deadwood


def best_defence(cards: Iterable[Card], open_melds: Iterable[Meld]) -> Shown:
    """The least deadwood against these melds, and with it the fewest lay-offs.

    >>> from cardak.engine.cards import read_cards
    >>> best_defence(read_cards("5h 6h 9c"), [read_cards("7h 8h 9h")]).lay_offs
    (LayOff(card=6h, meld=0), LayOff(card=5h, meld=0))
    """
    hand = mask_of(cards)
    ways = _ways_to_lay_off(hand, [mask_of(meld) for meld in open_melds])
    gone = min(ways, key=lambda laid: (least_deadwood(hand ^ laid), laid.bit_count()))
    kept = Arrangement.of(hand ^ gone, best_melds(hand ^ gone))
    return Shown(*kept, tuple(LayOff(CARD_AT[bit], meld) for bit, meld in ways[gone]))


def layable(cards: Mask, melds: Iterable[Meld]) -> Mask:
    """Those of the cards that could be laid off on the melds, at once or after others of them."""
    return sum({bit for meld in melds for chain in _chains(cards, mask_of(meld)) for bit in chain})


def open_ends(cards: Mask, melds: Iterable[Meld]) -> set[tuple[Mask, ...]]:
    """For each end of a meld that takes any of these cards, those that go on it in turn."""
    return {tuple(chain) for meld in melds for chain in _chains(cards, mask_of(meld)) if chain}


def _ways_to_lay_off(hand: Mask, melds: Sequence[Mask]) -> dict[Mask, _Laid]:
    """Every set of cards that can be laid off together, and one order in which to do it."""
    ways: dict[Mask, _Laid] = {0: ()}
    for place, meld in enumerate(melds):
        for chain in _chains(hand, meld):
            for gone, laid in list(ways.items()):
                for bit in chain:
                    if gone & bit:
                        break
                    gone, laid = gone | bit, (*laid, (bit, place))
                    ways.setdefault(gone, laid)
    return ways


def _chains(hand: Mask, meld: Mask) -> Iterator[list[Mask]]:
    """The cards of the hand that go on one end of the meld, from the nearest outwards."""
    if not meld & meld >> 1:
        if fourth := hand & ranks_of(meld):
            yield [fourth]
        return
    below, above = [meld & -meld], [1 << meld.bit_length() - 1]
    while card := below[-1] >> 1 & hand:
        below.append(card)
    while card := above[-1] << 1 & hand:
        above.append(card)
    yield from (chain[1:] for chain in (below, above) if chain[1:])
