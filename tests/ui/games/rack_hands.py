"""Finds and reaches the tiles on the rack of any tile game."""

from PySide6.QtCore import QRectF

from cardak.present.rack import COLUMNS
from tests.ui.person import Person


class RackHands(Person):
    @property
    def rack(self):
        """Both rows as text, with a dot for each gap."""
        names = [name or "." for name in self.screen.own.rack.written()]
        return [" ".join(row).rstrip(" .") for row in (names[:COLUMNS], names[COLUMNS:])]

    @property
    def moves(self):
        view = self.screen.view
        return [str(move) for seat, move in view.table.history if seat == view.seat]

    def slot_of(self, name, twin=0):
        slots = self.screen.own.rack.slots
        return [n for n, held in enumerate(slots) if held and str(held.tile) == name][twin]

    def slot(self, number):
        return self.screen.handling.hand.place(divmod(number, COLUMNS))

    def tile(self, name, twin=0):
        return self.slot(self.slot_of(name, twin))

    def handle(self, name):
        """The mark beneath the meld that holds this tile."""
        tile = self.tile(name)
        return QRectF(tile.bottomLeft(), tile.size() / 6).translated(tile.width() / 2, 1)

    def walk_to(self, slot):
        self.keys("Left")
        row, column = self.screen.handling.hand.cursor_cell
        down, right = slot // COLUMNS - row, slot % COLUMNS - column
        self.keys(*["Down" if down > 0 else "Up"] * abs(down))
        self.keys(*["Right" if right > 0 else "Left"] * abs(right))

    def play_deal(self, make, level="medium"):
        while self.wait_for_turn():
            before = len(self.moves)
            move = self.advice(level)
            make(move)
            assert len(self.moves) > before, f"{move} was not played: {self.screen.note.text}"
        self.wait_for_sheet()
