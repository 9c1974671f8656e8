"""The table with its cloth, and the wooden rack."""

import random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QRadialGradient

from cardak.ui.art.brush import BLACK, WHITE, canvas, downwards, grown, painting, rounded, shadow
from cardak.ui.art.cloths import PATTERNS, paint_pattern
from cardak.ui.theme import GOLD, faded, px

#: Each cloth under the lamp and at the table's edge.
CLOTHS = {
    "green": ("#22705a", "#0f3f33"),
    "blue": ("#24608f", "#12304f"),
    "wine": ("#863044", "#451626"),
    "slate": ("#4a5663", "#232a34"),
    "vineyard": ("#40602a", "#1e3316"),
    "kilim": ("#803420", "#431811"),
    "iznik": ("#12607a", "#0b2f52"),
    "stars": ("#37357c", "#16153c"),
}


def paint_table(painter: QPainter, rect: QRectF, cloth: str) -> None:
    radius, rim = px(36), px(13)
    shadow(painter, rect.translated(0, px(7)), radius, px(10), 0.5)
    rounded(painter, rect, radius, downwards(rect, "#8d5b2f", "#6a3f1d", "#4e2c13"))
    rounded(painter, grown(rect, -1.5), radius, None, faded(QColor("#e0a867"), 0.35), 1.5)
    felt = grown(rect, -rim)
    lit, dim = CLOTHS[cloth]
    lamp = QRadialGradient(felt.center(), felt.width() * 0.58)
    lamp.setColorAt(0, QColor(lit))
    lamp.setColorAt(1, QColor(dim))
    rounded(painter, felt, radius - rim, lamp)
    painter.setBrush(QBrush(_weave()))
    painter.drawRoundedRect(felt, radius - rim, radius - rim)
    rounded(painter, felt, radius - rim, None, faded(BLACK, 0.4), px(3))
    if cloth in PATTERNS:
        paint_pattern(painter, felt, radius - rim, cloth)
    else:
        rounded(painter, grown(felt, -px(9)), px(16), None, faded(GOLD, 0.2), 1.2)


def paint_inlay(painter: QPainter, rect: QRectF) -> None:
    """Paints a darker field on the cloth, where pieces are laid."""
    rounded(painter, rect, px(14), faded(BLACK, 0.16), faded(WHITE, 0.05))


def paint_rack(painter: QPainter, rect: QRectF, ledges: list[QRectF]) -> None:
    radius = px(14)
    rounded(painter, rect, radius, downwards(rect, "#b97d3e", "#8f5827", "#a86d35", "#7f4c20"))
    chance = random.Random(101)
    for _ in range(round(rect.height() / max(1, px(4)))):
        start = QPointF(chance.uniform(0.02, 0.7), chance.uniform(0.05, 0.95))
        length, bend = chance.uniform(0.1, 0.28), chance.uniform(-0.02, 0.02)
        left, y = rect.left() + start.x() * rect.width(), rect.top() + start.y() * rect.height()
        grain = QPainterPath(QPointF(left, y))
        right = left + length * rect.width()
        grain.quadTo((left + right) / 2, y + bend * rect.height(), right, y)
        painter.strokePath(grain, QPen(faded(QColor("#4a2a0e"), chance.uniform(0.06, 0.2)), 1))
    rounded(painter, grown(rect, -1), radius, None, faded(QColor("#f0c088"), 0.35), 1.2)
    for ledge in ledges:
        below = QRectF(ledge.left(), ledge.center().y(), ledge.width(), ledge.height())
        painter.fillRect(below & rect, downwards(below, faded(BLACK, 0.6), faded(BLACK, 0)))
        rounded(painter, ledge, px(6), downwards(ledge, "#e0a862", "#a96e33", "#6b3e18"))


def _weave() -> QImage:
    """Returns the repeating texture of the cloth."""
    image = canvas(QSizeF(4, 4), 1)
    with painting(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for x, y in ((0, 0), (2, 2)):
            painter.fillRect(x, y, 2, 1, faded(WHITE, 0.022))
            painter.fillRect(2 - x, y, 1, 2, faded(BLACK, 0.05))
    return image
