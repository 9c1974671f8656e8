"""Text, portraits and panels."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from cardak.ui.art.brush import LEFT, WHITE, downwards, grown, painting, rounded, write
from cardak.ui.art.pictures import paint_picture, paint_portrait
from cardak.ui.theme import CREAM, GOLD, HEAVY, NIGHT, REGULAR, faded, font, px, scale


class Text(QLabel):
    """A label that is always plain text, whatever a player typed."""

    def __init__(
        self,
        text: str = "",
        size: float = 18,
        weight: QFont.Weight = REGULAR,
        colour: QColor = CREAM,
        *,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = False,
        italic: bool = False,
        width: float | None = None,
        height: float | None = None,
    ) -> None:
        super().__init__()
        self._size, self._weight, self._italic, self._width = size, weight, italic, width
        self._height = height
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setAlignment(align)
        self.setWordWrap(wrap)
        self.set_colour(colour)
        scale.follow(self._rescale)

    def set_colour(self, colour: QColor) -> None:
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        self.setPalette(palette)

    def _rescale(self) -> None:
        self.setFont(font(self._size, self._weight, italic=self._italic))
        if self._width:
            self.setFixedWidth(px(self._width))
        if self._height:
            self.setFixedHeight(px(self._height))


class FittedText(QWidget):
    """One line of text that takes the width that it is given, and shrinks to fit it."""

    role = "static text"

    def __init__(
        self,
        text: str,
        size: float,
        weight: QFont.Weight = REGULAR,
        colour: QColor = CREAM,
        *,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self._size, self._weight, self._colour, self._align = size, weight, colour, align
        self.set_text(text)
        scale.follow(self._rescale)

    def set_text(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            write(painter, QRectF(self.rect()), self.text, self.font(), self._colour, self._align)

    def _rescale(self) -> None:
        self.setFont(font(self._size, self._weight))
        self.setFixedHeight(px(self._size * 1.4) + 1)


def heading(text: str, size: float = 30) -> Text:
    return Text(text, size, HEAVY, wrap=True)


class Fixed(QWidget):
    """A widget of a fixed size in units."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self._units = width, height
        scale.follow(self._rescale)

    def _rescale(self) -> None:
        self.setFixedSize(*map(px, self._units))


class Portrait(Fixed):
    def __init__(self, key: str, side: float, ring: QColor = CREAM, mood: str = "") -> None:
        super().__init__(side, side)
        self._key, self._ring, self._mood = key, ring, mood

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_portrait(painter, QRectF(self.rect()), self._key, self._ring, self._mood)


class Picture(Fixed):
    def __init__(self, name: str, side: float) -> None:
        super().__init__(side, side)
        self._name = name

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_picture(painter, QRectF(self.rect()), self._name)


class Panel(QWidget):
    """A rounded plate that holds a layout. It is night blue unless other colours are given."""

    role = "pane"

    def __init__(
        self,
        layout: QLayout,
        top: QColor | None = None,
        bottom: QColor | None = None,
        edge: QColor | None = None,
    ) -> None:
        super().__init__()
        self._top = top or faded(QColor("#22243f"), 0.97)
        self._bottom = bottom or top or faded(NIGHT, 0.97)
        self._edge = edge or faded(GOLD, 0.28)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = grown(QRectF(self.rect()), -1)
        with painting(self) as painter:
            fill = downwards(rect, self._top, self._bottom)
            rounded(painter, rect, px(20), fill, self._edge, 1.2)


def plate(layout: QLayout, *, lit: bool = False) -> Panel:
    """Returns a faint panel within a sheet or a page. A `lit` one is golden."""
    if lit:
        return Panel(layout, faded(GOLD, 0.12), edge=faded(GOLD, 0.6))
    return Panel(layout, faded(WHITE, 0.05), edge=faded(WHITE, 0.08))
