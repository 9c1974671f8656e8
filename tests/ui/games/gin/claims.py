"""What the engine says of a picture in the rule book: whether its claim holds, and its figure."""

from cardak.engine.cards import DECK, check_distinct
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.melds import is_meld
from cardak.engine.gin.solver import best_arrangement
from cardak.ui.games.common.book_cards import cards_in
from cardak.ui.games.gin.book.pictures import Claim


def as_arranged(picture):
    """The deadwood of a hand, which must be shown in its best melds."""
    best = best_arrangement(cards_in(picture))
    groups = {frozenset(cards_in(part)) for part in picture.replace("/", "|").split("|")}
    assert groups == {frozenset(group) for group in (*best.melds, best.loose) if group}
    return best.deadwood


def check_claim(sample, rules):
    picture = sample.picture
    cards = cards_in(picture)
    check_distinct(cards)
    first, _, second = map(cards_in, picture.partition("+"))
    match sample.claim:
        case Claim.MELD:
            return is_meld(cards), None
        case Claim.DEADWOOD:
            return True, as_arranged(picture)
        case Claim.LIMIT:
            return True, rules.limit(*cards)
        case Claim.KNOCKS:
            deadwood = as_arranged(picture.partition("/")[2])
            return deadwood <= rules.limit(cards[0]), deadwood
        case Claim.LAYS_OFF:
            assert is_meld(first)
            return tuple(one.card for one in best_defence(second, [first]).lay_offs) == second, None
        case Claim.WAITS:
            helping = {c for c in DECK if c not in first and best_arrangement((*first, c)).melds}
            return helping == set(second), len(helping)
