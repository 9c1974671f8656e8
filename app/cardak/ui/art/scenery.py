"""The view from under the vine arbour, which stands behind every screen."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from cardak.ui.art.arbour import paint_lamps, paint_posts
from cardak.ui.art.light import LIGHTS, Light
from cardak.ui.art.seascape import paint_sea, paint_sky
from cardak.ui.art.stage import Stage
from cardak.ui.art.village import paint_shore
from cardak.ui.art.vine import paint_vine

__all__ = ["LIGHTS", "paint_scenery"]

_DESIGN_WIDTH = 1440
_DESIGN_HEIGHT = 900


def paint_scenery(
    painter: QPainter, size: QSizeF, light: str = "dusk", *, at_table: bool = False
) -> None:
    """Fills `size`, from the painter's origin, with the village under one of `LIGHTS`.

    With `at_table` the view is drawn up into the strip that shows above the table.
    The same arguments always give the same picture, so the caller may cache it.
    """
    if size.isEmpty():
        return
    unit = min(size.width() / _DESIGN_WIDTH, size.height() / _DESIGN_HEIGHT)
    painter.save()
    painter.setClipRect(QRectF(QPointF(), size), Qt.ClipOperation.IntersectClip)
    painter.scale(unit, unit)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # Sprites match the device pixel for pixel: smoothing would only blur them.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    to_device = painter.deviceTransform()
    density = math.hypot(to_device.m11(), to_device.m12())
    set_stage = _table_stage if at_table else _home_stage
    stage = set_stage(LIGHTS[light], size.width() / unit, size.height() / unit, density)
    paint_sky(painter, stage)
    paint_sea(painter, stage)
    paint_shore(painter, stage)
    if not at_table:
        paint_posts(painter, stage)
    paint_vine(painter, stage)
    paint_lamps(painter, stage)
    painter.restore()


def _home_stage(light: Light, width: float, height: float, density: float) -> Stage:
    return Stage(
        light,
        width,
        height,
        horizon=height * 0.37,
        nightfall=height * 0.86,
        village=width * 0.5,
        scale=1,
        density=density,
        at_table=False,
    )


def _table_stage(light: Light, width: float, height: float, density: float) -> Stage:
    return Stage(
        light,
        width,
        height,
        horizon=92,
        nightfall=330,
        village=width * 0.3,
        scale=0.56,
        density=density,
        at_table=True,
    )
