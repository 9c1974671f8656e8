"""The list of house rules: each with its sentence, and a switch, its few values or a number."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cardak.present.language import tr
from cardak.ui.art.brush import LEFT, RIGHT, grown, rounded, text_width, write
from cardak.ui.models.pieces import Index
from cardak.ui.models.rules import LONG_STEP, RuleRow, RulesModel
from cardak.ui.theme import BOLD, CORAL, CREAM, DUSK, GOLD, HEAVY, INK, MUTED, faded, font, px
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.controls import paint_knob
from cardak.ui.widgets.plate_list import PlateList, paint_diamond, paint_plate

#: Makes the widget that shows and edits the numbers behind a house rule, by the rule's key.
RuleDetails = Mapping[str, Callable[[RulesModel], QWidget]]

_TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_HEADING, _LINE, _TRACK = 36, 36, 62
_STEP_SIGNS = {-LONG_STEP: "«", -1: "−", 1: "+", LONG_STEP: "»"}
_STEP_WIDTH = 44


class RowGeometry(NamedTuple):
    """Where the parts of a row lie. A switch is one of `values`, and so is a value to be read."""

    plate: QRectF
    title: QRectF
    values: list[QRectF]
    sentence: QRectF
    remark: QRectF


class RulesView(PlateList):
    """The list of rules. Up and Down choose one; Space, Left and Right change it.

    A number can also be typed, and takes long steps with Shift.
    """

    def __init__(self, model: RulesModel, *, tallest: float) -> None:
        super().__init__(model, tr("House rules"))
        self.rules, self._tallest = model, tallest
        self.setItemDelegate(_RuleDelegate(self))
        self.setCurrentIndex(model.index(0))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        if model.editable:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._pressed = QModelIndex()
        self._typed = ""
        model.changed.connect(self.doItemsLayout)

    def moveCursor(self, action: PlateList.CursorAction, keys: Qt.KeyboardModifier) -> QModelIndex:
        """Up and Down lead on into the neighbouring group, where one is shown at a time."""
        model, ways = self.rules, self.CursorAction
        by = {ways.MoveUp: -1, ways.MoveDown: 1}.get(action, 0)
        if by and model.group and not model.index(self.currentIndex().row() + by).isValid():
            place = model.groups.index(model.group) + by
            if place in range(len(model.groups)):
                model.show_group(model.groups[place])
                announce(self, model.group)
                return model.index(0 if by > 0 else model.rowCount() - 1)
        return super().moveCursor(action, keys)

    def places(self, index: Index, rect: QRectF | None = None) -> RowGeometry:
        row, rect = self.rules.row_at(index), rect or QRectF(self.visualRect(index))
        plate = rect.adjusted(px(4), px(3) + px(_HEADING) * bool(row.heading), -px(6), -px(3))
        line = plate.adjusted(px(18), px(6), -px(14), 0)
        line.setHeight(px(_LINE))
        values: list[QRectF] = []
        right = line.right()
        for width in reversed(self._widths(row)):
            values.insert(0, QRectF(right - width, line.top(), width, line.height()))
            right -= width + px(4)
        words = QRectF(line.left(), line.bottom() - px(2), line.width(), 0)
        if row.option.is_switch:
            values[0].moveTop(plate.center().y() - line.height() / 2)
            words.setRight(values[0].left() - px(12))
        elif self.rules.editable:
            words.translate(0, px(4))
        words.setHeight(_height(row.sentence, font(16), words.width()))
        remark = QRectF(words.bottomLeft(), words.bottomRight())
        remark.setHeight(_height(row.remark, font(16, BOLD), words.width()))
        line.setRight(right - px(8))
        return RowGeometry(plate, line, values, words, remark)

    def row_size(self, index: Index, width: int) -> QSize:
        foot = self.places(index, QRectF(0, 0, width, px(200))).remark.bottom()
        return QSize(width, round(foot) + px(13))

    def sizeHint(self) -> QSize:
        rows = map(self.rules.index, range(self.rules.rowCount()))
        needed = sum(self.row_size(index, self.viewport().width()).height() for index in rows)
        return QSize(px(600), min(needed + 1, px(self._tallest)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(60))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.updateGeometry()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A row that is half in sight must not slide away between the press and the release.
        self.setAutoScroll(False)
        super().mousePressEvent(event)
        self._pressed, self._typed = self.indexAt(event.position().toPoint()), ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which may have begun on the sheet beneath, but on a number."""
        index = self.indexAt(event.position().toPoint())
        if index == self.currentIndex() and self.rules.row_at(index).option.stepped:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        at, index, self._pressed = event.position(), self._pressed, QModelIndex()
        self.setAutoScroll(True)
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        row, places = self.rules.row_at(index), self.places(index)
        if row.option.is_switch and places.plate.contains(at):
            self.rules.setData(index, 1 - row.place)
        elif hit := [n for n, place in enumerate(places.values) if place.contains(at)]:
            if not row.option.stepped:
                self.rules.setData(index, hit[0])
            elif by := row.steps[hit[0]]:
                self.rules.step(index, by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        stepped = index.isValid() and self.rules.row_at(index).option.stepped
        self._typed = self._typed + event.text() if stepped and event.text().isdecimal() else ""
        if self._typed:
            self._take_typed(index)
        elif stepped and event.key() in steps:
            long = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.rules.step(index, steps[event.key()] * (LONG_STEP if long else 1))
        elif stepped and event.key() == Qt.Key.Key_Space:
            self.rules.setData(index, 0)
        elif index.isValid() and event.key() in steps:
            self.rules.setData(index, self.rules.row_at(index).place + steps[event.key()])
        elif index.isValid() and event.key() == Qt.Key.Key_Space:
            row = self.rules.row_at(index)
            self.rules.setData(index, (row.place + 1) % len(row.names))
        else:
            super().keyPressEvent(event)

    def _take_typed(self, index: Index) -> None:
        """Sets the number typed so far. A digit that no value could go on with starts a new one."""
        names = [str(value) for value in self.rules.row_at(index).option.values]
        if not any(name.startswith(self._typed) for name in names):
            self._typed = self._typed[-1]
        if self._typed in names:
            self.rules.setData(index, names.index(self._typed))

    def _widths(self, row: RuleRow) -> list[float]:
        if not self.rules.editable:
            return [0 if row.option.is_switch else text_width(row.names[row.place], font(19, BOLD))]
        if row.option.is_switch:
            return [px(_TRACK)]
        if row.option.stepped:
            value = max(px(124), text_width(row.names[0], font(16, HEAVY)) + px(28))
            return [px(_STEP_WIDTH) if by else value for by in row.steps]
        return [max(px(96), text_width(name, font(16, HEAVY)) + px(28)) for name in row.names]


class _RuleDelegate(QStyledItemDelegate):
    def __init__(self, view: RulesView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.row_size(index, self._view.viewport().width())

    def editorEvent(self, *_: object) -> bool:
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, rect = self._view.rules, QRectF(option.rect)
        row, places = model.row_at(index), self._view.places(index, rect)
        marked = row.changed and model.editable
        paint_plate(painter, places.plate, option, marked)
        above = QRectF(places.title.left(), rect.top() + px(6), rect.width(), px(_HEADING - 6))
        write(painter, above, row.heading, font(17, HEAVY), GOLD, LEFT)
        _paint_title(painter, places.title, row.option.title, marked)
        write(painter, places.sentence, row.sentence, font(16), MUTED, _TOP, wrap=True)
        if row.remark:
            write(painter, places.remark, row.remark, font(16, BOLD), CORAL, _TOP, wrap=True)
        if not model.editable:
            if not row.option.is_switch:
                write(painter, places.values[0], row.names[row.place], font(19, BOLD), GOLD, RIGHT)
        elif row.option.is_switch:
            _paint_switch(painter, places.values[0].adjusted(0, px(2), 0, -px(2)), row.changed)
        elif row.option.stepped:
            for by, place in zip(row.steps, places.values, strict=True):
                _paint_value(painter, place, _STEP_SIGNS.get(by, row.names[row.place]), not by)
        else:
            for number, (name, place) in enumerate(zip(row.names, places.values, strict=True)):
                _paint_value(painter, place, name, number == row.place)


def _height(text: str, style: QFont, width: float) -> float:
    room, flags = QRectF(0, 0, max(width, px(100)), 0), Qt.TextFlag.TextWordWrap.value
    return QFontMetricsF(style).boundingRect(room, flags, text).height() + 1 if text else 0


def _paint_title(painter: QPainter, room: QRectF, title: str, marked: bool) -> None:
    mark, style = tr("changed"), font(19, HEAVY)
    wide = text_width(mark, font(15, BOLD)) + px(36) if marked else 0
    write(painter, room.adjusted(0, 0, -wide, 0), title, style, CREAM, LEFT)
    if marked:
        left = min(room.left() + text_width(title, style), room.right() - wide)
        paint_diamond(painter, QPointF(left + px(20), room.center().y()), px(7), GOLD)
        place = QRectF(left + px(31), room.top(), wide, room.height())
        write(painter, place, mark, font(15, BOLD), GOLD, LEFT)


def _paint_switch(painter: QPainter, track: QRectF, on: bool) -> None:
    radius = track.height() / 2
    rounded(painter, track, radius, GOLD if on else DUSK, faded(CREAM, 0.5))
    across = track.right() - radius if on else track.left() + radius
    paint_knob(painter, QPointF(across, track.center().y()), CREAM if on else MUTED.darker(125))


def _paint_value(painter: QPainter, place: QRectF, name: str, chosen: bool) -> None:
    rounded(painter, place, px(10), GOLD if chosen else DUSK, faded(CREAM, 0.5 if chosen else 0.25))
    style = font(16, HEAVY if chosen else BOLD)
    write(painter, grown(place, -px(4)), name, style, INK if chosen else CREAM)
