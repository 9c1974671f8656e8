"""Tells a screen reader what happens at a table. It knows only the player's own view."""

from collections import Counter

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from cardak.present.display import points_left_text, total_text
from cardak.present.drops import Grip
from cardak.present.games import labels, presenter
from cardak.present.language import signed, tr
from cardak.present.progress import deal_text
from cardak.ui.table.controller import TableController
from cardak.ui.views.accessible_list import group_words, piece_words
from cardak.ui.views.handling import Handling, TargetArea
from cardak.ui.views.motion import Motion
from cardak.ui.views.plates import Prompt
from cardak.ui.widgets.accessibility import announce, listening


class Narrator(QObject):
    """Tells a screen reader of each move. Connect it before the table, so that it speaks first."""

    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        handling: Handling,
        motion: Motion,
        prompt: Prompt,
    ) -> None:
        super().__init__(table)
        self._handling, self._views, self._line = handling, motion.views, prompt
        self._table, self._controller = table, controller
        self._view = self._controller.view
        #: What was last told: the player's pieces, the grip, the aim and the prompt.
        self._held: Counter[str] = Counter()
        self._grip: Grip | None = None
        self._aimed: TargetArea | None = None
        self._prompt = ""
        self._ended = self._controller.deal_over
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._catch_up)
        prompt.speaks = False
        self._turns = presenter(controller.game_name).turns
        table.setAccessibleName(labels(controller.game_name).title)
        self._controller.moved.connect(self._moved)
        self._controller.dealt.connect(self._dealt)
        self._controller.revised.connect(self._revised)
        handling.changed.connect(self._look_soon)
        self._look_soon()

    def _moved(self, player: int) -> None:
        before, self._view = self._view, self._controller.view
        if listening() and self._table.isVisible():
            name = self._controller.people[player].name
            own, views = player == self._controller.me, (before, self._view)
            told = self._turns.told_you(*views) if own else self._turns.told(name, *views)
            announce(self._table, told)
            self._look_soon()

    def _dealt(self) -> None:
        self._held, self._prompt = Counter(), ""
        if self._table.isVisible():
            announce(
                self._table,
                deal_text(self._controller.match.deal_number, self._controller.match.deals_planned),
            )
        self._revised()

    def _revised(self) -> None:
        self._view = self._controller.view
        self._look_soon()

    def _look_soon(self) -> None:
        if listening() and not self._handling.dragging:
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
        pieces = self._handling.hand.grid.pieces()
        before, self._held = self._held, Counter(piece.name for _, piece in pieces)
        names = ", ".join((self._held - before).elements())
        return tr("You get: {pieces}", pieces=names) if names else ""

    def _picked(self) -> str:
        before, grip = self._grip, self._handling.grip
        self._grip = grip
        if grip is None or grip == before:
            return ""
        pieces = (
            piece
            for _, piece in self._handling.zones[grip.zone].grid.pieces()
            if piece.key in grip.keys
        )
        return tr("Picked up: {pieces}", pieces=", ".join(map(piece_words, pieces)))

    def _aim(self) -> str:
        """What lies at the place that is aimed at, since two places may offer the same move."""
        before, self._aimed = self._aimed, self._handling.aimed
        if self._aimed is None or self._aimed is before:
            return ""
        self._prompt = ""
        for view in self._views:
            cell = view.cell_at(self._aimed.rect.center())
            for group in view.groups():
                if cell in group.cells and group.label:
                    return group_words(view, group)
        return ""

    def _due(self) -> str:
        before, self._prompt = self._prompt, self._line.text
        own = self._controller.me in self._controller.to_move or self._controller.deal_over
        return self._prompt if own and self._prompt != before else ""

    def _scores(self) -> list[str]:
        controller = self._controller
        ended, self._ended = self._ended, controller.deal_over
        written = controller.written if controller.deal_over and not ended else ()
        if not written or written[-1].view != self._view:
            return []
        lines = zip(
            self._controller.people, written[-1].scores, controller.match.totals, strict=True
        )
        game = labels(controller.game_name)
        words = points_left_text if game.counts_down else total_text
        return [
            f"{person.name}: {signed(game.entry(score))}, {words(total)}"
            for person, score, total in lines
        ]
