"""One seat of Gin as the shared suite handles it."""

from cardak.engine.gin.moves import Move
from cardak.present.drops import Grip, Place
from cardak.present.gin import display, prompts
from cardak.present.gin.drops import HAND, KNOCK, PILE, STOCK, GinDrops
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order

#: The moves that one drop makes, by their first words. A knock may go on to name its melds.
DROPPED = {"draw", "take", "discard"}


class Seat:
    def __init__(self, view, saved=None):
        self.own = OwnHand(view, saved or {})
        self.rules, self.follow = GinDrops(self.own), self.own.follow

    def saved(self):
        return self.own.order.written()

    def grips(self):
        cards = self.own.order.cards
        own = [Grip(HAND, keys) for keys in (*zip(cards), cards[:3])]
        return [Grip(STOCK, (0,)), Grip(PILE, (self.own.view.table.top,)), *own]

    def places(self):
        slots = (Place(HAND, 0, slot) for slot in range(len(self.own.order.cards)))
        return [*map(Place, (HAND, STOCK, PILE, KNOCK)), *slots]

    def move_in(self, meant):
        return str(meant) if isinstance(meant, Move) else None

    def arrange(self, meant):
        if isinstance(meant, Order):
            self.own.order = meant

    def hand(self):
        return [data.piece for data in display.own_hand(self.own, ()).pieces]

    def dealt(self, view):
        return view.hand

    def others(self):
        legal, public = self.own.legal, self.own.view.table
        seats = (seat for seat in range(len(public.seats)) if seat != legal.view.seat)
        piles = display.stock(legal), display.discards(legal), display.knock_area(public)
        return [shown.pieces for shown in (*piles, *(display.backs(public, s) for s in seats))]

    def prompt(self, names, state):
        return prompts.prompt(self.own.legal, names, state, None)
