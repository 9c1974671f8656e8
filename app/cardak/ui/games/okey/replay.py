"""A deal of Okey in the review: the stock in its order, the cloth, and the four racks."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.moves import Lay
from cardak.engine.okey.rules import Rules
from cardak.engine.okey.scoring import Opening
from cardak.engine.okey.solver import arranged
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import HIGHEST, PIECES, Hand, Tile, TileSet, without
from cardak.present.display import Lane, Mark
from cardak.present.language import signed, tr, tr_n
from cardak.present.okey import display
from cardak.present.okey.fresh import laid_keys
from cardak.present.okey.turns import read_turn
from cardak.present.people import Person
from cardak.present.tiles import face_name, with_gaps
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.common.replay import Board, Tag
from cardak.ui.games.okey import turns
from cardak.ui.models.pieces import Piece, PieceModel
from cardak.ui.shell.context import AppContext
from cardak.ui.table.geometry import put
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.theme import px
from cardak.ui.views.guide import Route
from cardak.ui.views.melds import StackedMeldsView
from cardak.ui.views.pieces import Spot
from cardak.ui.views.piles import PileView, StripView
from cardak.ui.views.small_racks import OpenRackView

_TAG, _PILE, _ROW, _TILE = 140, 56, 54, 34
_RACK, _TRIM = 68, 0.6


class OkeyBoard(Board):
    def __init__(
        self, screen: QWidget, context: AppContext, people: Sequence[Person], me: int
    ) -> None:
        super().__init__(screen, context, people, me)
        self._tiles = Tiles(context.settings)
        self.cloth = StackedMeldsView(PieceModel(HIGHEST + 1), self)
        self.cloth.setAccessibleName(tr("Melds on the table"))
        self.stock = self._strip(tr("Stock", "tiles"))
        self.hands = [OpenRackView(self, _TRIM) for _ in people]
        self.indicator, *self.piles = (
            PileView(PieceModel(len(PIECES)), tile_size(_TILE - 2), self)
            for _ in range(1 + len(people))
        )
        for person, hand, pile in zip(people, self.hands, self.piles, strict=True):
            hand.setAccessibleName(person.name)
            pile.setAccessibleName(tr("{name}'s discards", name=person.short_name))
        self._stock_tag, self._okey_tag = (
            Tag(self, tr("Stock", "tiles")),
            Tag(self, tr("Indicator")),
        )
        self.open_views = [*self.piles, self.cloth, self.indicator]
        self.motion.views = [*self.piles, self.cloth, self.stock, *self.hands, self.indicator]

    def lay_out(self, width: float, height: float) -> None:
        put(self._stock_tag, 6, 0, _TAG - 6, _ROW)
        put(self.stock, _TAG, 0, width - _TAG - _PILE - 120, _ROW)
        put(self._okey_tag, width - _PILE - 120, 0, 120, _ROW)
        self.indicator.centre_at(width - _PILE / 2, 5, _PILE)
        put(self.cloth, 0, _ROW + 2, width, height - _ROW - 2)
        self.cloth.margin = QSizeF(px(_TAG), px(_RACK - 4))
        for place, seat in enumerate(self.seats):
            top = _ROW + 2 + place * (height - _ROW - 2) / len(self.seats)
            put(self.tags[seat], 0, top + 6, _TAG, _ROW)
            put(self.hands[seat], _TAG, top, width - _TAG - _PILE - 6, _RACK)
            self.piles[seat].centre_at(width - _PILE / 2, top + 12, _PILE)

    def draw_cloth(self, painter: QPainter) -> None:
        cloth = QRectF(self.cloth.geometry())
        step = cloth.height() / len(self.seats)
        for place in range(len(self.seats)):
            paint_inlay(painter, QRectF(0, cloth.top() + place * step, cloth.width(), step - px(3)))

    def fill(self, deal: OkeyDeal, before: OkeyDeal, eyes: int | None) -> None:
        public, tiles, result = deal.table, self._tiles, deal.result
        # A tile's key is its distance from the stock's end, which no draw changes.
        keys = range(len(deal.stock), 0, -1)
        stock = map(tiles.piece, keys, deal.stock) if eyes is None else map(tiles.hidden, keys)
        self.stock.grid.set_rows([list(stock)])
        in_order = eyes is None and deal.stock
        self._stock_tag.say(tr("next on the left") if in_order else _count(public.stock))
        self.indicator.grid.set_rows([[tiles.piece(0, public.tile_set.indicator)]])
        self._okey_tag.say(tr("okey: {tile}", tile=face_name(public.tile_set.okey)))
        for seat, own in enumerate(public.seats):
            shown = eyes in (None, seat) or public.over
            backs = [tiles.hidden(n) for n in range(own.tiles)]
            self.hands[seat].grid.set_rows([self._rack(deal, before, seat) if shown else backs])
            old = len(before.table.seats[seat].pile)
            marks = [Mark.NONE] * old + [Mark.FRESH]
            pile = map(tiles.piece, range(len(own.pile)), own.pile, marks)
            self.piles[seat].grid.set_rows([list(pile)])
            fact = signed(result.scores[seat]) if result else _count(own.tiles)
            self.tags[seat].say(fact, lit=seat in deal.to_move)
        self.cloth.set_lanes([self._lane(deal, seat) for seat in self.seats])
        fresh = laid_keys(public) - laid_keys(before.table)
        self.cloth.grid.set_rows(tiles.rows(display.meld_rows(public, fresh)))

    def routes(self, view: OkeyView, moves: Sequence[str]) -> Sequence[Route]:
        hand, turn = self.hands[self.me], read_turn(view, moves)
        lays, held = (move for move in turn if isinstance(move, Lay)), view.table.tile_set.held
        self._gather([list(map(held, meld.tiles)) for lay in lays for meld in lay.melds])
        spots, given = list(hand.spots.values()), []
        for move in turn:
            gives = view.table.exchange(move).gives
            # Of twins, a meld takes the one among the melds, and any other move the loose one.
            order = spots if len(gives) > 1 else spots[::-1]
            found: list[Spot] = []
            for tile in gives:
                twins = (s for s in order if s.piece.what == tile and s not in found)
                found += list(twins)[:1]
            given.append(found)
            spots = [spot for spot in spots if spot not in found]
        draw = self.stock.place((0, 0)) if self.stock.cells else QRectF()
        piles = self.piles[self.me - 1].top, self.piles[self.me].top
        places = turns.OkeyPlaces(QRectF(hand.geometry()), draw, *piles, self.cloth, -1)
        return turns.routes(view, turn, given, places)

    def _gather(self, melds: Sequence[Sequence[Tile]]) -> None:
        """Stands these melds first on the rack of `me`, as far as their tiles are held."""
        grid = self.hands[self.me].grid
        left = [piece for _, piece in grid.pieces()]
        row: list[Piece | None] = []
        for meld in melds:
            for tile in meld:
                if piece := next((piece for piece in left if piece.what == tile), None):
                    left.remove(piece)
                    row.append(piece)
            row.append(None)
        if melds:
            grid.set_rows([[*row, *left]])

    def _strip(self, name: str) -> StripView:
        strip = StripView(PieceModel(len(PIECES)), tile_size(_TILE))
        strip.setParent(self)
        strip.setAccessibleName(name)
        return strip

    def _rack(self, deal: OkeyDeal, before: OkeyDeal, seat: int) -> list[Piece | None]:
        pairs = deal.table.seats[seat].opened is Opening.PAIRS
        had, seen = Counter(before.hands[seat]), Counter[Tile]()
        row: list[Piece | None] = []
        for tile in _sorted(deal.hands[seat], deal.table.tile_set, deal.table.rules, pairs):
            if tile is None:
                row.append(None)
                continue
            seen[tile] += 1
            mark = Mark.FRESH if seen[tile] > had[tile] else Mark.NONE
            row.append(self._tiles.piece((tile, seen[tile]), tile, mark))
        return row

    def _lane(self, deal: OkeyDeal, seat: int) -> Lane:
        note = tr("opened") if deal.table.seats[seat].opened else tr("not opened")
        return display.lane(deal.table, seat, note)


def _count(tiles: int) -> str:
    return tr_n("%n tile", "%n tiles", tiles)


@lru_cache(maxsize=64)
def _sorted(hand: Hand, tile_set: TileSet, rules: Rules, pairs: bool) -> tuple[Tile | None, ...]:
    """The best melds with a gap after each, and then the other tiles."""
    melded = with_gaps(arranged(hand, rules, pairs=pairs).melds, tile_set)
    return (*melded, *without(hand, [tile for tile in melded if tile]))
