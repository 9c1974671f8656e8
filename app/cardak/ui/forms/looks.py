"""The sheet on which cloths, tile sets and views are chosen, among them those of the album."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cardak.present.album import keepsakes
from cardak.present.keepsakes import Look, look_names
from cardak.present.language import tr
from cardak.ui.art.brush import WHITE, downwards, rounded
from cardak.ui.art.cloths import paint_pattern
from cardak.ui.art.faces import Face, paint_face
from cardak.ui.art.furniture import CLOTHS
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.art.tiles import BLUE, RED, TALL, TileBack, TileFace
from cardak.ui.shell.context import AppContext
from cardak.ui.theme import GOLD, HEAVY, faded, px
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column
from cardak.ui.widgets.sheet import Sheet
from cardak.ui.widgets.swatches import Sample, Swatches


def paint_cloth(painter: QPainter, rect: QRectF, cloth: str) -> None:
    rounded(painter, rect, px(8), downwards(rect, *map(QColor, CLOTHS[cloth])), faded(WHITE, 0.2))
    paint_pattern(painter, rect, px(8), cloth, zoom=0.4)


def _paint_tiles(painter: QPainter, rect: QRectF, tile_set: str) -> None:
    piece = QRectF(0, 0, rect.height() * 0.9 / TALL, rect.height() * 0.9)
    faces: list[Face] = [TileFace(ink, n, tile_set=tile_set) for ink, n in ((RED, 7), (BLUE, 12))]
    for step, face in enumerate([*faces, TileBack("vine", tile_set=tile_set)], -1):
        piece.moveCenter(rect.center() + QPointF(step * piece.width() * 1.08, 0))
        paint_face(painter, piece, face)


@dataclass(frozen=True)
class _View:
    """The top of the scenery as a face, so that it is painted once for each size."""

    light: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(rect, px(8), px(8))
        painter.setClipPath(outline, Qt.ClipOperation.ReplaceClip)
        size = QSizeF(rect.width() * 1.5, rect.width() * 1.5 / 1.6)
        painter.translate(rect.left() - rect.width() * 0.4, rect.top() - size.height() * 0.11)
        paint_scenery(painter, size, self.light)


SAMPLES: dict[str, Sample] = {
    "cloth": paint_cloth,
    "tile_set": _paint_tiles,
    "view": lambda painter, rect, light: paint_face(painter, rect, _View(light)),
}


class LooksSheet(Sheet):
    sticky = True

    def __init__(self, context: AppContext) -> None:
        text = tr("Keepsakes in the album open the ones that are greyed out.")
        earned = context.profile.album.keepsakes
        shut = {one.opens: one for key, one in keepsakes().items() if key not in earned}
        super().__init__(tr("Cloths, tiles and views"), text * any(shut), width=1240)
        titles = {
            "cloth": tr("Cloth"),
            "tile_set": tr("Tile set"),
            "view": tr("View from the arbour"),
        }
        self.controls: dict[str, Swatches] = {}
        for setting, names in look_names().items():
            value, height = getattr(context.settings, setting), 170 if setting == "view" else 124
            swatches = Swatches(titles[setting], names, value, SAMPLES[setting], height=height)
            # Settings are shared, so a look that another player has chosen stays in reach.
            for other in names.keys() - {value}:
                if keepsake := shut.get(Look(setting, other)):
                    swatches.button(other).setEnabled(False)
                    swatches.button(other).setToolTip(f"{keepsake.title}: {keepsake.feat}")
            swatches.chosen.connect(partial(_choose, context, setting))
            self.controls[setting] = swatches
            self.add(column(Text(titles[setting], 21, HEAVY, GOLD), swatches, gap=2))
        self.add_button(tr("Done"), primary=True)


def _choose(context: AppContext, setting: str, value: str) -> None:
    context.change_settings(**{setting: value})
