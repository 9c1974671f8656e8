"""A hand of Gin in the review: the hands, the stock in its order, and the discards."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.gin.deal import GinDeal
from cardak.engine.gin.moves import Step
from cardak.engine.gin.view import GinView
from cardak.present.display import Mark
from cardak.present.gin import display, words
from cardak.present.gin.hand import shown_by
from cardak.present.language import signed, tr, tr_n
from cardak.present.people import Person
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.common.replay import Board, Tag
from cardak.ui.games.gin import turns
from cardak.ui.models.pieces import PieceModel
from cardak.ui.shell.context import AppContext
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.table.geometry import put
from cardak.ui.theme import px
from cardak.ui.views.fan import FanRow, FanView
from cardak.ui.views.guide import Route
from cardak.ui.views.piles import PileView

_TAG, _PILE = 164, 116
_OWN, _OTHER, _CROWDED, _MIDDLE = 80, 66, 46, 58


class GinBoard(Board):
    def __init__(
        self, screen: QWidget, context: AppContext, people: Sequence[Person], me: int
    ) -> None:
        super().__init__(screen, context, people, me)
        self._cards = Cards(context.settings)
        other = _OTHER if len(people) == 2 else _CROWDED
        self.hands = [FanView(self, _OWN if seat == me else other) for seat in range(len(people))]
        self.stock, self.pile = (FanView(self, _MIDDLE, centred=False) for _ in range(2))
        self.knock = PileView(PieceModel(1), card_size(_MIDDLE), self)
        self.knock.set_caption(tr("Knock area"))
        self._stock_tag, self._pile_tag = (
            Tag(self, tr("Stock", "cards")),
            Tag(self, tr("Discard pile")),
        )
        views = *self.hands, self.stock, self.pile
        for view, tag in zip(views, (*self.tags, self._stock_tag, self._pile_tag), strict=True):
            view.setAccessibleName(tag.accessibleName())
        self.motion.views = [self.knock, *views[::-1]]

    def lay_out(self, width: float, height: float) -> None:
        others, own = self.seats[:-1], self.hands[self.me]
        if len(others) == 1:
            top = self._row(self.tags[others[0]], self.hands[others[0]], 4, width)
        else:
            share = width / len(others)
            for place, seat in enumerate(others):
                fan = self.hands[seat]
                put(self.tags[seat], share * (place + 0.5) - _TAG / 2, 0, _TAG, 48)
                put(fan, share * place + 10, 50, share - 20, fan.tall)
            top = 50 + self.hands[others[0]].tall
        gap = (height - top - own.tall - 2 * self.stock.tall) / 3
        top = self._row(self._stock_tag, self.stock, top + 1.5 * gap + 6, width)
        self._row(self._pile_tag, self.pile, top, width - _PILE)
        self.knock.centre_at(width - _PILE / 2, top + FanView.HEAD, _PILE)
        self._row(self.tags[self.me], own, height - own.tall, width)

    def draw_cloth(self, painter: QPainter) -> None:
        for seat, fan in enumerate(self.hands):
            place = QRectF(fan.geometry() | self.tags[seat].geometry())
            paint_inlay(painter, place.adjusted(-px(4), -px(2), px(4), 0))

    def fill(self, deal: GinDeal, before: GinDeal, eyes: int | None) -> None:
        public, cards, result = deal.table, self._cards, deal.result
        backs = map(cards.hidden, range(public.stock, 0, -1))
        self.stock.show_row(FanRow(list(map(cards.piece, deal.stock) if eyes is None else backs)))
        count = tr_n("%n card", "%n cards", public.stock)
        self._stock_tag.say(tr("next on the left") if eyes is None else count)
        marks = (Mark.NONE if card in before.table.pile else Mark.FRESH for card in public.pile)
        self.pile.show_row(FanRow(list(map(cards.piece, public.pile, marks))))
        self._pile_tag.say(words.limit_text(public.limit))
        self.knock.show_pile(display.knock_area(public), cards.make)
        for seat, fan in enumerate(self.hands):
            fact = tr_n("%n card", "%n cards", public.seats[seat].cards)
            if eyes in (None, seat) or public.over:
                shown = shown_by(deal.view(seat))
                pieces, brackets = cards.fan(display.laid_out(shown))
                new = set(deal.hands[seat]) - set(before.hands[seat])
                marked = [replace(p, mark=Mark.FRESH) if p and p.what in new else p for p in pieces]
                fan.show_row(FanRow(marked, brackets))
                fact = tr("Deadwood {deadwood}", deadwood=shown.deadwood)
            else:
                fan.show_row(cards.fan(display.backs(public, seat)))
            fact = signed(result.scores[seat]) if result else fact
            self.tags[seat].say(fact, lit=seat in deal.to_move)

    def routes(self, view: GinView, moves: Sequence[str]) -> Sequence[Route]:
        depth = len(view.table.pile)
        takes = Step.TAKE in moves[:1]
        slot = self.pile.slots(depth + (not takes))[-1].translated(self.pile.pos().toPointF())
        places = turns.GinPlaces(
            self.hands[self.me], self.stock.in_view((0, 0)), slot, self.knock.top
        )
        return turns.routes(moves, places)

    def _row(self, tag: Tag, fan: FanView, top: float, width: float) -> float:
        """Places a row of cards with its tag, and returns its foot."""
        put(tag, 0, top, _TAG, fan.tall - 24)
        put(fan, _TAG, top, width - _TAG, fan.tall)
        return top + fan.tall
