"""Maps points of the Pineapple table to its places, and acts on drags and clicks."""

from PySide6.QtCore import QPointF

from cardak.engine.pineapple.boards import Box
from cardak.present.drops import Grip, Place, Target
from cardak.present.language import tr
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.drops import BOARD, DEALT, PineappleDrops, cards_of
from cardak.present.pineapple.hand import OwnCards
from cardak.ui.art.brush import grown
from cardak.ui.games.pineapple.actions import PineappleActions
from cardak.ui.games.pineapple.boards import OwnBoardView
from cardak.ui.theme import px
from cardak.ui.views.handling import TargetArea


class PineappleGestures:
    def __init__(self, own: OwnCards, actions: PineappleActions, boxes: OwnBoardView) -> None:
        self._own, self._actions, self._boxes = own, actions, boxes
        self.rules, self.zones = PineappleDrops(own), {BOARD: boxes}

    def piece_at(self, point: QPointF) -> tuple[Place, bool] | None:
        cell = self._boxes.cell_at(point)
        return (Place(BOARD, *cell), False) if cell else None

    def area(self, grip: Grip, target: Target) -> TargetArea:
        _, box, slot = target.place
        if slot >= 0:
            rect = self._boxes.place((box, slot))
            return TargetArea(target, rect, grown(rect, px(4)))
        rect, reach = grown(self._boxes.box_place(box), px(2)), self._boxes.box_place(Box.BOTTOM)
        reach.moveTop(rect.top())
        return TargetArea(target, rect, reach.adjusted(-px(40), -px(6), px(40), px(22)))

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        if grown(self._boxes.hand_place, px(12)).contains(point):
            slots = self._boxes.dealt_places(len(self._own.draft.order))
            gaps = [abs(slot.center().x() + self._boxes.x() - point.x()) for slot in slots]
            return Place(BOARD, DEALT, gaps.index(min(gaps)))
        cell = self._boxes.cell_at(point)
        return Place(BOARD, cell[0]) if cell and cell[0] != DEALT else None

    def hover(self, grip: Grip, place: Place | None) -> None:
        draft = self.rules.meaning(grip, place) if place and place.row == DEALT else None
        self._actions.preview(draft if isinstance(draft, Draft) else None)

    def drop(self, grip: Grip, place: Place) -> None:
        self._actions.redraft(self.rules.meaning(grip, place))

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        cell = self._boxes.cell_at(point)
        piece = self._boxes.grid.piece(cell) if cell and not grip else None
        if confirmed := piece is not None and piece.what in self._own.draft.fixed.cards:
            self._actions.player.say(tr("Confirmed cards stay where they are."))
        return confirmed

    def double_click(self, grip: Grip) -> None:
        if self._own.draft.box_of(cards_of(grip)[0]) is not None:
            self._actions.redraft(self._own.draft.taken_back(cards_of(grip)))
