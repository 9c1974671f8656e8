"""What a drag, a click or a key means at the Gin table. The engine says what is legal."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.present.language import tr
from cardak.ui.art.brush import grown
from cardak.ui.theme import px
from cardak.ui.views.handling import Grip, Target

if TYPE_CHECKING:
    from cardak.ui.games.gin.table import GinTable

_REACH = 26


class GinGestures:
    def __init__(self, table: "GinTable") -> None:
        self._table, self._own, self._middle = table, table.own, table.middle
        self._sources = {table.middle.stock: Step.DRAW, table.middle.pile: Step.TAKE}

    def grip(self, point: QPointF, whole: bool) -> Grip | None:
        for pile in self._sources:
            if pile.cell_at(point) and (top := pile.grid.piece((0, pile.grid.length(0) - 1))):
                return Grip(pile, (top.key,))
        view, cards = self._own.view, self._own.order.cards
        cell, meld = view.cell_at(point), view.meld_at(point)
        on_mark = point.y() > view.place((0, 0)).bottom()
        if meld and (on_mark or (cell and whole)):
            return Grip(view, cards[meld.start : meld.start + meld.length])
        piece = view.grid.piece(cell) if cell else None
        return Grip(view, (piece.key,)) if piece else None

    def targets(self, grip: Grip) -> Sequence[Target]:
        options = self._table.options
        if step := self._step(grip):
            # The hand glows, but catches nothing: `put` gives the card the slot that it is over.
            slots = self._own.view.slots(len(options.view.hand) + 1)
            hand = grown(slots[0] | slots[-1], px(6)).translated(QPointF(self._own.view.pos()))
            return [Target(hand, QRectF(), "", lambda: None)] if options.allows(step) else []
        return [target for move, target in self._plays(grip).items() if options.allows(move)]

    def hover(self, grip: Grip, point: QPointF | None) -> None:
        slot = None if point is None else self._slot(grip, point)
        self._table.preview(None if slot is None else self._with(grip, slot))

    def put(self, grip: Grip, point: QPointF) -> None:
        table, slot = self._table, self._slot(grip, point)
        if step := self._step(grip):
            # Another card may have been discarded on the pile since this one was lifted.
            on_top = grip.view.cell_of(grip.keys[0]) == (0, grip.view.grid.length(0) - 1)
            if on_top and not QRectF(grip.view.geometry()).contains(point):
                table.fetch(step, slot)
        elif slot is not None:
            table.rearrange(self._own.order.moved(self._own.held(grip.keys), slot))
        else:
            self._try_play(grip, point)
        table.preview(None)

    def click(self, point: QPointF) -> bool:
        table, grip = self._table, self._table.handling.grip
        if grip and table.options.discarding and self._try_play(grip, point):
            return True
        if self._middle.knock.top.contains(point):
            table.knock()
            return True
        for pile, step in self._sources.items():
            if pile.top.contains(point):
                table.fetch(step)
                return True
        return False

    def double_click(self, grip: Grip) -> None:
        if (card := self.card_in(grip)) is not None:
            self._table.end_turn(Discard(card))

    def card_in(self, grip: Grip | None) -> Card | None:
        """The card of the player's own that is gripped, if it is gripped alone."""
        held = self._own.held(grip.keys) if grip and grip.view is self._own.view else []
        return held[0] if len(held) == 1 else None

    def _plays(self, grip: Grip) -> dict[Discard | Knock, Target]:
        """What could be meant with this grip, legal or not."""
        card = self.card_in(grip)
        if card is None:
            return {}
        labels: dict[Discard | Knock, str] = {
            Discard(card): tr("Discard"),
            Knock(card): tr("Knock"),
        }
        plays = {}
        for move, label in labels.items():
            rect, act = self._middle.place_of(move) or QRectF(), partial(self._table.end_turn, move)
            reach = grown(rect, px(_REACH)).adjusted(0, -px(_REACH), 0, px(_REACH))
            plays[move] = Target(rect, reach, label, act)
        return plays

    def _try_play(self, grip: Grip, point: QPointF) -> bool:
        """Tries the move that the player meant, so that the engine can say why it is refused."""
        meant = next((t for t in self._plays(grip).values() if t.reach.contains(point)), None)
        if meant:
            meant.act()
        return meant is not None

    def _step(self, grip: Grip) -> Step | None:
        return next((step for pile, step in self._sources.items() if pile is grip.view), None)

    def _slot(self, grip: Grip, point: QPointF) -> int | None:
        return self._own.view.slot_near(point, len(self._own.order.cards) + bool(self._step(grip)))

    def _with(self, grip: Grip, slot: int) -> Sequence[Card | None] | None:
        """The hand as it would be with the gripped cards at this slot."""
        order, step = self._own.order, self._step(grip)
        if step is None:
            return order.moved(self._own.held(grip.keys), slot).cards
        if not self._table.options.allows(step):
            return None
        return (*order.cards[:slot], None, *order.cards[slot:])
