"""One seat of Classic Okey as the shared suite handles it."""

from cardak.engine.classic_okey.moves import Move
from cardak.present.classic_okey import display, prompts
from cardak.present.classic_okey.drops import ClassicDrops
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.drops import Grip, Place
from cardak.present.people import Person
from cardak.present.rack import COLUMNS, SLOTS, Rack
from cardak.present.rack_drops import DISCARDS, INDICATOR, OFFER, RACK, STOCK

#: The moves that one drop makes, by their first words. A record adds its melds to a finish.
DROPPED = {"draw", "take", "discard", "show"}


class Seat:
    def __init__(self, view, saved=None):
        self.own = own = ClassicRack(view, saved or {})
        self.rules, self.follow, self.saved = ClassicDrops(own), own.follow, own.written

    def grips(self):
        blocks = [block.tiles for block in self.own.rack.blocks() if len(block.tiles) > 1]
        groups = [*([held] for held in self.own.rack.tiles), *blocks]
        own = [Grip(RACK, tuple(held.serial for held in group)) for group in groups]
        return [Grip(STOCK, (0,)), Grip(OFFER, (0,)), *own]

    def places(self):
        return [
            *map(Place, (RACK, STOCK, OFFER, DISCARDS, INDICATOR)),
            *(Place(RACK, *divmod(slot, COLUMNS)) for slot in range(0, SLOTS, 5)),
        ]

    def move_in(self, meant):
        return str(meant) if isinstance(meant, Move) else None

    def arrange(self, meant):
        if isinstance(meant, Rack):
            self.own.rack = meant

    def hand(self):
        return [data and data.piece for row in self.own.rows() for data in row]

    def dealt(self, view):
        return view.hand

    def others(self):
        view = self.own.view
        piles = [display.discards(view, s, Person("P", "")) for s in range(len(view.table.seats))]
        return [pile.pieces for pile in (*piles, display.stock(view), display.indicator(view))]

    def prompt(self, names, state):
        return prompts.prompt(self.own.view, names, state)
