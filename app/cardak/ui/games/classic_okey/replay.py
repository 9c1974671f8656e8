"""A deal of Classic Okey in the review: the stock in its order, and every rack with its pile."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.moves import Step
from cardak.engine.classic_okey.rules import HAND, first_stock
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Tile
from cardak.present.classic_okey import display
from cardak.present.classic_okey.turns import read_turn
from cardak.present.display import fresh_if
from cardak.present.language import signed, tr, tr_n
from cardak.present.people import Person
from cardak.present.tile_display import pile_pieces
from cardak.present.tiles import face_name
from cardak.ui.art.brush import grown
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.classic_okey import turns
from cardak.ui.games.common.replay import Board, Tag
from cardak.ui.games.common.tile_table.views import tile_pile
from cardak.ui.models.pieces import Piece, PieceModel
from cardak.ui.shell.context import AppContext
from cardak.ui.table.geometry import put
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.theme import px
from cardak.ui.views.guide import Route
from cardak.ui.views.piles import StripView
from cardak.ui.views.small_racks import OpenRackView

_TAG, _PILE, _ROW, _TILE, _LINE = 150, 64, 54, 34, 23


class ClassicBoard(Board):
    def __init__(
        self, screen: QWidget, context: AppContext, people: Sequence[Person], me: int
    ) -> None:
        super().__init__(screen, context, people, me)
        self._tiles, self._first_stock = Tiles(context.settings), first_stock(len(people))
        self.stock = StripView(PieceModel(_LINE), tile_size(_TILE))
        self.stock.setParent(self)
        self.stock.setAccessibleName(tr("Stock", "tiles"))
        self.hands = [OpenRackView(self) for _ in people]
        self.indicator, *self.piles = (tile_pile(self, 42) for _ in range(1 + len(people)))
        self.indicator.setAccessibleName(tr("Indicator"))
        for person, hand, pile in zip(people, self.hands, self.piles, strict=True):
            hand.setAccessibleName(person.name)
            pile.setAccessibleName(tr("{name}'s discards", name=person.short_name))
        self._stock_tag, self._okey_tag = (
            Tag(self, tr("Stock", "tiles")),
            Tag(self, tr("Indicator")),
        )
        self.open_views = [*self.piles, self.indicator]
        self.motion.views = [*self.piles, self.stock, *self.hands, self.indicator]

    def lay_out(self, width: float, height: float) -> None:
        top, wide = _ROW * -(-self._first_stock // _LINE) + 12, width - _TAG - _PILE - 6
        put(self._stock_tag, 6, 4, _TAG - 6, _ROW)
        put(self.stock, _TAG + 6, 4, width - _TAG - 16, top - 8)
        put(self._okey_tag, 6, _ROW, _TAG - 6, _ROW)
        self.indicator.centre_at(_PILE / 2, 2 * _ROW, _PILE)
        step = (height - top) / len(self.seats)
        tall = min(step, OpenRackView.size_for(HAND + 1, wide / 18).height())
        for place, seat in enumerate(self.seats):
            middle = top + (place + 0.5) * step
            put(self.tags[seat], 0, middle - _ROW / 2, _TAG, _ROW)
            put(self.hands[seat], _TAG, middle - tall / 2, wide, tall)
            self.piles[seat].centre_at(width - _PILE / 2, middle - 30, _PILE)

    def draw_cloth(self, painter: QPainter) -> None:
        paint_inlay(painter, grown(QRectF(self.stock.geometry()), px(3)))

    def fill(self, deal: ClassicDeal, before: ClassicDeal, eyes: int | None) -> None:
        public, tiles, result = deal.table, self._tiles, deal.result
        # A tile's key is its distance from the stock's end, which no draw changes.
        keys = range(len(deal.stock), 0, -1)
        stock = [*(map(tiles.piece, keys, deal.stock) if eyes is None else map(tiles.hidden, keys))]
        self.stock.grid.set_rows([stock[at : at + _LINE] for at in range(0, len(stock), _LINE)])
        in_order, count = eyes is None and stock, tr_n("%n tile", "%n tiles", public.stock)
        self._stock_tag.say(tr("next on the left") if in_order else count)
        self.indicator.grid.set_rows(tiles.rows([display.indicator(deal.view(self.me)).pieces]))
        self._okey_tag.say(tr("okey: {tile}", tile=face_name(public.tile_set.okey)))
        for seat, own in enumerate(public.seats):
            shown = eyes in (None, seat) or public.over
            backs = [tiles.hidden(n) for n in range(own.tiles)]
            self.hands[seat].grid.set_rows([self._rack(deal, before, seat) if shown else backs])
            pile = pile_pieces(own.pile, fresh=len(own.pile) > len(before.table.seats[seat].pile))
            self.piles[seat].grid.set_rows(tiles.rows([pile]))
            nearest = min(display.distances(deal.hands[seat]), key=lambda one: one.tiles)
            fact = signed(-result.scores[seat]) if result else nearest.text if shown else ""
            self.tags[seat].say(fact, lit=seat in deal.to_move)

    def routes(self, view: ClassicView, moves: Sequence[str]) -> Sequence[Route]:
        hand, turn = self.hands[self.me], read_turn(view, moves)
        # Of twins, the last is the loose one.
        rects = {spot.piece.what: spot.rect for spot in hand.spots.values()}
        twin = view.table.tile_set.indicator
        played = [rects.get(twin if isinstance(move, Step) else move.tile) for move in turn]
        draw = self.stock.place((0, 0)) if self.stock.cells else QRectF()
        piles = self.piles[self.me - 1].top, self.piles[self.me].top, self.indicator.top
        return turns.routes(
            turn, played, turns.ClassicPlaces(QRectF(hand.geometry()), draw, *piles)
        )

    def _rack(self, deal: ClassicDeal, before: ClassicDeal, seat: int) -> list[Piece | None]:
        had, seen, public = Counter(before.hands[seat]), Counter[Tile](), deal.table

        def piece(tile: Tile) -> Piece:
            seen[tile] += 1
            return self._tiles.piece((tile, seen[tile]), tile, fresh_if(seen[tile] > had[tile]))

        won = display.winning_row(public) if public.turn == seat else []
        row = won or display.sorted_row(deal.hands[seat], public.tile_set)
        return [piece(tile) if tile else None for tile in row]
