"""The view of the board: the areas of the table, and below them the set to take pieces from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.setups import FACE_DOWN, STOCK, Area, Transfer, ZoneKind
from cardak.engine.tiles import Tile
from cardak.present.display import Mark
from cardak.present.language import tr
from cardak.present.setup_drops import LONGEST_ROW, Key, SetupRows
from cardak.present.setups import area_title, rack_text
from cardak.storage.settings import Settings
from cardak.ui.art.brush import LEFT, grown, rounded, write
from cardak.ui.art.cards import TALL
from cardak.ui.art.furniture import paint_inlay
from cardak.ui.models.pieces import Cell, Piece, PieceModel
from cardak.ui.table.cards import Cards
from cardak.ui.table.tiles import Tiles
from cardak.ui.theme import BOLD, CORAL, GOLD, HEAVY, font, px
from cardak.ui.views.accessible_list import Group
from cardak.ui.views.guide import Route
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION

_SET_PIECE, _WIDEST_PIECE = 40, 70
_TITLE, _EDGE, _BETWEEN = 23, 7, 6
#: The space between two melds, as a share of a piece's width.
_GAP = 0.35
_BOXES = (ZoneKind.TOP, ZoneKind.MIDDLE, ZoneKind.BOTTOM)


class SetupView(PieceView):
    rows: SetupRows

    def __init__(self, parent: QWidget, settings: Settings, rows: SetupRows) -> None:
        super().__init__(PieceModel(2 * LONGEST_ROW), parent)
        self._tiles, self._cards = Tiles(settings), Cards(settings)
        self.setAccessibleName(tr("Analysis board"))
        self.show_rows(rows)
        self.cursor_cell = len(rows.areas), 0

    def show_rows(self, rows: SetupRows) -> None:
        self.rows, spare = rows, rows.position.spare
        pieces = [[key and self._piece(key) for key in row] for row in rows.rows]
        for row in pieces[len(rows.areas) :]:
            for column, piece in enumerate(row):
                if piece and piece.what is not None and spare[str(piece.what)] <= 0:
                    row[column] = replace(piece, mark=Mark.SPENT)
        self.grid.set_rows(pieces)
        self.rearrange()

    def area_place(self, area: Area | None) -> QRectF:
        """An area's rectangle on the screen, or with None that of the set."""
        return self._frames()[area].translated(QPointF(self.pos()))

    def arrange(self) -> dict[Cell, QRectF]:
        frames, cells = self._frames(), {}
        for number, area in enumerate(self.rows.areas):
            row = self.rows.rows[number]
            slots = _slots(frames[area], [key is not None for key in row] or [True])
            cells.update({(number, column): slot for column, slot in slots.items()})
        corner, width = frames[None].topLeft() + QPointF(px(_EDGE), px(_EDGE)), px(_SET_PIECE)
        for line, row in enumerate(self.rows.rows[len(self.rows.areas) :]):
            for column in range(len(row)):
                at = corner + QPointF(column * (width + px(2)), line * _set_pitch())
                rect = QRectF(at.x(), at.y(), width, round(width * TALL))
                cells[len(self.rows.areas) + line, column] = rect
        return cells

    def groups(self) -> list[Group]:
        titles = [*map(self._title, self.rows.areas)]
        titles += [tr("The set", "of pieces")] * (len(self.rows.rows) - len(titles))
        return [
            Group(title, [cell for cell in self.cells if cell[0] == row])
            for row, title in enumerate(titles)
        ]

    def paint_under(self, painter: QPainter) -> None:
        error, frames = self.rows.position.error, self._frames()
        for area, frame in frames.items():
            paint_inlay(painter, frame)
            if area is None:
                continue
            chosen, faulty = area == self.rows.chosen, error and error.area == area
            if faulty:
                rounded(painter, grown(frame, -px(3)), px(12), None, CORAL, px(2))
            if chosen:
                rounded(painter, grown(frame, -1), px(14), None, GOLD, px(2))
            line = QRectF(
                frame.left() + px(10), frame.top() + px(2), frame.width() - px(16), px(_TITLE - 2)
            )
            title = "› " * chosen + self._title(area)
            write(painter, line, title, font(15, HEAVY), GOLD if chosen else CAPTION, LEFT)
        widest = max(map(len, self.rows.position.editor.PALETTE)) * px(_SET_PIECE + 2)
        words = frames[None].adjusted(widest + px(24), px(8), -px(14), -px(8))
        write(painter, words, self._help(), font(16, BOLD), CAPTION, LEFT, wrap=True)

    def routes(self, transfers: Sequence[Transfer]) -> list[Route]:
        """The arrows of a turn. A card that goes into a box is shown lying there."""
        free = {area: list(row) for area, row in zip(self.rows.areas, self.rows.rows, strict=False)}
        boxed, found = Counter[Area](), []
        # A piece that has just been taken still lies where it came from.
        sources = list(dict.fromkeys(transfer.source for transfer in transfers))
        for groups, source, goal, meld in transfers:
            rects = [
                [r for name in names for r in self._find(free, [source, *sources], name, names)]
                for names in groups
            ]
            if goal and goal.kind in _BOXES:
                row = [True] * (len(free[goal]) + boxed[goal] + 1)
                slot = _slots(self.area_place(goal), row)[len(row) - 1]
                boxed[goal] += 1
                face = self._piece(Key(groups[0][0], 0)).face
                found.append(Route(rects if len(transfers) <= len(_BOXES) else [], slot, face))
            elif any(rects):
                found.append(Route(rects, goal and self._goal(goal, meld)))
        return found

    def _find(
        self, free: dict[Area, list[Key | None]], areas: list[Area], name: str, meld: Sequence[str]
    ) -> list[QRectF]:
        """Claims a piece. Of twins, a meld gets the one among the melds, and others the last."""
        for area in areas:
            if columns := [n for n, key in enumerate(free[area]) if key and key.name == name]:
                column = columns[0 if len(meld) > 1 else -1]
                free[area][column] = None
                return [self.place((self.rows.areas.index(area), column))]
        return []

    def _goal(self, area: Area, meld: int | None) -> QRectF:
        if meld is None:
            return grown(self.area_place(area), -px(2))
        number, whole = self.rows.areas.index(area), QRectF()
        row = self.rows.rows[number]
        for column, key in enumerate(row):
            if key and row[:column].count(None) == meld:
                whole |= self.place((number, column))
        return grown(whole, px(3))

    def _frames(self) -> dict[Area | None, QRectF]:
        position, gap = self.rows.position, px(_BETWEEN)
        lines = position.editor.lines(position.setup.seats)
        foot = self.height() - len(position.editor.PALETTE) * _set_pitch() - px(2 * _EDGE - 2)
        frames: dict[Area | None, QRectF] = {}
        pitch = foot / len(lines)
        for number, line in enumerate(lines):
            left, unit = 0.0, (self.width() + gap) / sum(line.values())
            for area, share in line.items():
                frames[area] = QRectF(left, number * pitch, share * unit - gap, pitch - gap)
                left += share * unit
        return {**frames, None: QRectF(0, foot, self.width(), self.height() - foot)}

    def _title(self, area: Area) -> str:
        position = self.rows.position
        title = area_title(area, position)
        count = position.editor.hidden(position.view).get(area) if position.view else None
        if count is None:
            return title
        return f"{title} · {count if area == STOCK else rack_text(count)}"

    def _help(self) -> str:
        text = tr(
            "Drag a piece to its place, or click it to send it to the marked place. "
            "A double click takes it off the table."
        )
        if any(FACE_DOWN in row for row in self.rows.position.editor.PALETTE):
            text += "\n\n" + tr("A hidden card in an opponent's box means Fantasy.")
        if any(area.kind is ZoneKind.MELDS for area in self.rows.areas):
            text += "\n\n" + tr("Mark an opponent's melds to set the size of their rack.")
        return text

    def _piece(self, key: Key) -> Piece:
        position, editor = self.rows.position, self.rows.position.editor
        face_down = key.name == FACE_DOWN
        what = editor.piece(position.setup, editor.PALETTE[0][0] if face_down else key.name)
        if isinstance(what, Tile):
            return self._tiles.hidden(key) if face_down else self._tiles.piece(key, what)
        return self._cards.hidden(key) if face_down else replace(self._cards.piece(what), key=key)


def _set_pitch() -> int:
    return round(px(_SET_PIECE) * TALL) + px(2)


def _slots(frame: QRectF, row: Sequence[bool]) -> dict[int, QRectF]:
    """Lays out a row in which False is a gap. Pieces shrink a little, and then overlap."""
    room = frame.adjusted(px(_EDGE + 2), px(_TITLE + 1), -px(_EDGE + 2), -px(_EDGE))
    spans = sum(1 if is_piece else _GAP for is_piece in row)
    width = min(room.height() / TALL, px(_WIDEST_PIECE))
    width = int(min(width, max(room.width() / spans - 1, width * 0.62)))
    pitch = min(width + px(2), (room.width() - width) / max(spans - 1, 1))
    left, height, slots = room.left(), round(width * TALL), {}
    for column, is_piece in enumerate(row):
        if is_piece:
            slots[column] = QRectF(
                round(left), round(room.center().y() - height / 2), width, height
            )
        left += pitch * (1 if is_piece else _GAP)
    return slots
