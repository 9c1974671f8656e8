"""Tells a screen reader what happens at a table. It knows only the player's own view."""

from collections import Counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from cardak.ui.kit.access import announce, listening
from cardak.ui.language import signed, tr
from cardak.ui.screens.games import game_cards
from cardak.ui.screens.results import total_text
from cardak.ui.views.handling import Grip, Target
from cardak.ui.views.spoken import group_words, piece_words

if TYPE_CHECKING:
    from cardak.ui.screens.table import TableScreen


class Narrator(QObject):
    """Make it before the table follows its sitting: a move is told before what comes of it."""

    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table)
        self._table, self._sitting = table, table.sitting
        self._view = self._sitting.view
        #: What was last told: the player's pieces, the grip, the aim and the prompt.
        self._held: Counter[str] = Counter()
        self._grip: Grip | None = None
        self._aimed: Target | None = None
        self._prompt = ""
        self._ended = self._sitting.deal_over
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._catch_up)
        table.prompt.speaks = False
        self._card = game_cards()[self._sitting.game_name]
        table.setAccessibleName(self._card.title)
        self._sitting.moved.connect(self._moved)
        self._sitting.dealt.connect(self._dealt)
        self._sitting.revised.connect(self._revised)
        table.handling.changed.connect(self._look_soon)
        self._look_soon()

    def _moved(self, player: int) -> None:
        before, self._view = self._view, self._sitting.view
        if listening() and self._table.isVisible():
            name = self._table.people[player].name
            own, views = player == self._sitting.me, (before, self._view)
            told = self._card.board.told_you(*views) if own else self._card.turns.told(name, *views)
            announce(self._table, told)
            self._look_soon()

    def _dealt(self) -> None:
        self._held, self._prompt = Counter(), ""
        if self._table.isVisible():
            announce(self._table, self._table.deal_text())
        self._revised()

    def _revised(self) -> None:
        self._view = self._sitting.view
        self._look_soon()

    def _look_soon(self) -> None:
        if listening() and not self._table.handling.dragging:
            self._soon.start()

    def _catch_up(self) -> None:
        if self._table.isVisible():
            for text in (
                self._arrived(),
                self._picked(),
                self._aim(),
                self._due(),
                *self._scores(),
            ):
                announce(self._table, text)

    def _arrived(self) -> str:
        pieces = self._table.handling.hand.grid.pieces()
        before, self._held = self._held, Counter(piece.name for _, piece in pieces)
        names = ", ".join((self._held - before).elements())
        return tr("You get: {pieces}", pieces=names) if names else ""

    def _picked(self) -> str:
        before, grip = self._grip, self._table.handling.grip
        self._grip = grip
        if grip is None or grip == before:
            return ""
        pieces = (piece for _, piece in grip.view.grid.pieces() if piece.key in grip.keys)
        return tr("Picked up: {pieces}", pieces=", ".join(map(piece_words, pieces)))

    def _aim(self) -> str:
        """What lies at the place that is aimed at, since two places may offer the same move."""
        before, self._aimed = self._aimed, self._table.handling.aimed
        if self._aimed is None or self._aimed is before:
            return ""
        self._prompt = ""
        for view in self._table.motion.views:
            cell = view.cell_at(self._aimed.rect.center())
            for group in view.groups():
                if cell in group.cells and group.label:
                    return group_words(view, group)
        return ""

    def _due(self) -> str:
        before, self._prompt = self._prompt, self._table.prompt.text
        own = self._sitting.me in self._sitting.to_move or self._sitting.deal_over
        return self._prompt if own and self._prompt != before else ""

    def _scores(self) -> list[str]:
        sitting = self._sitting
        ended, self._ended = self._ended, sitting.deal_over
        written = sitting.written if sitting.deal_over and not ended else ()
        if not written or written[-1].view != self._view:
            return []
        lines = zip(self._table.people, written[-1].scores, sitting.totals, strict=True)
        return [
            f"{person.name}: {signed(score)}, {total_text(total)}" for person, score, total in lines
        ]
