"""What a drag, a click or a key means at the Okey table. The engine says what is legal."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.okey.melds import Kind, meld_as_arranged
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.refusals import Reason, refusal
from cardak.present.language import tr
from cardak.present.okey.legal_moves import melds_on
from cardak.present.rack import COLUMNS, Held, Rack, hold
from cardak.ui.art.brush import grown
from cardak.ui.games.okey.words import face_name
from cardak.ui.theme import px
from cardak.ui.views.handling import Grip, Target
from cardak.ui.views.piles import PileView

if TYPE_CHECKING:
    from cardak.ui.games.okey.table import OkeyTable


class OkeyGestures:
    def __init__(self, table: "OkeyTable") -> None:
        self._table = table
        self._own = table.own
        self._hovered: int | None = None

    def grip(self, point: QPointF, whole: bool) -> Grip | None:
        for pile, _ in self._sources():
            cell = pile.cell_at(point)
            if cell and (piece := pile.grid.piece((0, pile.grid.length(0) - 1))):
                return Grip(pile, (piece.key,))
        view, rack = self._own.view, self._own.rack
        badge, cell = view.badge_at(point), view.cell_at(point)
        slot = cell[0] * COLUMNS + cell[1] if cell else badge.start if badge else None
        if slot is None or not (held := rack.slots[slot]):
            return None
        tiles = rack.block_of(held).tiles if whole or not cell else (held,)
        return Grip(view, tuple(tile.serial for tile in tiles))

    def targets(self, grip: Grip) -> Sequence[Target]:
        if step := self._step(grip):
            rack = QRectF(self._own.view.geometry())
            legal = self._table.options.allows(step)
            # The rack glows, but catches nothing: `put` gives the tile the slot that it is over.
            return [Target(rack, QRectF(), "", lambda: None)] if legal else []
        tiles = self._own.held(grip.keys)
        moves = self._moves(tiles) if self._table.view.on_turn else ()
        return [self._target(move, tiles) for move in moves if self._table.options.allows(move)]

    def hover(self, grip: Grip, point: QPointF | None) -> None:
        slot = self._own.view.slot_near(point) if point else None
        if slot != self._hovered or (slot is not None and self._own.preview is None):
            self._hovered = slot
            self._table.preview(None if slot is None else self._with(grip, slot))

    def put(self, grip: Grip, point: QPointF) -> None:
        slot, step = self._own.view.slot_near(point), self._step(grip)
        self._hovered = None
        if step:
            if slot is not None or not grown(QRectF(grip.view.geometry()), px(10)).contains(point):
                self._table.fetch(step, slot)
            self._table.preview(None)
        elif slot is not None:
            self._table.rearrange(self._own.rack.moved(self._own.held(grip.keys), slot))
        else:
            self._table.preview(None)
            self._put_elsewhere(self._own.held(grip.keys), point)

    def click(self, point: QPointF) -> bool:
        for pile, step in self._sources():
            if pile.cell_at(point):
                self._table.fetch(step)
                return True
        return False

    def double_click(self, grip: Grip) -> None:
        if grip.view is self._own.view:
            self._table.discard(self._own.held(grip.keys)[0])

    def place_of(self, move: Move) -> QRectF | None:
        """Where on the table a move is made."""
        table = self._table
        match move:
            case Step.DRAW:
                return grown(table.stock.top, px(5))
            case Step.TAKE | Step.RETURN:
                return grown(table.left_pile.top, px(5))
            case Step.SHOW:
                return grown(table.indicator.top, px(5))
            case Discard():
                return grown(table.own_pile.top, px(5))
            case Lay():
                return grown(table.cloth.lane_place(-1), -px(4))
            case Add():
                return self._end_for(move)
            case Swap():
                place = table.view.table.melds[move.meld].okey_for(move.tile)
                return table.cloth.place((move.meld, place or 0))
        return None

    def _end_for(self, move: Add) -> QRectF:
        """The tile beside which an addition goes, and a little of the gap beyond it."""
        public = self._table.view.table
        meld, low = public.melds[move.meld], public.room_for(move).step < 0
        place = 0 if low else len(meld.tiles) - 1
        if meld.kind is Kind.GROUP:
            # A group's okey is the place for a swap.
            place = max(n for n, tile in enumerate(meld.tiles) if not tile.is_okey)
        rect = self._table.cloth.place((move.meld, place))
        beyond = rect.width() / 5
        return rect.adjusted(-beyond * low, -2, beyond * (not low), 2)

    def _sources(self) -> tuple[tuple[PileView, Step], ...]:
        return (self._table.stock, Step.DRAW), (self._table.left_pile, Step.TAKE)

    def _step(self, grip: Grip) -> Step | None:
        return next((step for pile, step in self._sources() if pile is grip.view), None)

    def _with(self, grip: Grip, slot: int) -> Rack | None:
        """The rack as it would be with the gripped tiles at this slot."""
        step = self._step(grip)
        if step is None:
            return self._own.rack.moved(self._own.held(grip.keys), slot)
        if not self._table.options.allows(step):
            return None
        # Any tile will do to open the gap: it is not the rack's own, so it is not shown.
        return self._own.rack.put(hold(self._table.view.table.tile_set.indicator), slot)

    def _moves(self, tiles: Sequence[Held]) -> Iterator[Move]:
        if len(tiles) > 1:
            if lay := self._lay(tiles):
                yield lay
            return
        tile, public = tiles[0].tile, self._table.view.table
        if tile == public.tile_set.indicator:
            yield Step.SHOW
        yield from self._table.options.places_for(tile)
        yield Discard(tile)

    def _lay(self, tiles: Sequence[Held]) -> Lay | None:
        """One meld; or, to open with, all of its kind that the player has set out on the rack."""
        view = self._table.view
        meld = meld_as_arranged([held.tile for held in tiles], view.table.rules)
        if meld is None:
            return None
        if view.table.seats[view.seat].opened:
            return Lay((meld,))
        return melds_on(self._own.rack, pairs=meld.kind is Kind.PAIR)

    def _target(self, move: Move, tiles: Sequence[Held]) -> Target:
        table = self._table
        rect = self.place_of(move) or QRectF()
        act = partial(table.play_with, move, tiles)
        if isinstance(move, Discard):
            act = partial(table.discard, tiles[0])
            return Target(rect, grown(rect, px(60)), tr("Discard"), act)
        if move is Step.SHOW:
            return Target(rect, grown(rect, px(20)), tr("Show the twin"), partial(table.play, move))
        if isinstance(move, Swap):
            return Target(rect, grown(rect, px(2)), tr("Swap for the okey"), act)
        if isinstance(move, Add):
            label = tr("Add as the {tile}", tile=face_name(move.tile))
            return Target(rect, grown(table.cloth.meld_place(move.meld) | rect, px(14)), label, act)
        opened = table.view.table.mover.opened
        label = tr("Lay this meld") if opened else tr("Open with the melds on your rack")
        act = partial(table.play_with, move, tiles if opened else ())
        return Target(rect, QRectF(table.cloth.geometry()), label, act)

    def _put_elsewhere(self, tiles: Sequence[Held], point: QPointF) -> None:
        """Tries the move that the player meant, so that the engine can say why it is refused."""
        table, tile = self._table, tiles[0].tile
        cell = table.cloth.cell_at(point)
        if grown(table.own_pile.top, px(60)).contains(point) and len(tiles) == 1:
            table.discard(tiles[0])
        elif (
            grown(table.left_pile.top, px(30)).contains(point)
            and tile == table.view.table.turn.taken
        ):
            table.play_with(Step.RETURN, tiles)
        elif not QRectF(table.cloth.geometry()).contains(point):
            return
        elif len(tiles) > 1:
            if lay := self._lay(tiles):
                table.play(lay)
            else:
                table.refuse(refusal(Reason.NOT_A_MELD, tiles=""))
        elif cell:
            meld = table.view.table.melds[cell[0]]
            on_okey = meld.tiles[cell[1]].is_okey and not tile.is_okey
            ways = meld.ways_to_add(tile, table.view.table.rules) or [tile]
            table.play_with(Swap(tile, cell[0]) if on_okey else Add(ways[0], cell[0]), tiles)
        else:
            table.note.say(tr("To lay a meld, drag it here by the mark beneath it."))
