"""Small pictures of what a choice would look like."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.ui.art.brush import painting
from cardak.ui.art.cards import CardBack, CardFace
from cardak.ui.art.faces import Face, paint_face
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.tiles import BLUE, TALL, YELLOW, TileBack, TileFace
from cardak.ui.shell.context import AppContext
from cardak.ui.theme import px, scale


def paint_back(painter: QPainter, rect: QRectF, design: str) -> None:
    piece = QRectF(0, 0, rect.height() / TALL, rect.height())
    for step, back in ((-0.56, TileBack(design)), (0.56, CardBack(design))):
        piece.moveCenter(rect.center() + QPointF(step * piece.width(), 0))
        back.paint(painter, piece)


class TableSample(QWidget):
    """A corner of the table as the settings have it now."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        scale.follow(self._rescale)

    def paintEvent(self, event: QPaintEvent) -> None:
        table = QRectF(self.rect()).adjusted(px(8), px(4), -px(8), -px(17))
        places = self._pieces()
        with painting(self) as painter:
            paint_table(painter, table, self._context.settings.cloth)
            for across, width, face in places:
                piece = QRectF(0, 0, px(width), px(width * TALL))
                piece.moveCenter(table.center() + QPointF(px(across), 0))
                paint_face(painter, piece, face)

    def _pieces(self) -> list[tuple[float, float, Face]]:
        """Returns each piece's distance from the middle, its width and its face."""
        settings = self._context.settings
        large, traditional = settings.large_pieces, settings.tiles == "traditional"
        made_of = settings.tile_set
        tiles: tuple[Face, ...] = (
            TileFace(YELLOW, 7, large=large, traditional=traditional, tile_set=made_of),
            TileFace(
                BLUE,
                12,
                dot=settings.teal_dots,
                large=large,
                traditional=traditional,
                tile_set=made_of,
            ),
            TileBack(settings.back, tile_set=made_of),
        )
        cards = [CardFace(8 + suit, suit, settings.four_colours, large) for suit in range(4)]
        hand: list[Face] = [CardBack(settings.back), *cards]
        return [
            *((-210 + 55 * place, 52, tile) for place, tile in enumerate(tiles)),
            *((-10 + 52 * place, 76, card) for place, card in enumerate(hand)),
        ]

    def _rescale(self) -> None:
        self.setFixedHeight(px(160))
