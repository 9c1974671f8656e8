"""Paints the game's own tiles, cards and scenery into the pictures of a guest's page."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from cardak.ui.art.brush import canvas, painting
from cardak.ui.art.cards import CardBack, CardFace
from cardak.ui.art.faces import Face
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.art.tiles import TileBack, TileFace
from cardak.ui.theme import dress

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "page"
_COLUMNS, _QUALITY = 14, 82
#: Keeps a piece apart from its neighbours in the sheet, however it is scaled.
_MARGIN = 0.75


def sprites(faces: Mapping[tuple[int, int], Face], width: int, height: int, ratio: int) -> QImage:
    """One picture of these faces, by column and row. `web/page/pieces.js` knows their places."""
    rows = 1 + max(row for _, row in faces)

    def paint(painter: QPainter) -> None:
        for (column, row), face in faces.items():
            cell = QRectF(column * width, row * height, width, height)
            face.paint(painter, cell.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))

    return picture(QSizeF(_COLUMNS * width, rows * height), ratio, paint)


def picture(size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QImage:
    image = canvas(size, ratio)
    with painting(image) as painter:
        paint(painter)
    return image


def pictures() -> dict[str, QImage]:
    tiles: dict[tuple[int, int], Face] = {
        (number, row): TileFace(row % 4, number + 1, okey=row >= 4, large=True)
        for number in range(13)
        for row in range(8)
    }
    tiles[13, 0], tiles[13, 1] = TileBack("vine"), TileBack("vine", golden=True)
    tiles[13, 2] = TileFace(0, 0, false_joker=True)
    cards: dict[tuple[int, int], Face] = {
        (rank, suit): CardFace(rank, suit, large=True) for rank in range(13) for suit in range(4)
    }
    cards[13, 0] = CardBack("vine")
    view = QSizeF(1440, 900)
    return {
        "tiles": sprites(tiles, 52, 76, 2),
        "cards": sprites(cards, 50, 69, 3),
        "dusk": picture(view, 1.1, lambda painter: paint_scenery(painter, view)),
        "strip": picture(QSizeF(1440, 130), 1.3, lambda p: paint_scenery(p, view, at_table=True)),
    }


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    dress(QApplication([]))
    FOLDER.mkdir(exist_ok=True)
    for name, image in pictures().items():
        if not image.save(str(FOLDER / f"{name}.webp"), quality=_QUALITY):
            raise SystemExit(f"{name}.webp cannot be written")
