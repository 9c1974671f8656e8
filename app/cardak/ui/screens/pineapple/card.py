"""Pineapple on the home screen and in the statistics."""

from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.language import tr
from cardak.ui.screens.games import GameCard

_QUEEN, _ACE = 10, 12
_CLUBS, _DIAMONDS, _SPADES = 0, 1, 3


def card() -> GameCard:
    faces = (CardFace(_QUEEN, _SPADES), CardFace(_QUEEN, _DIAMONDS), CardFace(_ACE, _CLUBS))
    figures = {
        "fantasy": tr("Fantasy earned"),
        "foul": tr("Dead hands"),
        "scoops": tr("All three boxes won"),
        "royalty_points": tr("Royalties a hand"),
    }
    return GameCard(
        "pineapple", tr("Pineapple"), tr("2 or 3 players, tournaments"), faces, TALL, figures
    )
