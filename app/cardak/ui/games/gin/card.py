"""The picture of Oklahoma Gin on the home screen."""

from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.art.suits import HEARTS
from cardak.ui.games.registry import GameCard

_FIVE, _SIX, _SEVEN = 3, 4, 5


def card() -> GameCard:
    run = tuple(CardFace(rank, HEARTS) for rank in (_FIVE, _SIX, _SEVEN))
    return GameCard("gin", run, TALL)
