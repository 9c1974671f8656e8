"""A table view that looks like a page of the notebook."""

from PySide6.QtCore import QAbstractItemModel, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from cardak.ui.theme import HEAVY, font, px, scale

#: For a delegate that paints whole rows.
RULING, CHOSEN_ROW = QColor("#d9cba6"), QColor("#f7d585")
_STYLE = """
QTableView {{ background: #fbf3df; color: #2e2012; border-radius: {radius}px; padding: {inset}px;
    border: {edge}px solid #fbf3df; outline: none;
    selection-background-color: #f7dc9e; selection-color: #2e2012; }}
QTableView:focus {{ border-color: #0b7f78; }}
QTableView::item {{ border-bottom: 1px solid #d9cba6; padding: 0 {pad}px; }}
QTableView::item:selected {{ background: #f7dc9e; color: #2e2012; }}
QHeaderView, QTableCornerButton::section {{ background: #fbf3df; border: none; }}
QHeaderView::section {{ background: #fbf3df; color: #2e2012; border: none; padding: {pad}px; }}
QHeaderView::section:horizontal {{ border-bottom: 2px solid #c4262e; }}
QHeaderView::section:vertical {{ border-bottom: 1px solid #d9cba6; color: #6b5836;
    padding: 0 {pad}px; }}
QScrollBar:vertical {{ background: #fbf3df; width: {bar}px; }}
QScrollBar::handle:vertical {{ background: #b9a575; border-radius: {knob}px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
_CELL_IN_FOCUS = "QTableView::item:focus { background: #f7dc9e; border: 2px solid #2e2012; }"


class Ledger(QTableView):
    """Shows any table model. It asks for room for `rows` rows, and scrolls beyond that."""

    #: The number of a row that was clicked, or on which Space was pressed.
    chosen = Signal(int)
    #: Off for a view that marks the keyboard's whole row itself.
    marks_cell = True

    def __init__(self, model: QAbstractItemModel, rows: int, row_height: float = 40) -> None:
        super().__init__()
        self._rows, self._row_height = rows, row_height
        model.setParent(self)
        self.setModel(model)
        titles = (
            model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())
        )
        self.setAccessibleName(", ".join(title for title in titles if isinstance(title, str)))
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        scale.follow(self._rescale)

    def select_whole_rows(self) -> None:
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)

    def show_the_end(self) -> None:
        """Scrolls to the last row, as soon as the view has its size."""
        QTimer.singleShot(0, self, self.scrollToBottom)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        header = self.horizontalHeader().sizeHint().height()
        return QSize(px(400), header + self._rows * px(self._row_height) + px(20))

    def _rescale(self) -> None:
        sizes = {"radius": 12, "pad": 8, "bar": 12, "knob": 5, "edge": 4, "inset": 4}
        style = _STYLE.format_map({name: px(size) for name, size in sizes.items()})
        self.setStyleSheet(style + _CELL_IN_FOCUS * self.marks_cell)
        self.setFont(font(17))
        for header, size in ((self.horizontalHeader(), 18), (self.verticalHeader(), 17)):
            # Under a style sheet, the viewport that paints the headings inherits no font.
            header.setFont(font(size, HEAVY))
            header.viewport().setFont(font(size, HEAVY))
        self.verticalHeader().setDefaultSectionSize(px(self._row_height))
        self.updateGeometry()
