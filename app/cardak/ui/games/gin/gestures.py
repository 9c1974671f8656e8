"""Maps points of the Gin table to its places, and acts on drags and clicks."""

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.gin.moves import Discard, Step
from cardak.present.drops import Grip, Place, Target
from cardak.present.gin.drops import HAND, KNOCK, PILE, SOURCES, STOCK, GinDrops
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order
from cardak.ui.art.brush import grown
from cardak.ui.games.gin.actions import GinActions
from cardak.ui.games.gin.hand_view import HandView
from cardak.ui.games.gin.middle import Middle
from cardak.ui.theme import px
from cardak.ui.views.handling import TargetArea

_REACH = 26


class GinGestures:
    def __init__(self, own: OwnHand, actions: GinActions, hand: HandView, middle: Middle) -> None:
        self._own, self._actions, self._hand = own, actions, hand
        self._piles = {STOCK: middle.stock, PILE: middle.pile, KNOCK: middle.knock}
        self.rules, self.zones = GinDrops(own), {HAND: hand, **self._piles}

    def piece_at(self, point: QPointF) -> tuple[Place, bool] | None:
        for zone in SOURCES:
            if self._piles[zone].cell_at(point):
                return Place(zone, 0, self._piles[zone].grid.length(0) - 1), False
        meld, cell = self._hand.meld_at(point), self._hand.cell_at(point)
        if meld and point.y() > self._hand.place((0, 0)).bottom():
            return Place(HAND, 0, meld.start), True
        return (Place(HAND, *cell), False) if cell else None

    def area(self, grip: Grip, target: Target) -> TargetArea:
        if (zone := target.place.zone) != HAND:
            return TargetArea(target, grown(self._piles[zone].top, px(5)), self._reach(zone))
        # The hand glows, but catches nothing: a card goes to the slot that it is over.
        slots = self._hand.slots(len(self._own.view.hand) + 1)
        hand = grown(slots[0] | slots[-1], px(6)).translated(QPointF(self._hand.pos()))
        return TargetArea(target, hand, QRectF())

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        fetching = grip.zone in SOURCES
        if (slot := self._hand.slot_near(point, len(self._own.order.cards) + fetching)) is not None:
            return Place(HAND, 0, slot)
        if not fetching:
            return self._pile_near(point)
        return None if QRectF(self.zones[grip.zone].geometry()).contains(point) else Place(HAND)

    def hover(self, grip: Grip, place: Place | None) -> None:
        self._actions.preview(self.rules.preview(grip, place))

    def drop(self, grip: Grip, place: Place) -> None:
        meant = self.rules.meaning(grip, place)
        if isinstance(meant, Order):
            self._actions.rearrange(meant)
        elif isinstance(meant, Step):
            self._actions.fetch(meant, None if place.column < 0 else place.column)
        elif meant is not None:
            self._actions.end_turn(meant)

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        card, near = self.rules.card_in(grip), self._pile_near(point)
        zone = next((zone for zone, pile in self._piles.items() if pile.top.contains(point)), None)
        if grip and card is not None and near and self._own.legal.discarding:
            self.drop(grip, near)
        elif zone == KNOCK:
            self._actions.knock(card)
        elif zone:
            self._actions.fetch(SOURCES[zone])
        else:
            return False
        return True

    def double_click(self, grip: Grip) -> None:
        if (card := self.rules.card_in(grip)) is not None:
            self._actions.end_turn(Discard(card))

    def _pile_near(self, point: QPointF) -> Place | None:
        return next((Place(z) for z in (PILE, KNOCK) if self._reach(z).contains(point)), None)

    def _reach(self, zone: str) -> QRectF:
        rect = grown(self._piles[zone].top, px(5))
        return grown(rect, px(_REACH)).adjusted(0, -px(_REACH), 0, px(_REACH))
