"""The notebook: every deal's entries, each with how it came about."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from cardak.engine.core import Teams
from cardak.present.games import labels, presenter
from cardak.present.language import tr
from cardak.session.finished_deals import FinishedDeal
from cardak.ui.art.brush import write
from cardak.ui.models.notebook import EXPLANATION, NotebookModel
from cardak.ui.models.pieces import Index
from cardak.ui.theme import HEAVY, INK, font, px
from cardak.ui.widgets.ledger import RULING, Ledger
from cardak.ui.widgets.sheet import Sheet

_PEN = QColor("#1d4585")
_PENCIL = QColor("#5f5238")
_ROWS_IN_SIGHT = 7


class EntryDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = QRectF(option.rect)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), RULING)
        cell.adjust(px(6), px(3), -px(6), -px(3))
        explanation = index.data(EXPLANATION)
        if explanation is None:
            write(painter, cell, index.data(), font(30, HEAVY), INK)
            return
        score = QRectF(cell.left(), cell.top(), cell.width(), px(30))
        write(painter, score, index.data(), font(24, HEAVY, italic=True), _PEN)
        cell.setTop(score.bottom())
        top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        write(painter, cell, explanation, font(15), _PENCIL, top, wrap=True)


def notebook_sheet(
    game: str,
    names: Sequence[str],
    deals: Sequence[FinishedDeal],
    totals: Sequence[int],
    *,
    teams: Teams = (),
    carried: Sequence[int] = (),
    reopen: Callable[[FinishedDeal], object] | None = None,
) -> Sheet:
    """With `reopen`, a deal's showdown can be seen again."""
    lead = "" if deals else tr("Nothing is written until the first deal ends.")
    if deals and reopen:
        lead = tr("Click a row to see its showdown again.")
    sheet = Sheet(tr("Notebook"), lead, width=1160)
    titles = [labels(game).deal_title(deal.number, deal.extra) for deal in deals]
    rows = min(len(deals) + 1 + bool(carried), _ROWS_IN_SIGHT)
    explain, down = presenter(game).words.explain, labels(game).counts_down
    model = NotebookModel(names, titles, deals, explain, totals, carried, teams, counts_down=down)
    page = Ledger(model, rows, row_height=80)
    for place, team in enumerate(teams):
        if len(team) > 1:
            page.setSpan(len(deals), place * len(team), 1, len(team))
    page.setItemDelegate(EntryDelegate(page))
    page.setAccessibleName(tr("Notebook"))
    page.show_the_end()
    if reopen:
        page.chosen.connect(lambda row: reopen(deals[row]) if row < len(deals) else None)
    sheet.add(page)
    sheet.add_button(tr("Close"), primary=True)
    return sheet
