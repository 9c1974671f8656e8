"""Okey positions in a line or two, for any test.

The indicator is Y1 unless another is named, so Y2 is the okey and F plays as a yellow 2.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from cardak.engine import chance
from cardak.engine.core import Shuffle
from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.melds import read_meld
from cardak.engine.okey.position import Seat, Turn
from cardak.engine.okey.rules import USUAL, Rules
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tiles import PIECES, TileSet
from cardak.session.match import Match, Player

TILES = TileSet("Y1")

#: Melds that sum to exactly 101, and five pairs.
MELDS_101 = "R11 R12 R13, K10 K11 K12, B5 B6 B7 B8, B2 K2 R2"
FIVE_PAIRS = "R3 R3, R5 R5, B9 B9, K4 K4, K8 K8"
#: 21 tiles in runs that sum to 48.
LOW = "Y3 Y4 Y5, " + ", ".join(["B1 B2 B3, K1 K2 K3, R1 R2 R3"] * 2)


def position(
    hand: str,
    melds: str = "",
    *,
    opened: str | None = None,
    offered: str | None = None,
    drawn: bool | None = None,
    stock: str = "B13 Y13 Y11 Y9",
    others: Sequence[tuple[str | None, str]] = ((None, "K1 B1"), (None, "R1 B3"), (None, "R1 Y7")),
    indicator: str = "Y1",
    rules: Rules = USUAL,
) -> OkeyDeal:
    """The middle of a deal with seat 0 to move. It has no history, and only the tiles named.

    Seat 0 has drawn already, unless a tile is `offered` to it. `melds` are seat 1's. `others` says
    how seats 1 to 3 have opened and what they hold.
    """
    tiles = TileSet(indicator)
    racks = [(way and Opening(way), tiles.read_hand(t)) for way, t in ((opened, hand), *others)]
    seats = [Seat(len(held), opened=way) for way, held in racks]
    if offered:
        seats[-1] = seats[-1]._replace(pile=(tiles.read(offered),))
    laid = tuple(read_meld(meld, tiles, rules) for meld in melds.split(",") if meld)
    draws = tuple(map(tiles.read, stock.split()))
    turn = Turn(0, has_tile=offered is None if drawn is None else drawn)
    table = OkeyPublicState(tiles, rules, tuple(seats), laid, (1,) * len(laid), len(draws), turn)
    return OkeyDeal(table, tuple(held for _, held in racks), draws)


def stacked(*hands: str, indicator: str = "Y1", stock: str = "") -> Shuffle:
    """A whole shuffle that deals these tiles to seats 0, 1, … and has this stock on top."""
    named = [text.replace(",", " ").split() for text in (*(*hands, "", "", "", "")[:4], stock)]
    named[-1].insert(0, indicator)
    spare = Counter(PIECES) - Counter(name for names in named for name in names)
    filler = iter(chance.shuffled(sorted(spare.elements()), "filler"))
    return tuple(
        name
        for names, size in zip(named, (22, 21, 21, 21, 21), strict=True)
        for name in (*names, *islice(filler, size - len(names)))
    )


def stacked_match(shuffle: Shuffle, players: Sequence[Player] = (), **rules) -> Match:
    """A real match, fit to be saved, whose first deal is this shuffle. Player 0 starts."""
    players = players or [Player(name) for name in "ABCD"]
    return Match.unstarted("okey", players, rules, "0").with_deal((0, 1, 2, 3), [shuffle])


def played(deal: OkeyDeal, *moves: str) -> OkeyDeal:
    """The deal after these moves, each made by whoever is to move."""
    for move in moves:
        deal = deal.play(deal.table.turn.seat, move)
    return deal


def refused(deal: OkeyDeal, *moves: str) -> str | None:
    """The reason for which the last of these moves is refused; None if it is legal."""
    deal = played(deal, *moves[:-1])
    try:
        played(deal, moves[-1])
    except IllegalMoveError as error:
        return error.reason
    return None
