"""What the engine says of a picture in the rule book: whether its claim holds, and its figure."""

from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown
from cardak.engine.tile_melds import MeldKind, meld_of
from cardak.engine.tiles import PIECES, write_tiles
from cardak.ui.games.common.book_tiles import TILES
from cardak.ui.games.okey.book.pictures import Claim
from tests.engine.okey.positions import played, position, refused

#: Tiles to discard, which fit no picture.
SPARE = " Y13 B1"


def laid(text):
    return [TILES.read_laid(word) for word in text.replace("|", " ").split()]


def okey_deal(rules, hand, melds="", **more):
    held = write_tiles(map(TILES.held, laid(hand)))
    return position(held + SPARE, melds.replace("|", ","), indicator="B9", rules=rules, **more)


def check_claim(sample, rules):
    picture = sample.picture
    shown, _, result = picture.partition("→")
    first, _, second = shown.replace("/", "+").partition("+")
    if sample.claim is Claim.OKEY:
        return (laid(first), laid(result)) == ([TILES.indicator], [TILES.okey]), None
    TILES.check_copies(laid(first + second))
    match sample.claim:
        case Claim.RUN | Claim.GROUP | Claim.PAIR:
            meld = meld_of(laid(picture), rules)
            return bool(meld) and meld.kind is MeldKind[sample.claim.name], meld and meld.total
        case Claim.OPENS:
            melds = [meld_of(laid(part), rules) for part in picture.split("|")]
            worth = len(melds) if melds[0].kind is MeldKind.PAIR else sum(m.total for m in melds)
            return not refused(okey_deal(rules, picture), "lay " + picture.replace("|", ",")), worth
        case Claim.TAKES:
            return not refused(okey_deal(rules, first, offered=second.strip()), "take"), None
        case Claim.FITS:
            deal = okey_deal(rules, second, first, opened="runs")
            return not refused(deal, *(f"add {word} 0" for word in second.split())), None
        case Claim.SWAPS:
            assert laid(result) == [TILES.okey]
            deal = okey_deal(rules, second, first, opened="runs")
            return not refused(deal, f"swap {second} 0"), None
        case Claim.FREE:
            deal = played(okey_deal(rules, second, first), f"discard {second}")
            cost = deal.table.rack(0).extras
            return not cost, cost
        case Claim.COSTS | Claim.COSTS_AFTER_PAIRS:
            way = Opening.RUNS if sample.claim is Claim.COSTS else Opening.PAIRS
            racks = FinalHand(way, TILES.read_hand(picture)), *[FinalHand(Opening.RUNS, ())] * 3
            return True, Showdown(racks, Finish(1, TILES.read("K1")), rules).scores[0]
        case Claim.WAITS:
            tiles = set(map(TILES.read, PIECES)) - {TILES.okey}
            helping = {tile for tile in tiles if meld_of([*laid(first), tile], rules)}
            return helping == set(laid(second)), None
