"""The model and the list view of a deal's graded decisions."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardak.present.grades import grade_name, mistake_name
from cardak.present.language import tr
from cardak.session.review.findings import Decision, Grade
from cardak.ui.art.brush import LEFT, RIGHT, rounded, text_width, write
from cardak.ui.models.pieces import Index
from cardak.ui.models.table import TableModel
from cardak.ui.screens.review.grades import paint_grade
from cardak.ui.theme import BOLD, HEAVY, INK, font, px
from cardak.ui.views.banner import PENCIL, ChipPhrase, paint_phrase
from cardak.ui.widgets.ledger import CHOSEN_ROW, RULING, Ledger
from cardak.ui.widgets.numbers import points_text

#: A decision, and the moves that were played in a few words.
Entry = tuple[Decision, ChipPhrase]

_NAMED = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


def verdict_text(decision: Decision, decimals: int, reason: str = "") -> str:
    """Returns the verdict, with the Master's reason or else the kind of mistake."""
    grade = grade_name(decision.grade)
    if decision.grade is Grade.GOOD:
        return tr("A good decision.")
    points = points_text(decision.cost, decimals)
    lost = tr("{grade}: it cost {points} points.", grade=grade, points=points)
    if reason or not decision.slip:
        return f"{lost} {reason}".strip()
    return f"{lost} {mistake_name(decision.slip)}."


class DecisionsModel(TableModel):
    def __init__(self, sign: int, decimals: int) -> None:
        """`sign` is that of a gain in the game's score."""
        super().__init__()
        self.sign, self.decimals = sign, decimals
        self.entries: Sequence[Entry] = ()

    def show(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def shape(self) -> tuple[int, int]:
        return len(self.entries), 1

    def cell(self, row: int, column: int, role: int) -> Any:
        if role not in (*_NAMED, Qt.ItemDataRole.ToolTipRole):
            return None
        decision, played = self.entries[row]
        return f"{' '.join(map(str, played))}. {verdict_text(decision, self.decimals)}"


class DecisionList(Ledger):
    """The list of decisions. It takes no focus, since the screen's keys step through it."""

    def __init__(self, model: DecisionsModel) -> None:
        super().__init__(model, rows=2, row_height=50)
        self.setItemDelegate(_Row(model, self))
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.select_whole_rows()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Decisions"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)


class _Row(QStyledItemDelegate):
    def __init__(self, model: DecisionsModel, view: DecisionList) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (decision, played), cell = self._model.entries[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            rounded(painter, cell, px(8), CHOSEN_ROW)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), RULING)
        mark = QPointF(cell.left() + px(17), cell.center().y())
        paint_grade(painter, mark, px(12), decision.grade)
        upper = cell.adjusted(px(38), px(2), -px(4), -cell.height() / 2)
        lower = upper.translated(0, upper.height())
        paint_phrase(painter, upper.translated(0, px(1)), played)
        if round(decision.cost, decimals := self._model.decimals):
            cost = points_text(-self._model.sign * decision.cost, decimals, sign=True)
            style = font(16, HEAVY)
            write(painter, lower, cost, style, INK, RIGHT)
            lower.setRight(lower.right() - text_width(cost, style) - px(8))
        words = mistake_name(decision.slip) if decision.slip else grade_name(decision.grade)
        write(painter, lower, words, font(15, BOLD), PENCIL, LEFT)
        painter.restore()
