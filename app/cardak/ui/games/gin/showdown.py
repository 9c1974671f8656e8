"""The end of a hand: every hand laid out, and the lay-offs moved one card after another."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal

from cardak.engine.gin.scoring import Showdown
from cardak.engine.gin.view import GinView
from cardak.present.gin.display import laid_out
from cardak.present.gin.words import announcement, entry_text
from cardak.ui.games.gin.sheets import MovingSheet
from cardak.ui.table.cards import Cards
from cardak.ui.table.results import ScoreLine, score_line
from cardak.ui.theme import GOLD

_LAY_OFF_MS = 800
#: The widths of the sheet and of a card, by the number of seats.
_WIDTHS = {2: (1340, 74), 3: (1200, 66), 4: (1060, 46)}


class ShowdownSheet(MovingSheet):
    """Shows the knocker's hand, and then the defenders' in turn. `lines` are by seat."""

    laid_off = Signal()

    def __init__(
        self, view: GinView, lines: Sequence[ScoreLine], cards: Cards, tempo: float
    ) -> None:
        assert view.showdown is not None
        self._end: Showdown = view.showdown
        names = [line.person.name for line in lines]
        width, card = _WIDTHS[len(lines)]
        super().__init__(*announcement(self._end, names, view.seat), width, tempo)
        self.title.set_colour(GOLD)
        seats = [((self._end.knocker or 0) + step) % len(lines) for step in range(len(lines))]
        self._cards = cards
        self._lay_offs = [one for seat in seats for one in self._end.hands[seat].lay_offs]
        self._laid = 0 if tempo else len(self._lay_offs)
        self.fans = {seat: self.add_fan(card, centred=False) for seat in seats}
        for seat, fan in self.fans.items():
            fan.setAccessibleName(names[seat])
            self.add(score_line(lines[seat], fan, entry_text(self._end, seat, view.table.rules)))
        self._timer = QTimer(self, interval=round(_LAY_OFF_MS * tempo), singleShot=True)
        self._timer.timeout.connect(self._lay_off_next)
        self.closed.connect(self._timer.stop)
        self._show()

    def _lay_off_next(self) -> None:
        self._laid += 1
        with self.moving():
            self._show()
        self.laid_off.emit()

    def _show(self) -> None:
        laid = self._lay_offs[: self._laid]
        gone = [one.card for one in laid]
        for seat, fan in self.fans.items():
            received = laid if seat == self._end.knocker else ()
            fan.show_row(self._cards.fan(laid_out(self._end.hands[seat], received, gone)))
        if len(laid) < len(self._lay_offs):
            self._timer.start()
