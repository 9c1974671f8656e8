"""The side panel's page of a tournament's standings, while a round is being played."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from cardak.present.people import Person
from cardak.present.standings import finished_stacks, ranking, stake_text
from cardak.session.series import stacks_of
from cardak.ui.art.pictures import paint_picture
from cardak.ui.table.controller import TableController
from cardak.ui.theme import MUTED
from cardak.ui.views.ranking import Ranking
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import column

STANDINGS, STANDINGS_KEY = "standings", "L"


class StandingsPage(QWidget):
    def __init__(self, controller: TableController, entrants: Sequence[Person]) -> None:
        super().__init__()
        self._controller, self._entrants = controller, entrants
        self._stacks: dict[int, int] = {}
        self._stake, self.ranking = Text("", 19, colour=MUTED, wrap=True), Ranking()
        lines = column(self._stake, gap=8)
        lines.add(self.ranking, stretch=1)
        self.setLayout(lines)

    def follow(self) -> None:
        """A deal's kush is not counted while its showdown is being told."""
        self._show(own_table=not self._controller.deal_over)

    def count_deal(self) -> None:
        self._show(own_table=True)

    def _show(self, *, own_table: bool) -> None:
        now, state = self._controller, self._controller.client.state
        if state is None or state.table is None or (tournament := state.tournament) is None:
            return
        if own_table:
            self._stacks = dict(zip(now.members, stacks_of(now.match), strict=True))
        still_on = tournament.round == state.table.number
        newer = finished_stacks(tournament) | self._stacks if still_on else {}
        self._stake.setText("" if tournament.over else stake_text(tournament))
        self.ranking.show_ranks(ranking(tournament, self._entrants, now.members[now.me], newer))


def paint_cup_icon(painter: QPainter, square: QRectF, _ink: QColor) -> None:
    paint_picture(painter, square, "props/cup")
