"""The album's page: each keepsake's picture, or its outline until it is earned."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardak.present.keepsakes import Keepsake
from cardak.present.language import tr
from cardak.ui.art.brush import (
    WHITE,
    grown,
    paint_pill,
    paint_ring,
    painting,
    rounded,
)
from cardak.ui.theme import GOLD, faded, px
from cardak.ui.widgets.buttons import Choice, Pressable
from cardak.ui.widgets.keepsake import paint_keepsake

_COLUMNS, _HEIGHT = 8, 548


class KeepsakeGrid(Choice):
    def __init__(
        self,
        all_: Mapping[str, Keepsake],
        chosen: str,
        earned: Collection[str],
        new: Collection[str],
    ) -> None:
        self._all, self._earned, self._new = all_, earned, new
        names = {key: one.title for key, one in all_.items()}
        height = _HEIGHT / -(-len(all_) // _COLUMNS)
        super().__init__(tr("Keepsakes"), names, chosen, height=height, grid=(_COLUMNS, 0))

    def _make_button(self, value: str, label: str, height: float) -> tuple[Pressable, int]:
        return _Mount(self._all[value], height, value in self._earned, value in self._new), 1


class _Mount(Pressable):
    def __init__(self, keepsake: Keepsake, height: float, earned: bool, new: bool) -> None:
        super().__init__(keepsake.title)
        self._keepsake, self._height, self._earned, self._new = keepsake, height, earned, new
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(keepsake.title)
        state = tr("Earned") if earned else tr("Not earned yet")
        self.setAccessibleDescription(f"{state}. {keepsake.feat}")

    def sizeHint(self) -> QSize:
        return QSize(px(self._height), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        body = grown(QRectF(self.rect()), -px(4))
        side = min(body.width(), body.height()) - px(4)
        square = grown(QRectF(body.center(), body.center()), side // 2)
        light = (0.08 if self._earned else 0.03) + 0.05 * self.underMouse()
        edge = GOLD if self.isChecked() else faded(GOLD, 0.3) if self._earned else None
        with painting(self) as painter:
            rounded(
                painter, body, px(14), faded(WHITE, light), edge, px(3) if self.isChecked() else 1
            )
            paint_keepsake(painter, square, self._keepsake.picture, earned=self._earned)
            if self._new:
                label = QRectF(body.left(), body.bottom() - px(27), body.width(), px(23))
                paint_pill(painter, label, tr("New", "keepsake"), GOLD)
            if self.ringed:
                paint_ring(painter, body, px(15))
