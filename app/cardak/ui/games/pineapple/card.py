"""The picture of Pineapple on the home screen."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.games.registry import GameCard

if TYPE_CHECKING:
    from cardak.ui.models.rules import RulesModel

_QUEEN, _ACE = 10, 12
_CLUBS, _DIAMONDS, _SPADES = 0, 1, 3


def card() -> GameCard:
    faces = (CardFace(_QUEEN, _SPADES), CardFace(_QUEEN, _DIAMONDS), CardFace(_ACE, _CLUBS))
    return GameCard("pineapple", faces, TALL, rule_details={"royalties": _royalty_table})


def _royalty_table(rules: "RulesModel") -> QWidget:
    from cardak.ui.games.pineapple.royalty_table import RoyaltyTable

    return RoyaltyTable(rules)
