"""The players as a grid of cards, with an empty chair at its end."""

from collections.abc import Mapping

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cardak.present.language import tr
from cardak.session.campaign import campaign, evenings_won, rank
from cardak.storage.profile import PORTRAITS, Profile
from cardak.ui.art.brush import WHITE, grown, paint_ring, rounded, write
from cardak.ui.art.emblems import star
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.models.pieces import Index
from cardak.ui.screens.profile.actions import name_of
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED, NIGHT, TEAL, faded, font, px
from cardak.ui.widgets.keys import is_enter, is_new_enter, keyboard

_ACROSS, _DOWN, _BAR = 3, 2, 12
_STYLE = """
QListView {{ background: transparent; outline: none; }}
QScrollBar:vertical {{ background: transparent; width: {bar}px; }}
QScrollBar::handle:vertical {{ background: #5b5f86; border-radius: {knob}px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def portrait_of(profile: Profile) -> str:
    return profile.portrait if profile.portrait in PORTRAITS else PORTRAITS[0]


class PlayerList(QListWidget):
    chosen = Signal(str)
    opened = Signal(str)
    add_wanted = Signal()

    def __init__(self, profiles: Mapping[str, Profile], current: str, chosen: str) -> None:
        super().__init__()
        self.ids, self.profiles, self.current = list(profiles), profiles, current
        self.addItems([name_of(profile) for profile in profiles.values()])
        self.addItems([tr("New player")] * max(1, _ACROSS * _DOWN - len(profiles)))
        self.setAccessibleName(tr("Players"))
        self.setItemDelegate(_Card(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        #: The player whose card is shown. The keyboard may be on an empty chair meanwhile.
        self.shown = chosen
        self.setCurrentRow(self.ids.index(chosen))
        self.currentRowChanged.connect(self._choose)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(self._open)

    def card_size(self) -> QSize:
        # More than two rows show a slice of the third, as a sign that there are more.
        rows = _DOWN if self.count() <= _ACROSS * _DOWN else _DOWN + 0.1
        return QSize((self.width() - px(_BAR) - 4) // _ACROSS, int((self.height() - 1) / rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (style := _STYLE.format(bar=px(_BAR), knob=px(5))) != self.styleSheet():
            self.setStyleSheet(style)
        self.setGridSize(self.card_size())
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_new_enter(event):
            self._click(self.currentIndex())
            self._open(self.currentIndex())
        elif not is_enter(event):
            super().keyPressEvent(event)

    def _choose(self, row: int) -> None:
        if 0 <= row < len(self.ids):
            self.shown = self.ids[row]
            self.viewport().update()
            self.chosen.emit(self.shown)

    def _click(self, index: QModelIndex) -> None:
        if index.row() >= len(self.ids):
            self.add_wanted.emit()

    def _open(self, index: QModelIndex) -> None:
        if index.row() < len(self.ids):
            self.opened.emit(self.ids[index.row()])


class _Card(QStyledItemDelegate):
    def __init__(self, players: PlayerList) -> None:
        super().__init__(players)
        self._players = players

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._players.card_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        card, ids = grown(QRectF(option.rect), -px(6)), self._players.ids
        id = ids[index.row()] if index.row() < len(ids) else None
        light = 0.05 if option.state & QStyle.StateFlag.State_MouseOver else 0
        if id == self._players.shown:
            rounded(painter, card, px(20), faded(GOLD, 0.12), faded(GOLD, 0.7), 1.2)
        else:
            fill = faded(WHITE, light + (0.05 if id else 0.015))
            rounded(painter, card, px(20), fill, faded(WHITE, 0.08))
        disc = QRectF(card.center().x() - px(60), card.center().y() - px(112), px(120), px(120))
        if id:
            self._paint_player(painter, card, disc, id)
        else:
            _paint_empty_chair(painter, card, disc, index.data())
        if option.state & QStyle.StateFlag.State_HasFocus and keyboard.in_use:
            paint_ring(painter, card, px(20))

    def _paint_player(self, painter: QPainter, card: QRectF, disc: QRectF, id: str) -> None:
        profile, playing = self._players.profiles[id], id == self._players.current
        paint_portrait(painter, disc, portrait_of(profile), GOLD if playing else CREAM)
        write(painter, _line(card, disc, 14), name_of(profile), font(22, HEAVY), CREAM)
        write(painter, _line(card, disc, 42), tr(rank(profile.evenings)), font(16, BOLD), MUTED)
        count, won = len(campaign().evenings), evenings_won(profile.evenings)
        painter.setPen(Qt.PenStyle.NoPen)
        for place in range(count):
            centre = QPointF(card.center().x(), disc.bottom() + px(90))
            centre += QPointF(px(27) * (place - (count - 1) / 2), 0)
            painter.setBrush(GOLD if place < won else faded(CREAM, 0.16))
            painter.drawPolygon(star(centre, px(11), 5, 0.46))
        if playing:
            tag = QRectF(card.center().x() - px(62), disc.bottom() - px(14), px(124), px(26))
            rounded(painter, tag, px(13), TEAL)
            write(painter, grown(tag, -px(5)), tr("Playing now"), font(15, HEAVY), NIGHT)


def _line(card: QRectF, disc: QRectF, below: float) -> QRectF:
    return QRectF(card.left() + px(12), disc.bottom() + px(below), card.width() - px(24), px(30))


def _paint_empty_chair(painter: QPainter, card: QRectF, disc: QRectF, text: str) -> None:
    disc = disc.translated(0, px(28))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded(CREAM, 0.3), px(2), Qt.PenStyle.DashLine))
    painter.drawEllipse(grown(disc, -px(8)))
    painter.setPen(QPen(faded(GOLD, 0.7), px(4), c=Qt.PenCapStyle.RoundCap))
    for arm in (QPointF(px(16), 0), QPointF(0, px(16))):
        painter.drawLine(disc.center() - arm, disc.center() + arm)
    write(painter, _line(card, disc, 6), text, font(18, BOLD), faded(CREAM, 0.65))
