"""The royalty table in the rules editor: two pages of the notebook, with a number in each cell."""

from typing import cast

from PySide6.QtCore import QAbstractItemModel, QPointF, QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cardak.engine.cards import RANKS
from cardak.engine.pineapple.hands import Kind
from cardak.engine.pineapple.royalties import MOST, PAYING_KINDS
from cardak.present.cards import rank_sign
from cardak.present.language import tr
from cardak.present.pineapple.words import box_names, kind_names
from cardak.ui.art.brush import CENTRE, RIGHT, grown, rounded, write
from cardak.ui.games.pineapple.royalty_model import USUAL, RoyaltyModel
from cardak.ui.models.pieces import Index
from cardak.ui.models.rules import RulesModel
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, INK, MUTED, TEAL, faded, font, px
from cardak.ui.views.banner import PENCIL
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.plate_list import paint_diamond

_ROW = 29
_FIELD = """
QLineEdit { background: white; color: #2e2012; border: 2px solid #0f6e68; border-radius: 4px;
    selection-background-color: #f2b84b; selection-color: #2e2012; }
"""


class RoyaltyTable(QWidget):
    def __init__(self, rules: RulesModel) -> None:
        super().__init__()
        kinds, (top, middle, bottom) = kind_names(), box_names()
        on_top = {"top_pair": kinds[Kind.PAIR], "top_trips": kinds[Kind.TRIPS]}
        ranks = [rank_sign(rank) for rank in range(len(RANKS))]
        hands = [kinds[kind] for kind in PAYING_KINDS]
        below, others = tr("Middle and bottom boxes"), {"middle": middle, "bottom": bottom}
        self.top = _Page(RoyaltyModel(rules, on_top, ranks), top)
        self.below = _Page(RoyaltyModel(rules, others, hands), below)
        self._advice = tr("A diamond marks a number that differs from the standard table.")
        if rules.editable:
            self._advice = f"{tr('Choose a number, and type another.')} {self._advice}"
        self.remark = Text(self._advice, 16, colour=MUTED, wrap=True)
        left = column(Text(top, 17, HEAVY, GOLD), self.top, gap=4)
        right = column(Text(below, 17, HEAVY, GOLD), self.below, gap=4)
        right.add(column(self.remark, margins=(4, 8)), STRETCH)
        both = row(gap=14, margins=(5, 0))
        both.add(left, stretch=4)
        both.add(right, stretch=6)
        self.setLayout(both)
        rules.changed.connect(self._advise)
        for page in (self.top, self.below):
            page.points.refused.connect(self._refuse)

    def _advise(self) -> None:
        self.remark.setText(self._advice)
        self.remark.set_colour(MUTED)

    def _refuse(self) -> None:
        self.remark.setText(tr("A royalty is a whole number from 0 to {most}.", most=MOST))
        self.remark.set_colour(CORAL)


class _Page(Ledger):
    """A click, Enter or a digit opens a cell. Plus and minus change it by one."""

    def __init__(self, model: RoyaltyModel, name: str) -> None:
        super().__init__(model, model.rowCount(), _ROW)
        self.points = model
        self.setAccessibleName(name)
        self.setItemDelegate(_Points(self))
        self.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed)
        self.clicked.connect(self._open)

    def sizeHint(self) -> QSize:
        return QSize(px(200), super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, typed = self.currentIndex(), event.text()
        opens = is_enter(event) or event.key() == Qt.Key.Key_Space
        if not self.points.flags(index) & Qt.ItemFlag.ItemIsEditable:
            super().keyPressEvent(event)
        elif self.state() is QAbstractItemView.State.EditingState:
            # The Enter that closes a cell must not go on to close the sheet.
            event.accept()
        elif typed in ("+", "-"):
            self.points.setData(index, index.data() + int(f"{typed}1"))
        elif opens or (typed.isascii() and typed.isdigit()):
            self._open(index)
            if not opens:
                cast(QLineEdit, self.indexWidget(index)).setText(typed)
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        if self.points.flags(index) & Qt.ItemFlag.ItemIsEditable and not self.indexWidget(index):
            self.edit(index)


class _Points(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = QLineEdit(parent)
        field.setAlignment(CENTRE)
        field.setStyleSheet(_FIELD)
        field.setFont(font(17, HEAVY))
        field.setAccessibleName(index.data(Qt.ItemDataRole.AccessibleTextRole))
        field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), field))
        return field

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if text := cast(QLineEdit, editor).text():
            model.setData(index, int(text))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, points, usual = QRectF(option.rect), index.data(), index.data(USUAL)
        painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), faded(PENCIL, 0.25))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        body = grown(cell, -px(2))
        if points != usual:
            rounded(painter, body, px(6), faded(GOLD, 0.4))
            paint_diamond(painter, QPointF(body.left() + px(14), body.center().y()), px(6), INK)
            was = body.adjusted(0, 0, -px(8), 0)
            write(painter, was, f"({usual})", font(14, BOLD), PENCIL, RIGHT)
        write(painter, body, str(points), font(17, BOLD if points == usual else HEAVY), INK)
        if option.state & QStyle.StateFlag.State_HasFocus:
            rounded(painter, body, px(6), None, TEAL.darker(170), px(3))


RULE_DETAILS = {"royalties": RoyaltyTable}
