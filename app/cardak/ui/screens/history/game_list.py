"""The view of the past games: a page of the notebook that sorts by any column."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardak.present.language import tr
from cardak.ui.art.brush import LEFT, RIGHT, text_width, write
from cardak.ui.art.emblems import star
from cardak.ui.models.past_games import WON, Column, PastGamesModel
from cardak.ui.models.pieces import Index
from cardak.ui.theme import CREAM, HEAVY, INK, REGULAR, font, px
from cardak.ui.widgets.keys import is_new_enter
from cardak.ui.widgets.ledger import Ledger

_SHARES = (0.16, 0.22, 0.11, 0.205, 0.105, 0.105, 0.095)
_FIGURES = (Column.DEALS, Column.PLACE, Column.SCORE)
_RULING, _MARGIN, _STAR = QColor("#d9cba6"), QColor("#c4262e"), QColor("#c97f00")
_CHOSEN, _CHOSEN_AT_REST = QColor("#f7d585"), QColor("#f1e4c0")
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class GameList(Ledger):
    #: A row was double-clicked, or Enter was pressed on it.
    opened = Signal()

    def __init__(self, model: PastGamesModel) -> None:
        super().__init__(model, rows=4, row_height=42)
        self.setHorizontalHeader(_Header(self))
        self.setItemDelegate(_Cell(self))
        self.verticalHeader().hide()
        self.select_whole_rows()
        self.horizontalHeader().setSortIndicator(Column.DATE, _DOWN)
        self.setSortingEnabled(True)
        self.setAccessibleName(tr("Past games"))
        self.setAccessibleDescription(keys_text())
        self.horizontalHeader().sortIndicatorChanged.connect(self._to_the_top)
        self.doubleClicked.connect(self.opened)

    def keyboardSearch(self, search: str) -> None:
        """Disables Qt's slow type-ahead search. The search field replaces it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        header, key = self.horizontalHeader(), event.key()
        column, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        if is_new_enter(event):
            self.opened.emit()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.sortByColumn(
                (column + (1 if key == Qt.Key.Key_Right else -1)) % len(Column), order
            )
        elif key == Qt.Key.Key_Space:
            self.sortByColumn(column, _UP if order == _DOWN else _DOWN)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if key == Qt.Key.Key_Home else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for column, share in enumerate(_SHARES[:-1]):
            self.setColumnWidth(column, int(self.viewport().width() * share))

    def _to_the_top(self) -> None:
        self.selectRow(0)
        self.scrollToTop()


def keys_text() -> str:
    return tr("Click a heading to sort, or use the left and right keys; Space reverses.")


class _Header(QHeaderView):
    def __init__(self, parent: GameList) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setSectionsClickable(True)
        self.setStretchLastSection(True)
        self.setMinimumSectionSize(1)
        self.setDefaultSectionSize(10)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(px(400), px(42))

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        cell, figure = QRectF(rect), logicalIndex in _FIGURES
        painter.fillRect(cell, CREAM)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 2, cell.width(), 2), _MARGIN)
        text, style = self.model().headerData(logicalIndex, self.orientation()), font(18, HEAVY)
        room = cell.adjusted(px(22 if figure else 10), 0, -px(10 if figure else 22), 0)
        write(painter, room, text, style, INK, RIGHT if figure else LEFT)
        if logicalIndex == self.sortIndicatorSection():
            reach = min(text_width(text, style), room.width()) + px(12)
            tip = QPointF(
                room.right() - reach if figure else room.left() + reach, room.center().y()
            )
            down = px(4) if self.sortIndicatorOrder() == _DOWN else -px(4)
            corners = ((-px(6), -down), (px(6), -down), (0, down))
            _fill(painter, QPolygonF([tip + QPointF(*corner) for corner in corners]), _MARGIN)


class _Cell(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, figure = QRectF(option.rect), index.column() in _FIGURES
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, _CHOSEN if option.widget.hasFocus() else _CHOSEN_AT_REST)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), _RULING)
        cell.adjust(px(10), 0, -px(10), 0)
        starred = index.column() == Column.PLACE and index.data(WON)
        text, style = index.data(), font(17, HEAVY if starred else REGULAR)
        write(painter, cell, text, style, INK, RIGHT if figure else LEFT)
        if starred:
            centre = QPointF(cell.right() - text_width(text, style) - px(16), cell.center().y())
            _fill(painter, star(centre, px(10), 5, 0.46), _STAR)


def _fill(painter: QPainter, shape: QPolygonF, colour: QColor) -> None:
    path = QPainterPath()
    path.addPolygon(shape)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(path, colour)
    painter.restore()
