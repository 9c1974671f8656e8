"""One chapter as widgets: its text, its pictures on the cloth, and the table's notes."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from cardak.present.language import signed, tr
from cardak.ui.art.furniture import CLOTHS
from cardak.ui.games.common.book import (
    Block,
    Chapter,
    Grid,
    HouseRule,
    Sample,
    ScoreLine,
    Topic,
    rows_of,
)
from cardak.ui.models.rows import RowsModel
from cardak.ui.screens.book.contents import BookContents
from cardak.ui.screens.book.pictures import Badge, BadgeKind, PieceRow, row_width
from cardak.ui.theme import BOLD, CREAM, DUSK, GOLD, HEAVY, faded
from cardak.ui.widgets.labels import Panel, Text
from cardak.ui.widgets.layout import STRETCH, BoxLayout, Item, column, row
from cardak.ui.widgets.ledger import Ledger

#: The width that a chapter is laid out for, in units.
WIDTH = 890
_GAP, _PAD = 10, 14
#: The least width of a plate's inside, and of the words beside a row of pieces.
_NARROWEST, _LABEL = 180, 140
_BULLET = "•"
_TOP = Qt.AlignmentFlag.AlignTop


class ChapterView(QWidget):
    def __init__(self, book: BookContents, chapter: Chapter) -> None:
        super().__init__()
        self._book = book
        blocks = (column(*self._block(block), gap=8) for block in chapter.blocks)
        title = Text(chapter.title, 30, HEAVY, wrap=True)
        gap = 14 if chapter.key == "house" else 24
        self.setLayout(column(title, column(*blocks, gap=gap), STRETCH, margins=(20, 14)))

    def read_out(self) -> list[str]:
        """The whole chapter in words, with its pictures described."""

        def words(widget: QWidget) -> Iterator[str]:
            for child in widget.children():
                if isinstance(child, QLabel):
                    yield child.accessibleName() or child.text()
                elif isinstance(child, Ledger):
                    yield child.accessibleDescription()
                elif isinstance(child, QWidget):
                    yield from words(child)

        return [line for line in words(self) if line not in ("", _BULLET)]

    def _block(self, block: Block) -> Iterator[Item]:
        if isinstance(block, HouseRule):
            yield _note(block)
            return
        if block.title:
            yield Text(block.title, 21, HEAVY, GOLD, wrap=True)
        yield Text(block.text, 19, wrap=True)
        if isinstance(block, Topic):
            yield from map(_point, block.points)
            yield from map(_note, self._book.notes(block))
            yield from _gallery(block.samples, [self._sample(one) for one in block.samples])
            for grid in block.grids:
                yield from (Text(grid.title, 19, HEAVY), _ledger(grid))
        else:
            if self._book.differs(block):
                yield _starred(
                    tr("This score is by the default rules. At this table it would be different.")
                )
            yield from _gallery(block.entries, [self._entry(one) for one in block.entries])

    def _sample(self, sample: Sample) -> QWidget:
        caption = row(gap=8)
        if sample.holds is not None:
            badge = Badge(BadgeKind.RIGHT if sample.holds else BadgeKind.WRONG)
            caption.addWidget(badge, 0, _TOP)
        caption.add(Text(sample.words, 17, wrap=True), stretch=1)
        return self._plate(
            Text(sample.title, 18, HEAVY, wrap=True) if sample.title else None,
            self._picture(sample),
            caption if sample.caption else None,
            _starred(tr("By the default rules")) if self._book.differs(sample) else None,
            STRETCH,
        )

    def _entry(self, entry: ScoreLine) -> QWidget:
        result = signed(entry.result)
        total = f"{entry.working} =\N{NO-BREAK SPACE}{result}" if entry.working else result
        return self._plate(
            Text(entry.name, 19, HEAVY),
            self._picture(entry),
            STRETCH,
            Text(entry.note, 17, wrap=True),
            Text(total, 19, HEAVY, GOLD.lighter(125), wrap=True),
        )

    def _picture(self, example: Sample | ScoreLine) -> BoxLayout:
        rows, lines = rows_of(example.picture), column(gap=0)
        in_columns = bool(example.labels) and all(example.labels)
        for words, label in zip(rows, example.labels or [""] * len(rows), strict=True):
            width = _picture_width(example) if in_columns else row_width(words)
            line = row(PieceRow(words, self._book.pieces, self._book.tall, width), gap=8)
            line.add(Text(label, 16, wrap=True) if label else STRETCH, stretch=1)
            lines.add(line)
        return lines

    def _plate(self, *items: Item) -> QWidget:
        lit, dim = map(QColor, CLOTHS[self._book.cloth])
        inside = column(*items, gap=6, margins=(_PAD, 12))
        plate = Panel(inside, lit.darker(125), dim, faded(CREAM, 0.14))
        plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return plate


def _picture_width(example: Sample | ScoreLine) -> float:
    """Returns the width of the labelled rows, so that their labels line up."""
    rows = zip(rows_of(example.picture), example.labels, strict=False)
    return max((row_width(words) for words, label in rows if label), default=0)


def _gallery(
    examples: Sequence[Sample | ScoreLine], plates: Sequence[QWidget]
) -> Iterator[BoxLayout]:
    """Lays pictures out in rows of equally wide panels, filled as evenly as possible."""
    if not plates:
        return
    widths = [row_width(words) for one in examples for words in rows_of(one.picture)]
    widths += [_picture_width(one) + _LABEL for one in examples if one.labels]
    most = int((WIDTH + _GAP) // (max(_NARROWEST, *widths, 0) + 2 * _PAD + _GAP)) or 1
    across = next((n for n in range(most, 1, -1) if len(plates) % n == 0), most)
    for first in range(0, len(plates), across):
        line = row(gap=_GAP)
        line.add(*plates[first : first + across], stretch=1)
        yield line


def _point(text: str) -> BoxLayout:
    line = row(Text(_BULLET, 19, HEAVY, GOLD, align=_TOP, width=14), gap=6, margins=(8, 0))
    line.add(Text(text, 19, wrap=True), stretch=1)
    return line


def _starred(text: str) -> BoxLayout:
    line = row(Badge(BadgeKind.AT_THIS_TABLE), gap=8)
    line.add(Text(text, 17, BOLD, wrap=True), stretch=1)
    return line


def _note(rule: HouseRule) -> QWidget:
    title = Text(tr("At this table · {rule}", rule=rule.title), 19, HEAVY, GOLD, wrap=True)
    inside = row(Badge(BadgeKind.AT_THIS_TABLE), margins=(_PAD, 10))
    inside.add(column(title, Text(rule.text, 18, wrap=True), gap=0), stretch=1)
    return Panel(inside, DUSK, DUSK, GOLD)


def _ledger(grid: Grid) -> QWidget:
    ledger = Ledger(RowsModel(grid.columns, grid.rows, grid.cells), len(grid.rows))
    ledger.setAccessibleName(grid.title)
    lines = (
        f"{name}. " + ", ".join(map(": ".join, zip(grid.columns, cells, strict=True)))
        for name, cells in zip(grid.rows, grid.cells, strict=True)
    )
    ledger.setAccessibleDescription("\n".join(lines))
    # It is whole, so the wheel, a finger and the keys all belong to the page.
    ledger.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    ledger.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ledger.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return ledger
