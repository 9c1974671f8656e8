"""Oklahoma Gin on the home screen and in the statistics."""

from cardak.present.language import tr
from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.art.suits import HEARTS
from cardak.ui.games.registry import GameCard

_FIVE, _SIX, _SEVEN = 3, 4, 5


def card() -> GameCard:
    run = tuple(CardFace(rank, HEARTS) for rank in (_FIVE, _SIX, _SEVEN))
    figures = {
        "won": tr("Hands won"),
        "knocked": tr("Knocks"),
        "gin": tr("Gins"),
        "undercut": tr("Undercuts"),
    }
    return GameCard("gin", tr("Oklahoma Gin"), tr("2 to 4 players"), run, TALL, figures)
