"""Turns the cards of a view into pieces for the item models, for every card game."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from PySide6.QtCore import QSizeF

from cardak.engine.cards import DECK, Card
from cardak.present.cards import card_name, hidden_card
from cardak.present.display import FanData, Mark, PieceData
from cardak.present.language import tr
from cardak.storage.settings import Settings
from cardak.ui.art.cards import TALL, CardBack, CardFace
from cardak.ui.models.pieces import Piece, PieceModel
from cardak.ui.views.fan import FanRow
from cardak.ui.views.piles import StripView


def card_size(width: float) -> QSizeF:
    return QSizeF(width, width * TALL)


class Cards:
    """Makes pieces in the look that the settings ask for. A card is its own key."""

    def __init__(self, settings: Settings) -> None:
        self.four_colours = settings.four_colours
        self.back = CardBack(settings.back)
        large = settings.large_pieces
        self._faces = [CardFace(card.rank, card.suit, self.four_colours, large) for card in DECK]
        self.make = lru_cache(maxsize=256)(self._make)
        self._names = [card_name(card) for card in DECK]

    def _make(self, data: PieceData) -> Piece:
        what = None if data.piece is None else data.key
        if data.piece is None or data.face_down:
            return Piece(data.key, what, self.back, tr("hidden card"), data.mark)
        return Piece(data.key, what, self._faces[data.piece], self._names[data.piece], data.mark)

    def piece(self, card: Card, mark: Mark = Mark.NONE) -> Piece:
        return self.make(PieceData(card, card, mark))

    def hidden(self, key: Hashable) -> Piece:
        return self.make(hidden_card(key))

    def rows(self, rows: Sequence[Sequence[PieceData]]) -> list[list[Piece]]:
        return [list(map(self.make, row)) for row in rows]

    def fan(self, fan: FanData) -> FanRow:
        return FanRow([data and self.make(data) for data in fan.pieces], fan.brackets)

    def strip(self, *rows: Sequence[Card | None], width: float = 46) -> StripView:
        """Rows of cards to look at, with a gap for each None."""
        model = PieceModel(2 * len(DECK))
        model.set_rows([[None if c is None else self.piece(c) for c in cards] for cards in rows])
        return StripView(model, card_size(width))
