"""The Okey table: it shows the player's view, and passes their moves to the sitting."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from cardak.engine.core import pooled
from cardak.engine.errors import IllegalMoveError
from cardak.engine.okey.moves import Discard, Move, Step
from cardak.engine.okey.pieces import PIECES
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.view import OkeyView
from cardak.present.language import tr, tr_n
from cardak.present.okey.legal_moves import LegalMoves
from cardak.present.rack import COLUMNS, Held, Rack
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.games.okey import turns, words
from cardak.ui.games.okey.controls import Controls
from cardak.ui.games.okey.gestures import OkeyGestures
from cardak.ui.games.okey.layout import lay_out
from cardak.ui.games.okey.own_rack import OwnRack
from cardak.ui.games.okey.pieces import Tiles, played_by_others, still_fresh, tile_size
from cardak.ui.games.okey.remarks import remark_on, sound_of
from cardak.ui.games.okey.sheets import penalty_sheet, showdown_sheet
from cardak.ui.models.pieces import Mark, PieceModel
from cardak.ui.table.controller import TableController
from cardak.ui.table.results import ScoreLine, total_text
from cardak.ui.table.screen import TableScreen
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.handling import Handling
from cardak.ui.views.melds import Lane, MeldsView
from cardak.ui.views.piles import CAPTION, PileView
from cardak.ui.views.plates import Plate
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.navigator import Navigator

_SWEEP_MS, _DEAL_STEP_MS = 380, 26


class OkeyTable(TableScreen):
    def __init__(self, navigator: "Navigator", controller: TableController) -> None:
        super().__init__(navigator, controller)
        settings = self.context.settings
        self.tiles = Tiles(settings)
        self.cloth = MeldsView(PieceModel(controller.rules.top), self)
        self.cloth.setAccessibleName(tr("Melds on the table"))
        self.stock, self.indicator, *piles = (
            PileView(PieceModel(len(PIECES)), tile_size(56), self) for _ in range(2 + SEATS)
        )
        self.stock.counted = True
        self.piles = dict(enumerate(piles))
        self.own_pile, self.left_pile = self.piles[self.around[0]], self.piles[self.around[-1]]
        self.plates = {}
        for step, player in enumerate(self.around):
            self.plates[player] = Plate(self.people[player], self, upright=step % 2 == 1)
            if step:
                self.talk.seat(player, Qt.Edge.TopEdge if step % 2 else Qt.Edge.LeftEdge)
        self.okey_label, self.deal_label = self.label(18, HEAVY), self.label(17, BOLD, CAPTION)
        self.own = OwnRack(self, self.tiles, dots=settings.teal_dots)
        self.own.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.own.view)
        self.motion.views = [self.stock, self.indicator, *piles, self.cloth, self.own.view]
        self.gestures = OkeyGestures(self)
        self.handling = Handling(self.motion, self.gestures, self.own.view)
        self.controls = Controls(self)
        #: The keys of the tiles that the neighbours have played since the last own discard.
        self._fresh: frozenset[Hashable] = frozenset()
        #: What the cloth shows now. Most moves leave it as it is.
        self._on_cloth: object = None
        self._take_up_deal()
        self.handling.changed.connect(self.controls.show_prompt)
        self.begin()

    @property
    def view(self) -> OkeyView:
        return self.options.view

    @property
    def hinted_moves(self) -> list[Move]:
        return turns.read_turn(self.view, self.controller.hinted_moves)

    # The player's moves.

    def play_with(self, move: Move, tiles: Sequence[Held]) -> None:
        """Plays a move with these very tiles, and not with their twins."""
        self.own.meant = tiles
        self.play(move)
        self.own.meant = ()

    def play_all(self, moves: Sequence[Move]) -> None:
        for move in moves:
            if not self.play(move):
                break

    def fetch(self, step: Step, slot: int | None = None) -> None:
        """Draws or takes, into `slot`, or into the empty slot that the player has chosen."""
        if not self.controller.awaiting:
            self.own.landing = self.own.chosen_gap if slot is None else slot
        self.play(step)
        if not self.controller.awaiting:
            self.own.landing = None

    def discard(self, held: Held) -> None:
        """Discards a tile, but stops first if that would be penalised."""
        move, public = Discard(held.tile), self.view.table
        discard = partial(self.play_with, move, [held])
        if not (self.options.allows(move) and public.is_penalised(held.tile)):
            discard()
            return
        place = next(iter(self.options.places_for(held.tile)), None)
        play = partial(self.play_with, tiles=[held])
        self.navigator.stack.open(penalty_sheet(self.tiles, held.tile, place, play, discard))

    def refuse_move(self, move: Move) -> None:
        if error := self.view.objection(move):
            self.refuse(error)

    # The player's own arrangement.

    def preview(self, rack: Rack | None) -> None:
        if rack != self.own.preview:
            with self.motion.change():
                self.own.preview = rack
                self._show_rack()

    def rearrange(self, rack: Rack) -> None:
        with self.motion.change():
            self.own.rack, self.own.preview = rack, None
            self.show_position()
        self.context.sounds.play("tile")
        self.controller.save()

    def sort_rack(self, *, pairs: bool) -> None:
        self.rearrange(self.own.sorted(self.view, pairs=pairs))

    def arrangement(self) -> dict[str, Any]:
        return self.own.written()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turning = event.button() == Qt.MouseButton.RightButton and not self.handling.dragging
        grip = self.gestures.grip(event.position(), False) if turning else None
        super().mousePressEvent(event)
        if grip and grip.view is self.own.view:
            held = self.own.held(grip.keys)[0]
            if len(grip.keys) == 1 and held.tile.is_okey:
                self.rearrange(self.own.rack.turned_over(held))

    # Showing.

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self, width, height)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        paint_inlay(painter, QRectF(self.cloth.geometry()))

    def show_position(self) -> None:
        if self._on_cloth != (self.view.table.melds, self._fresh):
            self._on_cloth = self.view.table.melds, self._fresh
            self._show_cloth()
        self._show_piles()
        self._show_plates()
        self._show_rack()
        self.controls.show()
        self.handling.refresh()

    def show_move(self, player: int) -> None:
        before, self.options = self.view.table, LegalMoves(cast(OkeyView, self.controller.view))
        after, seat = self.view.table, self.view.seat
        self._fresh = still_fresh(self._fresh, before, after, seat)
        if player == self.controller.me:
            self.own.follow(self.view, after.history[-1][1])
        with self.motion.change(self.plates[player].hands, self.tiles.back):
            self.show_position()
        self.context.sounds.play(sound_of(before, after, seat))
        if remark := remark_on(before, after, seat):
            self.talk.remark(remark.event, [self.controller.seating[s] for s in remark.seats])

    def show_revised(self) -> None:
        self.options = LegalMoves(cast(OkeyView, self.controller.view))
        self._fresh = played_by_others(self.view.table, self.view.seat)
        if self.own.rack.matching(self.view.hand) != self.own.rack:
            self.handling.cancel()
            self.own.rack, self.own.preview = self.own.rack.matching(self.view.hand), None
        with self.motion.change(self.stock.top, self.tiles.back):
            self.show_position()

    def show_reach(self) -> bool:
        if not self.options.allows(Step.DRAW):
            return False
        slots, slot = self.own.rack.slots, self.own.landing
        if slot is None:
            slot = max(number for number, held in enumerate(slots) if not held)
        self.motion.send(
            self.tiles.back, self.stock.top, self.own.view.place(divmod(slot, COLUMNS))
        )
        return True

    def show_new_deal(self) -> None:
        middle = self.stock.top
        with self.motion.change(middle):
            for view in self.motion.views:
                view.grid.set_rows([])
            self.own.clear()
        self._take_up_deal()
        with self.motion.change(middle, self.tiles.back, wait=_SWEEP_MS, stagger=_DEAL_STEP_MS / 2):
            self.show_position()
        for count in range(3 * 5):
            hands = self.plates[self.around[1 + count % 3]].hands
            self.motion.send(self.tiles.back, middle, hands, _SWEEP_MS + count * _DEAL_STEP_MS)
        self.context.sounds.play("shuffle")
        self.talk.remark("greeting", self.around[1:])

    def refusal_text(self, error: IllegalMoveError) -> str:
        return words.refusal_text(error)

    def obvious_advice(self) -> str | None:
        if self.options.allows(Step.DRAW) and not self.options.may_take:
            return tr("Draw first: that needs no hint. Ask me again when you have your tile.")
        return None

    def hint_text(self) -> str:
        return words.hint_text(self.controller.hint) if self.controller.hint else ""

    def showdown(self) -> Sheet:
        showdown, seating, totals = (
            self.view.showdown,
            self.controller.seating,
            self.controller.totals,
        )
        assert showdown is not None
        lines, rules = [], showdown.rules
        sums = pooled(showdown.scores, rules.teams)
        for seat in sorted(
            range(SEATS), key=lambda s: (sums[s], rules.team_of(s), showdown.scores[s])
        ):
            player, best = seating[seat], sums[seat] == min(sums) < max(sums)
            line = ScoreLine(
                self.people[player], showdown.scores[seat], totals[player], best, self._ours(player)
            )
            lines.append((seat, line))
        return showdown_sheet(showdown, self.tiles, lines, self.view.seat, self.context.tempo)

    def _ours(self, player: int) -> bool | None:
        return player in self.around[::2] if self.controller.rules.partners else None

    def _take_up_deal(self) -> None:
        self._on_cloth = None
        self.options = LegalMoves(cast(OkeyView, self.controller.view))
        self._fresh = played_by_others(self.view.table, self.view.seat)
        self.own.start(self.view, self.controller.saved_arrangement)

    def _show_rack(self) -> None:
        moves, rack = self.hinted_moves, self.own.view
        used = self.own.used_by(self.view, moves)
        self.own.show(self.view, used[0] if used else ())
        given = [[rack.spots[h.serial] for h in tiles if h.serial in rack.spots] for tiles in used]
        piles = self.stock.top, self.left_pile.top, self.own_pile.top
        places = turns.Places(QRectF(rack.geometry()), *piles, self.cloth, -1)
        self.hint_panel.show_routes(turns.routes(self.view, moves, given, places))

    def _show_cloth(self) -> None:
        public, seating = self.view.table, self.controller.seating
        lanes = []
        for player in (*self.around[1:], self.around[0]):
            seat = seating.index(player)
            melds = tuple(n for n, owner in enumerate(public.owners) if owner == seat)
            person, own = self.people[player], public.seats[seat]
            note = words.lane_text(
                None if player == self.controller.me else person.name, public, seat
            )
            lanes.append(Lane(person.portrait, words.opening_badge(own), note, melds))
        self.cloth.set_lanes(lanes)
        self.cloth.grid.set_rows(self.tiles.cloth(public, self._fresh))

    def _show_piles(self) -> None:
        public, options = self.view.table, self.options
        last = next((s for s, move in reversed(public.history) if isinstance(move, Discard)), None)
        for seat, player in enumerate(self.controller.seating):
            pile, fresh = public.seats[seat].pile, seat == last and not public.turn.taken
            marks = [Mark.NONE] * (len(pile) - 1) + [Mark.FRESH if fresh else Mark.NONE]
            pieces = [self.tiles.piece(n, tile, marks[n]) for n, tile in enumerate(pile)]
            self.piles[player].grid.set_rows([pieces])
            caption, lit = tr("{name}'s discards", name=self.people[player].short_name), False
            if self.piles[player] is self.own_pile:
                lit = options.playing and not public.in_debt
                caption = tr("Discard here") if lit else tr("Your discards")
            elif self.piles[player] is self.left_pile and options.may_take:
                # Where any tile may be taken, the table does not say whether it should be.
                lit = not public.rules.unused_take_penalty
                caption = tr("Take it") if lit else tr("Take at a risk")
            self.piles[player].set_caption(caption, lit=lit)
        self.stock.grid.set_rows([[self.tiles.hidden(n) for n in range(public.stock)]])
        may_draw = options.allows(Step.DRAW)
        self.stock.set_caption(tr("Draw") if may_draw else tr("Stock"), lit=may_draw)
        self.indicator.grid.set_rows([[self.tiles.piece(0, public.tile_set.indicator)]])
        self.indicator.set_caption(tr("Indicator"))
        self.okey_label.setText(tr("Okey is {tile}", tile=words.face_name(public.tile_set.okey)))
        self.deal_label.setText(self.deal_text())

    def _show_plates(self) -> None:
        public, totals = self.view.table, self.controller.totals
        for seat, player in enumerate(self.controller.seating):
            tiles = tr_n("%n tile", "%n tiles", public.seats[seat].tiles)
            total = total_text(totals[player], self._ours(player))
            if public.rules.partners and player == self.around[2]:
                total = tr("your partner")
            on_turn = not public.over and public.turn.seat == seat
            extras = 0 if public.over else public.rack(seat).extras
            # Large tiles leave the player's own plate room for one fact only.
            narrow = player == self.controller.me and self.context.settings.large_pieces
            self.plates[player].show_facts(
                *([total] if narrow else [tiles, total]), on_turn=on_turn, extras=extras
            )
