"""Pineapple on the home screen and in the statistics."""

from cardak.present.language import tr
from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.games.registry import GameCard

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
    title, players = tr("Pineapple"), tr("2 or 3 players, tournaments")
    return GameCard(
        "pineapple",
        title,
        players,
        faces,
        TALL,
        figures,
        deal_title=_hand_title,
        time_out_text=lambda: tr(
            "Time ran out. Cards that you had placed stayed; the rest went in as dealt."
        ),
    )


def _hand_title(number: int, extra: bool) -> str:
    return tr("Fantasy hand") if extra else tr("Hand {number}", number=number)
