"""The widgets on the Okey table, and how they show a position."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from cardak.engine.okey.moves import Discard, Move, Step
from cardak.engine.okey.rules import SEATS
from cardak.engine.tiles import PIECES
from cardak.present.language import tr, tr_n
from cardak.present.okey import words
from cardak.present.okey.own_rack import OwnRack
from cardak.present.progress import deal_text
from cardak.present.rack import COLUMNS, SLOTS, RackTile
from cardak.present.tiles import face_name
from cardak.storage.settings import Settings
from cardak.ui.games.okey import turns
from cardak.ui.models.pieces import Mark, Piece, PieceModel
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import label
from cardak.ui.table.results import total_text
from cardak.ui.table.tiles import Tiles, tile_size
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.guide import Route
from cardak.ui.views.melds import Lane, MeldsView
from cardak.ui.views.piles import CAPTION, PileView
from cardak.ui.views.plates import Plate
from cardak.ui.views.rack import RackView


class OkeyViews:
    def __init__(
        self, table: QWidget, controller: TableController, own: OwnRack, settings: Settings
    ) -> None:
        self._controller, self._own, self._dots = controller, own, settings.teal_dots
        self._people, self.around = controller.people, controller.around
        self.tiles, self.large = Tiles(settings), settings.large_pieces
        self.cloth = MeldsView(PieceModel(controller.rules.top), table)
        self.cloth.setAccessibleName(tr("Melds on the table"))
        self.stock, self.indicator, *piles = (
            PileView(PieceModel(len(PIECES)), tile_size(56), table) for _ in range(2 + SEATS)
        )
        self.stock.counted = True
        self.piles = dict(enumerate(piles))
        self.own_pile, self.left_pile = self.piles[self.around[0]], self.piles[self.around[-1]]
        self.plates = {
            player: Plate(self._people[player], table, upright=step % 2 == 1)
            for step, player in enumerate(self.around)
        }
        self.okey_label, self.deal_label = label(table, 18, HEAVY), label(table, 17, BOLD, CAPTION)
        self.rack = RackView(PieceModel(COLUMNS), table)
        self.rack.setAccessibleName(tr("Your rack"))
        self.rack.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        #: What the cloth shows now. Most moves leave it as it is.
        self._on_cloth: object = None

    def show(self, fresh: frozenset[Hashable]) -> None:
        """Shows all but the rack. The tiles on the cloth with these keys are marked as new."""
        if self._on_cloth != (self._own.view.table.melds, fresh):
            self._on_cloth = self._own.view.table.melds, fresh
            self._show_cloth(fresh)
        self._show_piles()
        self._show_plates()

    def show_rack(self, hinted: Sequence[Move]) -> list[Route]:
        """Shows the rack, and returns the routes of the hinted moves."""
        own, rack, used = self._own, self.rack, self._own.used_by(hinted)
        real, marked = set(own.rack.tiles), used[0] if used else ()
        slots = (own.preview or own.rack).slots
        pieces = [self._piece(h, h in marked) if h and h in real else None for h in slots]
        rack.grid.set_rows([pieces[start : start + COLUMNS] for start in range(0, SLOTS, COLUMNS)])
        rack.set_badges(own.badges())
        given = [[rack.spots[h.serial] for h in tiles if h.serial in rack.spots] for tiles in used]
        piles = self.stock.top, self.left_pile.top, self.own_pile.top
        places = turns.Places(QRectF(rack.geometry()), *piles, self.cloth, -1)
        return turns.routes(own.view, hinted, given, places)

    def clear(self) -> None:
        for view in (self.stock, self.indicator, *self.piles.values(), self.cloth, self.rack):
            view.grid.set_rows([])
        self.rack.set_badges([])
        self._on_cloth = None

    def is_ours(self, player: int) -> bool | None:
        """Whether a player is on the person's team; None without partners."""
        return player in self.around[::2] if self._controller.rules.partners else None

    def _piece(self, held: RackTile, hinted: bool) -> Piece:
        mark = Mark.HINTED if hinted else Mark.FRESH if held == self._own.fresh else Mark.NONE
        dot = self._dots and not held.tile.is_okey and self._own.view.table.is_playable(held.tile)
        piece = self.tiles.piece(held.serial, held.tile, mark, dot)
        if held.face_down:
            return replace(piece, face=replace(self.tiles.back, golden=True))
        return piece

    def _show_cloth(self, fresh: frozenset[Hashable]) -> None:
        public, seating = self._own.view.table, self._controller.seating
        lanes = []
        for player in (*self.around[1:], self.around[0]):
            seat = seating.index(player)
            melds = tuple(n for n, owner in enumerate(public.owners) if owner == seat)
            person, own = self._people[player], public.seats[seat]
            note = words.lane_text(
                None if player == self._controller.me else person.name, public, seat
            )
            lanes.append(Lane(person.portrait, words.opening_badge(own), note, melds))
        self.cloth.set_lanes(lanes)
        self.cloth.grid.set_rows(self.tiles.cloth(public, fresh))

    def _show_piles(self) -> None:
        public, legal = self._own.view.table, self._own.legal
        last = next((s for s, move in reversed(public.history) if isinstance(move, Discard)), None)
        for seat, player in enumerate(self._controller.seating):
            pile, fresh = public.seats[seat].pile, seat == last and not public.turn.taken
            marks = [Mark.NONE] * (len(pile) - 1) + [Mark.FRESH if fresh else Mark.NONE]
            pieces = [self.tiles.piece(n, tile, marks[n]) for n, tile in enumerate(pile)]
            self.piles[player].grid.set_rows([pieces])
            caption, lit = tr("{name}'s discards", name=self._people[player].short_name), False
            if self.piles[player] is self.own_pile:
                lit = legal.playing and not public.in_debt
                caption = tr("Discard here") if lit else tr("Your discards")
            elif self.piles[player] is self.left_pile and legal.may_take:
                # Where any tile may be taken, the table does not say whether it should be.
                lit = not public.rules.unused_take_penalty
                caption = tr("Take it") if lit else tr("Take at a risk")
            self.piles[player].set_caption(caption, lit=lit)
        self.stock.grid.set_rows([[self.tiles.hidden(n) for n in range(public.stock)]])
        may_draw = legal.allows(Step.DRAW)
        self.stock.set_caption(tr("Draw") if may_draw else tr("Stock"), lit=may_draw)
        self.indicator.grid.set_rows([[self.tiles.piece(0, public.tile_set.indicator)]])
        self.indicator.set_caption(tr("Indicator"))
        self.okey_label.setText(tr("Okey is {tile}", tile=face_name(public.tile_set.okey)))
        self.deal_label.setText(
            deal_text(self._controller.deal_number, self._controller.deals_planned)
        )

    def _show_plates(self) -> None:
        public, totals = self._own.view.table, self._controller.totals
        for seat, player in enumerate(self._controller.seating):
            tiles = tr_n("%n tile", "%n tiles", public.seats[seat].tiles)
            total = total_text(totals[player], self.is_ours(player))
            if public.rules.partners and player == self.around[2]:
                total = tr("your partner")
            on_turn = not public.over and public.turn.seat == seat
            extras = 0 if public.over else public.rack(seat).extras
            # Large tiles leave the player's own plate room for one fact only.
            narrow = player == self._controller.me and self.large
            self.plates[player].show_facts(
                *([total] if narrow else [tiles, total]), on_turn=on_turn, extras=extras
            )
