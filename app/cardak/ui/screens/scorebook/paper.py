"""A table view on the notebook's paper, in which a row can be selected."""

from PySide6.QtCore import QAbstractItemModel, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from cardak.ui.art.brush import grown, painting, rounded, write
from cardak.ui.models.notebook import EXPLANATION
from cardak.ui.models.pieces import Index
from cardak.ui.models.scorebook import LINE
from cardak.ui.table.notebook import EntryDelegate
from cardak.ui.theme import BOLD, HEAVY, INK, TEAL, font, px
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.ledger import RULING, Ledger

_CHOSEN, _RED_PEN = QColor("#f9e6b4"), QColor("#c4262e")


class Paper(Ledger):
    #: The chosen row was double-clicked, or Enter was pressed on it.
    opened = Signal()
    #: Delete was pressed on it.
    erased = Signal()
    marks_cell = False

    def __init__(self, name: str, model: QAbstractItemModel, row_height: float) -> None:
        super().__init__(model, rows=3, row_height=row_height)
        self.setAccessibleName(name)
        self.setWordWrap(False)
        self.select_whole_rows()
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().setSectionsClickable(False)
        self.doubleClicked.connect(self.opened)
        self.verticalHeader().sectionDoubleClicked.connect(self.opened)
        self.selectionModel().currentChanged.connect(self._repaint)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if is_enter(event) or key == Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                self.opened.emit()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if not event.isAutoRepeat():
                self.erased.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if key == Qt.Key.Key_Home else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, pitch = self.viewport().width(), self.verticalHeader().defaultSectionSize()
        with painting(self.viewport()) as painter:
            written = self.rowViewportPosition(self.model().rowCount() - 1) + pitch
            for bottom in range(written + pitch, self.viewport().height(), pitch):
                painter.fillRect(QRectF(0, bottom - 1, width, 1), RULING)
            if self.hasFocus() and self.row >= 0:
                ring = grown(QRectF(0, self.rowViewportPosition(self.row), width, pitch), -px(2))
                rounded(painter, ring, px(6), None, TEAL.darker(150), px(3))

    def _repaint(self) -> None:
        self.viewport().update()


class LineDelegate(EntryDelegate):
    """Strikes through what does not count, and writes the place under a total."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, line = QRectF(option.rect), index.data(LINE)
        if line is None:
            painter.fillRect(QRectF(cell.left(), cell.top(), cell.width(), px(2)), INK)
            painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), RULING)
            total, place = cell.adjusted(0, px(6), 0, -px(30)), cell.adjusted(0, px(46), 0, -px(6))
            write(painter, total, index.data(), font(30, HEAVY), INK)
            write(painter, place, index.data(EXPLANATION), font(17, BOLD), INK)
            return
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, _CHOSEN)
        super().paint(painter, option, index)
        if not line.counts:
            painter.fillRect(
                QRectF(cell.left(), cell.top() + px(18), cell.width(), px(2)), _RED_PEN
            )
