"""Shows where the tile under the mouse or the cursor fits, and how many of it have been seen."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.present.player_rack import PlayerRack
from cardak.present.rack import COLUMNS, RackTile
from cardak.ui.art.brush import grown, paint_pill, painting
from cardak.ui.games.common.tile_table.views import TileViews
from cardak.ui.models.pieces import Cell
from cardak.ui.theme import CREAM, px
from cardak.ui.views.handling import Handling
from cardak.ui.views.motion import Glow, paint_glow


class Pointer(QWidget):
    """A clear layer over the table, which is hidden while nothing is pointed at."""

    def __init__(
        self, table: QWidget, own: PlayerRack, views: TileViews, handling: Handling, *, counts: bool
    ) -> None:
        super().__init__(table)
        self._own, self._views, self._handling = own, views, handling
        self._cell: Cell | None = None
        self._counts = counts
        #: The places that the tile fits, and the words under it.
        self.lit: Sequence[QRectF] = ()
        self.text = ""
        self._label = QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        views.rack.viewport().setMouseTracking(True)
        views.rack.viewport().installEventFilter(self)
        views.rack.cursor_moved.connect(self._follow_cursor)
        handling.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Call after the rack or the table has changed."""
        held, rack = self._held(), self._views.rack
        lit, text, label = [], "", QRectF()
        if held and self._cell and held.serial in rack.spots:
            seen, partners, melds = self._own.pointed(held)
            text = seen if self._counts else ""
            places = self._views.meld_places(melds)
            if partners:
                places.append(
                    rack.spots[partners[0].serial].rect | rack.spots[partners[-1].serial].rect
                )
            lit, tile = [grown(place, px(3)) for place in places], rack.place(self._cell)
            label = QRectF(tile.center().x() - px(90), tile.bottom() - px(3), px(180), px(24))
        if (lit, text, label) != (self.lit, self.text, self._label):
            self.lit, self.text, self._label = lit, text, label
            whole = label
            for place in lit:
                whole = whole | place
            self.setGeometry(grown(whole, px(10)).toAlignedRect())
            self.setVisible(bool(text or lit))
            self.raise_()
            self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point(None)
        elif event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            rack = self._views.rack
            self._point(None if event.buttons() else rack.cell_at(event.position() + rack.pos()))
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.translate(-QPointF(self.pos()))
            for place in self.lit:
                paint_glow(painter, Glow(place))
            if self.text:
                paint_pill(painter, self._label, self.text, CREAM)

    def _held(self) -> RackTile | None:
        if self._cell is None or self._handling.grip or self._own.preview:
            return None
        return self._own.rack.slots[self._cell[0] * COLUMNS + self._cell[1]]

    def _point(self, cell: Cell | None) -> None:
        if cell != self._cell:
            self._cell = cell
            self.refresh()

    def _follow_cursor(self) -> None:
        self._point(self._views.rack.cursor_cell)
        self._views.rack.setAccessibleDescription(self.text)
