"""What a drag, a click and a key do with the board's pieces."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF

from cardak.engine.setups import HAND, STOCK, Area, Setup
from cardak.present.drops import Grip, Place, Target
from cardak.present.setup_drops import SINGLE, ZONE
from cardak.ui.screens.analysis.table import SetupView
from cardak.ui.views.handling import TargetArea


class SetupGestures:
    """It is its own `DropRules`, and hands each question to the rows that are shown now."""

    def __init__(
        self, view: SetupView, edit: Callable[[Setup], object], choose: Callable[[Area], object]
    ) -> None:
        self._view, self._edit, self._choose = view, edit, choose
        self.rules, self.zones = self, {ZONE: view}

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        return self._view.rows.lifts(place, whole)

    def targets(self, grip: Grip) -> Sequence[Target]:
        return self._view.rows.targets(grip)

    def accepts(self, grip: Grip, place: Place) -> bool:
        return self._view.rows.accepts(grip, place)

    def piece_at(self, point: QPointF) -> tuple[Place, bool] | None:
        cell = self._view.cell_at(point)
        return (Place(ZONE, *cell), False) if cell and self._view.grid.piece(cell) else None

    def area(self, grip: Grip, target: Target) -> TargetArea:
        """An area's pieces are out of its reach, so that a drop among them keeps its place."""
        view, row = self._view, target.place.row
        area = view.rows.area_of(row)
        rect = view.area_place(area)
        reach = QRectF(rect)
        if area and view.grid.length(row):
            reach.setLeft(view.place((row, view.grid.length(row) - 1)).right())
        return TargetArea(target, rect, reach)

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        view = self._view
        for row, area in enumerate(view.rows.areas):
            if view.area_place(area).contains(point):
                own = (cell for cell in view.cells if cell[0] == row)
                later = (cell[1] for cell in own if view.place(cell).center().x() >= point.x())
                return Place(ZONE, row, next(later, -1))
        return view.rows.place_of(None)

    def hover(self, grip: Grip, place: Place | None) -> None:
        """The pieces make no room."""

    def drop(self, grip: Grip, place: Place) -> None:
        rows = self._view.rows
        if rows.accepts(grip, place):
            setup, area = rows.dropped(grip, place), rows.area_of(place.row) or rows.chosen
            self._choose(HAND if area.kind in SINGLE else area)
            self._edit(setup)

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        view, rows = self._view, self._view.rows
        if grip:
            return False
        if found := self.piece_at(point):
            key = rows.rows[found[0].row][found[0].column]
            if in_set := rows.area_of(found[0].row) is None:
                self.drop(Grip(ZONE, (key,)), rows.place_of(rows.chosen))
            return in_set
        for area in rows.areas:
            if area != STOCK and view.area_place(area).contains(point):
                self._choose(area)
        return True

    def double_click(self, grip: Grip) -> None:
        self.drop(grip, self._view.rows.place_of(None))
