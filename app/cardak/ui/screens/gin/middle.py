"""The middle of the table: the stock, the discard pile and the knock area."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK, Card
from cardak.engine.gin.moves import Discard, Knock, Move, Step
from cardak.ui.art.brush import grown
from cardak.ui.language import tr
from cardak.ui.models.pieces import Mark, PieceModel
from cardak.ui.screens.cards import Cards, card_size
from cardak.ui.screens.gin.options import Options
from cardak.ui.theme import px
from cardak.ui.views.motion import Motion
from cardak.ui.views.piles import PileView

#: The time that the discards take to fan out, before they gather face down.
FAN_OUT_MS = 520
_FAN_STEP_MS, _FAN_REACH, _FAN_RISE = 12, 230, 50


class Middle:
    def __init__(self, table: QWidget, cards: Cards, width: float) -> None:
        self._cards = cards
        self.stock, self.pile, self.knock = (
            PileView(PieceModel(len(DECK)), card_size(width), table) for _ in range(3)
        )
        self.stock.counted = True

    def show(self, options: Options) -> None:
        public, cards = options.view.table, self._cards
        self.fill_stock(public.stock)
        may_draw = options.allows(Step.DRAW)
        self.stock.set_caption(tr("Draw") if may_draw else tr("Stock"), lit=may_draw)
        last = public.discards[-1] if public.discards else None
        fresh = last.card if last and last.seat != options.view.seat else None
        pile = [cards.piece(c, Mark.FRESH if c == fresh else Mark.NONE) for c in public.pile]
        self.pile.grid.set_rows([pile])
        if options.allows(Step.TAKE):
            self.pile.set_caption(tr("Take it"), lit=True)
        elif options.discarding:
            self.pile.set_caption(tr("Discard here"), lit=True)
        else:
            self.pile.set_caption(tr("Discard pile"))
        knocked = public.knock.card if public.knock else None
        self.knock.grid.set_rows([[] if knocked is None else [cards.piece(knocked, Mark.FRESH)]])
        caption = tr("Knock here") if options.may_knock else tr("Knock area")
        self.knock.set_caption(caption, lit=options.may_knock)

    def fill_stock(self, count: int) -> None:
        self.stock.grid.set_rows([[self._cards.hidden(n) for n in range(count)]])

    def place_of(self, move: Move) -> QRectF | None:
        """Where on the table a move is made."""
        if move is Step.PASS:
            return None
        on_pile = move is Step.TAKE or isinstance(move, Discard)
        pile = self.knock if isinstance(move, Knock) else self.pile if on_pile else self.stock
        return grown(pile.top, px(5))

    def riffle(self, motion: Motion, shuffled: Sequence[Card]) -> None:
        """Fans the discards out in an arch, and gathers them face down from both ends."""
        for place, card in enumerate(shuffled):
            angle = math.pi * (place + 0.5) / len(shuffled)
            across, up = px(_FAN_REACH) * math.cos(angle), px(_FAN_RISE) * math.sin(angle)
            spot = self.pile.top.translated(-across, -up)
            motion.send(self._cards.piece(card).face, self.pile.top, spot, place * _FAN_STEP_MS)
            from_end = min(place, len(shuffled) - place)
            wait = FAN_OUT_MS / 2 + (place + from_end) * _FAN_STEP_MS
            motion.send(self._cards.back, spot, self.stock.top, wait)
