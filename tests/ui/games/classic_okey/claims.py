"""What the engine says of a picture in the rule book: whether its claim holds, and its figure."""

import re

from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.moves import read_meld
from cardak.engine.classic_okey.solver import finish_with, pair_distance
from cardak.engine.errors import IllegalMoveError
from cardak.engine.tile_melds import MeldKind, meld_of
from cardak.engine.tiles import PIECES, write_tiles
from cardak.session.scripted_deal import stacked
from cardak.ui.games.classic_okey.book.pictures import Claim
from cardak.ui.games.classic_okey.book.scores import PLAIN
from cardak.ui.games.common.book_tiles import TILES

PLAIN_TILES = set(map(TILES.read, PIECES)) - {TILES.okey}


def laid(text):
    return [TILES.read_laid(word) for word in re.sub("[|/+]", " ", text).split()]


def held(text):
    return tuple(map(TILES.held, laid(text)))


def dealt(rules, hand, indicator="B9"):
    order = stacked(PIECES, [(hand, 15), ("", 42), (indicator, 1)])
    return ClassicDeal.dealt(rules, 4, order)


def finished(rules, picture, indicator="B9", okey="B10"):
    """What the next seat loses when the picture is played as a finish, or None if it is none."""
    hand = write_tiles(held(picture)).replace("B10", okey)
    deal = dealt(rules, hand, indicator)
    assert len(hand.split()) == 15
    melds = re.sub("[|/]", ",", picture.partition("+")[0])
    losses = set()
    for move in (f"finish {hand.split()[-1]}", f"finish {hand.split()[-1]}: {melds}"):
        try:
            losses.add(deal.play(0, move).result.scores[1])
        except IllegalMoveError:
            losses.add(None)
    (loss,) = losses
    return loss


def check_claim(sample, rules):
    picture = sample.picture
    first, _, second = picture.replace("/", "+").replace("→", "+").partition("+")
    match sample.claim:
        case Claim.OKEY:
            return (laid(first), laid(second)) == ([TILES.indicator], [TILES.okey]), None
        case Claim.RUN | Claim.GROUP | Claim.PAIR:
            try:
                return read_meld(picture, TILES).kind is MeldKind[sample.claim.name], None
            except IllegalMoveError:
                return False, None
        case Claim.FINISHES:
            loss = finished(rules, picture)
            return loss is not None, loss
        case Claim.INDICATOR:
            okey = f"{picture[0]}{int(picture[1:]) + 1}"
            return True, finished(rules, PLAIN, picture, okey)
        case Claim.SHOWS:
            deal = dealt(rules, f"{second} {write_tiles(held(PLAIN)[:14])}", first)
            if not deal.view(0).may_show:
                return False, None
            return True, deal.play(0, "show").play(0, f"finish {second}").showdown.lost_to_show(1)
        case Claim.WAITS:
            helping = {tile for tile in PLAIN_TILES if meld_of([*laid(first), tile], rules)}
            return helping == set(laid(second)), None
        case Claim.WAITS_FOR_OKEY:
            freeing = {t for t in PLAIN_TILES if finish_with((*held(first), t), TILES.okey)}
            return freeing == set(laid(second)), None
        case Claim.FROM_PAIRS:
            return len(held(picture)) == 14, pair_distance(held(picture))
