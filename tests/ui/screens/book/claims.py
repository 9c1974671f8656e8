"""What the engine says of each kind of picture: whether its claim holds, and its figure."""

from cardak.engine.cards import DECK, check_distinct
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.solver import best_arrangement
from cardak.engine.okey.scoring import Finish, Opening, Rack, Showdown
from cardak.engine.pineapple import hands
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.scoring import Hand
from cardak.engine.tile_melds import MeldKind, meld_of
from cardak.engine.tiles import PIECES, write_tiles
from cardak.present.pineapple.words import kind_names
from cardak.ui.games.common.book_cards import cards_in
from cardak.ui.games.gin.book.pictures import Claim as Gin
from cardak.ui.games.okey.book.pictures import TILES
from cardak.ui.games.okey.book.pictures import Claim as Okey
from cardak.ui.games.pineapple.book.pictures import Claim as Pineapple
from cardak.ui.games.pineapple.book.pictures import board_in
from tests.engine.okey.positions import played, position, refused

#: Tiles to discard, which fit no picture.
SPARE = " Y13 B1"


def laid(text):
    return [TILES.read_laid(word) for word in text.replace("|", " ").split()]


def okey_deal(rules, hand, melds="", **more):
    held = write_tiles(map(TILES.held, laid(hand)))
    return position(held + SPARE, melds.replace("|", ","), indicator="B9", rules=rules, **more)


def okey(sample, rules):
    picture = sample.picture
    shown, _, result = picture.partition("→")
    first, _, second = shown.replace("/", "+").partition("+")
    if sample.claim is Okey.OKEY:
        return (laid(first), laid(result)) == ([TILES.indicator], [TILES.okey]), None
    TILES.check_copies(laid(first + second))
    match sample.claim:
        case Okey.RUN | Okey.GROUP | Okey.PAIR:
            meld = meld_of(laid(picture), rules)
            return bool(meld) and meld.kind is MeldKind[sample.claim.name], meld and meld.total
        case Okey.OPENS:
            melds = [meld_of(laid(part), rules) for part in picture.split("|")]
            worth = len(melds) if melds[0].kind is MeldKind.PAIR else sum(m.total for m in melds)
            return not refused(okey_deal(rules, picture), "lay " + picture.replace("|", ",")), worth
        case Okey.TAKES:
            return not refused(okey_deal(rules, first, offered=second.strip()), "take"), None
        case Okey.FITS:
            deal = okey_deal(rules, second, first, opened="runs")
            return not refused(deal, *(f"add {word} 0" for word in second.split())), None
        case Okey.SWAPS:
            assert laid(result) == [TILES.okey]
            deal = okey_deal(rules, second, first, opened="runs")
            return not refused(deal, f"swap {second} 0"), None
        case Okey.FREE:
            deal = played(okey_deal(rules, second, first), f"discard {second}")
            cost = deal.table.rack(0).extras
            return not cost, cost
        case Okey.COSTS | Okey.COSTS_AFTER_PAIRS:
            way = Opening.RUNS if sample.claim is Okey.COSTS else Opening.PAIRS
            racks = Rack(way, TILES.read_hand(picture)), *[Rack(Opening.RUNS, ())] * 3
            return True, Showdown(racks, Finish(1, TILES.read("K1")), rules).scores[0]
        case Okey.WAITS:
            tiles = set(map(TILES.read, PIECES)) - {TILES.okey}
            helping = {tile for tile in tiles if meld_of([*laid(first), tile], rules)}
            return helping == set(laid(second)), None


def as_arranged(picture):
    """The deadwood of a hand, which must be shown in its best melds."""
    best = best_arrangement(cards_in(picture))
    groups = {frozenset(cards_in(part)) for part in picture.replace("/", "|").split("|")}
    assert groups == {frozenset(group) for group in (*best.melds, best.loose) if group}
    return best.deadwood


def gin(sample, rules):
    picture = sample.picture
    cards = cards_in(picture)
    check_distinct(cards)
    first, _, second = map(cards_in, picture.partition("+"))
    match sample.claim:
        case Gin.MELD:
            return is_meld(cards), None
        case Gin.DEADWOOD:
            return True, as_arranged(picture)
        case Gin.LIMIT:
            return True, rules.limit(*cards)
        case Gin.KNOCKS:
            deadwood = as_arranged(picture.partition("/")[2])
            return deadwood <= rules.limit(cards[0]), deadwood
        case Gin.LAYS_OFF:
            assert is_meld(first)
            return tuple(one.card for one in best_defence(second, [first]).lay_offs) == second, None
        case Gin.WAITS:
            helping = {c for c in DECK if c not in first and best_arrangement((*first, c)).melds}
            return helping == set(second), len(helping)


def pineapple(sample, rules):
    picture = sample.picture
    cards = cards_in(picture)
    check_distinct(cards)
    match sample.claim:
        case Pineapple.KIND:
            kind = hands.describe(cards).kind
            return sample.title == f"{len(hands.Kind) - kind}. {kind_names()[kind]}", None
        case Pineapple.STRAIGHT:
            return hands.describe(cards).kind is hands.Kind.STRAIGHT, None
        case Pineapple.COMPARES:
            boxes = picture.split(">") if ">" in picture else picture.split("<")[::-1]
            stronger, weaker = (hands.strength(cards_in(box)) for box in boxes)
            return stronger > weaker, None
    assert [len(row.split()) for row in picture.split("/")] == [3, 5, 5]
    board = board_in(picture)
    if sample.claim is Pineapple.LIVES:
        return not certainly_dead(board, set(DECK) - set(cards)), None
    earned = Hand.of(board, rules).earned
    return bool(earned), earned


def agrees(game, sample, rules):
    """Whether the picture's sign and figure are right. One with no sign must hold."""
    holds, figure = {"okey": okey, "gin": gin, "pineapple": pineapple}[game](sample, rules)
    return holds == (sample.holds is not False) and sample.figure in (None, figure)
