"""The list of ranked options: each move in a few words, and under it its figures."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from cardak.bots.outlook import RankedOption
from cardak.present.labels import Labels
from cardak.present.language import tr
from cardak.ui.art.brush import CENTRE, LEFT, rounded, text_width, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.models.pieces import Index
from cardak.ui.models.table import TableModel
from cardak.ui.theme import BOLD, GOLD, HEAVY, INK, font, px, scale
from cardak.ui.views.banner import PENCIL, ChipPhrase, paint_phrase
from cardak.ui.widgets.ledger import CHOSEN_ROW, RULING, Ledger
from cardak.ui.widgets.numbers import likelihood, points_text

_NAMED = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
#: The least widths of the first column, and of the others.
_LEAD, _FIGURE = 104, 52


class Entry(NamedTuple):
    moves: tuple[str, ...]
    phrase: ChipPhrase
    figures: Sequence[str]


def titles_of(labels: Labels) -> list[str]:
    return [tr("Your lead", "column"), *labels.odds.values(), tr("Your score", "column")]


def figures_of(option: RankedOption, labels: Labels) -> list[str]:
    points = partial(points_text, decimals=labels.decimals)
    value, odds = points(option.value, sign=True), option.outlook.odds
    return [
        f"{value} ± {points(max(option.noise, 0.1**labels.decimals))}" if option.noise else value,
        *((points if key in labels.mean_odds else likelihood)(odds[key]) for key in labels.odds),
        points(labels.entry(option.outlook.score)),
    ]


def _columns(line: QRectF, titles: Sequence[str]) -> list[QRectF]:
    """Shares a line out, so that each column holds its figure and the longest word of its title."""
    words = [max(text_width(word, font(14, HEAVY)) for word in title.split()) for title in titles]
    wanted = [max(word + px(8), px(_FIGURE if n else _LEAD)) for n, word in enumerate(words)]
    widths = [width * line.width() / sum(wanted) for width in wanted]
    return [
        QRectF(line.left() + sum(widths[:n]), line.top(), width, line.height())
        for n, width in enumerate(widths)
    ]


class OptionsModel(TableModel):
    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.titles: Sequence[str] = ()

    def show(self, entries: Sequence[Entry], titles: Sequence[str]) -> None:
        """A list of the same length changes in place, so that it stays where it was scrolled to."""
        if entries and len(entries) == len(self.entries):
            self.entries, self.titles = entries, titles
            self.dataChanged.emit(self.index(0, 0), self.index(len(entries) - 1, 0))
            return
        self.beginResetModel()
        self.entries, self.titles = entries, titles
        self.endResetModel()

    def shape(self) -> tuple[int, int]:
        return len(self.entries), 1

    def cell(self, row: int, column: int, role: int) -> Any:
        if role not in _NAMED:
            return None
        _, phrase, figures = self.entries[row]
        named = (f"{title}: {figure}" for title, figure in zip(self.titles, figures, strict=True))
        return ". ".join((f"{row + 1}", " ".join(map(str, phrase)), *named))


class Headings(PaintedWidget):
    def __init__(self, model: OptionsModel) -> None:
        super().__init__()
        self._model = model
        self.setToolTip(
            tr(
                "Your lead is how far you end the deal ahead of the others, on average: more is "
                "better. It is 95% sure to lie within the ± shown. Your score is what you write."
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        model.modelReset.connect(self.redraw)
        scale.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(40))

    def draw(self, painter: QPainter) -> None:
        titles, line = self._model.titles, QRectF(self.rect()).adjusted(px(12), 0, -px(20), 0)
        for cell, title in zip(_columns(line, titles), titles, strict=True):
            write(
                painter, cell.adjusted(px(3), 0, -px(3), 0), title, font(14, HEAVY), GOLD, wrap=True
            )


class OptionList(Ledger):
    #: The mouse or the keyboard is on another row.
    pointed = Signal()
    marks_cell = False

    def __init__(self, model: OptionsModel) -> None:
        super().__init__(model, rows=2, row_height=56)
        self._model = model
        self._hovered: int | None = None
        self._picked: tuple[str, ...] | None = None
        self.setItemDelegate(_Row(model, self))
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.select_whole_rows()
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Moves, the best first"))
        self.entered.connect(lambda index: self._hover(index.row()))
        self.viewportEntered.connect(lambda: self._hover(None))
        self.selectionModel().currentRowChanged.connect(self._pick)
        model.dataChanged.connect(self._follow_picked)
        model.modelReset.connect(self._forget)

    @property
    def shown_row(self) -> int:
        """The row under the mouse, or else the chosen one, or else the best."""
        return max(0, self.currentIndex().row()) if self._hovered is None else self._hovered

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, row: int | None) -> None:
        self._hovered = row
        self.viewport().update()
        self.pointed.emit()

    def _pick(self, index: QModelIndex) -> None:
        moves = self._model.entries[index.row()].moves if index.isValid() else None
        if moves != self._picked:
            self._picked = moves
            self._hover(None)

    def _follow_picked(self) -> None:
        for row, entry in enumerate(self._model.entries):
            if entry.moves == self._picked and row != self.currentIndex().row():
                self.setAutoScroll(False)
                self.setCurrentIndex(self._model.index(row, 0))
                self.setAutoScroll(True)

    def _forget(self) -> None:
        self._hovered = self._picked = None


class _Row(QStyledItemDelegate):
    def __init__(self, model: OptionsModel, view: OptionList) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (_, phrase, figures), cell = self._model.entries[index.row()], QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self._view.shown_row:
            rounded(painter, cell, px(8), CHOSEN_ROW)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), RULING)
        upper = cell.adjusted(px(4), px(3), 0, -cell.height() / 2 + px(2))
        write(painter, upper, f"{index.row() + 1}", font(15, HEAVY), PENCIL, LEFT)
        paint_phrase(painter, upper.adjusted(px(24), 0, -px(2), 0), phrase)
        lower = upper.translated(0, upper.height() - px(2))
        for place, (room, figure) in enumerate(
            zip(_columns(lower, self._model.titles), figures, strict=True)
        ):
            style, ink = (font(16, BOLD), PENCIL) if place else (font(17, HEAVY), INK)
            write(painter, room, figure, style, ink, CENTRE)
        painter.restore()
