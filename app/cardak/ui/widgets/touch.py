"""Touch gestures: dragging scrolls a list, and a long press shows a tooltip."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QScroller,
    QScrollerProperties,
    QToolTip,
    QWidget,
)
from shiboken6 import isValid

REST_MS = 600
_NOWHERE = QPointF(-10_000, -10_000)


class TouchScroller(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._start = QPointF()
        self._list: QWidget | None = None
        self._moved = self._tipped = False
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._show_tip)

    def take(self, event: QMouseEvent, *, glides: bool) -> bool:
        """Filters a touch's mouse event, and says whether it was consumed."""
        kind, inputs = event.type(), QScroller.Input
        if kind == QEvent.Type.MouseButtonPress:
            self._start, self._moved, self._tipped = event.position(), False, False
            self._list = _scrolling(self._window.childAt(self._start.toPoint()))
            self._rest.start()
            self._scroll(inputs.InputPress, event)
        elif kind == QEvent.Type.MouseMove:
            way = (event.position() - self._start).manhattanLength()
            if way >= QApplication.startDragDistance():
                self._moved, self._tipped = True, False
                self._rest.stop()
            return self._scroll(inputs.InputMove, event)
        elif kind == QEvent.Type.MouseButtonRelease:
            self._rest.stop()
            scrolled = self._scroll(inputs.InputRelease, event) and self._moved
            if scrolled and self._list and not glides:
                QScroller.scroller(self._list).stop()
            self._list = None
            if scrolled or self._tipped:
                self._let_go()
                return True
        return False

    def _scroll(self, step: QScroller.Input, event: QMouseEvent) -> bool:
        if self._list is None or not isValid(self._list):
            return False
        scroller, metrics = QScroller.scroller(self._list), QScrollerProperties.ScrollMetric
        if step == QScroller.Input.InputPress:
            manner, never = scroller.scrollerProperties(), QScrollerProperties.OvershootPolicy
            for axis in (metrics.HorizontalOvershootPolicy, metrics.VerticalOvershootPolicy):
                manner.setScrollMetric(axis, never.OvershootAlwaysOff)
            scroller.setScrollerProperties(manner)
        point = self._list.mapFrom(self._window, event.position())
        scroller.handleInput(step, point, event.timestamp())
        return True

    def _let_go(self) -> None:
        """Cancels the press by sending a release far from the pressed widget."""
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        plain = Qt.KeyboardModifier.NoModifier
        release = QMouseEvent(QEvent.Type.MouseButtonRelease, _NOWHERE, _NOWHERE, left, none, plain)
        QApplication.sendEvent(self._window.windowHandle(), release)

    def _show_tip(self) -> None:
        point = self._start.toPoint()
        if under := self._window.childAt(point):
            here, there = under.mapFrom(self._window, point), self._window.mapToGlobal(point)
            QApplication.sendEvent(under, QHelpEvent(QEvent.Type.ToolTip, here, there))
            self._tipped = QToolTip.isVisible()


def _scrolling(widget: QWidget | None) -> QWidget | None:
    """The viewport that a finger on this widget would scroll."""
    while widget and not isinstance(widget, QAbstractSlider):
        area = widget.parentWidget()
        if isinstance(area, QAbstractScrollArea) and widget is area.viewport():
            bar = area.verticalScrollBar()
            if bar.maximum() and bar.isVisible():
                return widget
        widget = area
    return None
