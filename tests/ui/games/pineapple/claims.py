"""What the engine says of a picture in the rule book: whether its claim holds, and its figure."""

from cardak.engine.cards import DECK, check_distinct
from cardak.engine.pineapple import hands
from cardak.engine.pineapple.dead import certainly_dead
from cardak.engine.pineapple.scoring import Hand
from cardak.present.pineapple.words import kind_names
from cardak.ui.games.common.book_cards import cards_in
from cardak.ui.games.pineapple.book.pictures import Claim, board_in


def check_claim(sample, rules):
    picture = sample.picture
    cards = cards_in(picture)
    check_distinct(cards)
    match sample.claim:
        case Claim.KIND:
            kind = hands.describe(cards).kind
            return sample.title == f"{len(hands.Kind) - kind}. {kind_names()[kind]}", None
        case Claim.STRAIGHT:
            return hands.describe(cards).kind is hands.Kind.STRAIGHT, None
        case Claim.COMPARES:
            boxes = picture.split(">") if ">" in picture else picture.split("<")[::-1]
            stronger, weaker = (hands.strength(cards_in(box)) for box in boxes)
            return stronger > weaker, None
    assert [len(row.split()) for row in picture.split("/")] == [3, 5, 5]
    board = board_in(picture)
    if sample.claim is Claim.LIVES:
        return not certainly_dead(board, set(DECK) - set(cards)), None
    earned = Hand.of(board, rules).earned
    return bool(earned), earned
