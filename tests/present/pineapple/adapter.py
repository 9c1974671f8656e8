"""One seat of Pineapple as the shared suite handles it."""

from cardak.engine.pineapple.boards import Box
from cardak.present.drops import Grip, Place
from cardak.present.pineapple import display, prompts
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.drops import BOARD, DEALT, PineappleDrops
from cardak.present.pineapple.hand import OwnCards

#: No move is made by one drop: it takes several, and then Confirm.
DROPPED = set()


class Seat:
    def __init__(self, view, saved=None):
        self.own = OwnCards(view, saved)
        self.rules, self.follow = PineappleDrops(self.own), self.own.follow

    def saved(self):
        return self.own.draft.written()

    def grips(self):
        draft = self.own.draft
        boxes = (cards for cards in draft.added if len(cards) > 1)
        return [Grip(BOARD, keys) for keys in (*zip(draft.order), *boxes)]

    def places(self):
        slots = (Place(BOARD, box, slot) for box in Box for slot in range(-1, box.size))
        return [*slots, Place(BOARD, DEALT), Place(BOARD, DEALT, 0)]

    def move_in(self, meant):
        return str(meant.move) if isinstance(meant, Draft) and meant.complete else None

    def arrange(self, meant):
        if isinstance(meant, Draft):
            self.own.draft = meant

    def hand(self):
        return [data.piece for row in display.own_rows(self.own.draft, None) for data in row]

    def dealt(self, view):
        return (*view.board.cards, *view.dealt)

    def others(self):
        view = self.own.view
        seats = (seat for seat in range(view.table.seats) if seat != view.seat)
        return [row for s in seats for row in display.neighbour_rows(view, s, set(), dealt=True)]

    def prompt(self, names, state):
        return prompts.prompt(self.own, names, state)
