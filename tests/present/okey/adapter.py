"""One seat of 101 Okey as the shared suite handles it."""

from cardak.engine.okey.moves import Move
from cardak.present.drops import Grip, Place
from cardak.present.okey import display, prompts
from cardak.present.okey.drops import CLOTH, OkeyDrops
from cardak.present.okey.own_rack import OwnRack
from cardak.present.people import Person
from cardak.present.rack import COLUMNS, SLOTS, Rack
from cardak.present.rack_drops import DISCARDS, INDICATOR, OFFER, RACK, STOCK
from cardak.present.tile_display import indicator_pile

#: The moves that one drop makes, by their first words.
DROPPED = {"draw", "take", "discard", "add", "swap", "show"}


class Seat:
    def __init__(self, view, saved=None):
        self.own = OwnRack(view, saved or {})
        self.rules, self.follow, self.saved = OkeyDrops(self.own), self.own.follow, self.own.written

    def grips(self):
        blocks = [block.tiles for block in self.own.rack.blocks() if len(block.tiles) > 1]
        groups = [*([held] for held in self.own.rack.tiles), *blocks]
        own = [Grip(RACK, tuple(held.serial for held in group)) for group in groups]
        return [Grip(STOCK, (0,)), Grip(OFFER, (0,)), *own]

    def places(self):
        melds = enumerate(self.own.view.table.melds)
        return [
            *map(Place, (RACK, CLOTH, STOCK, OFFER, DISCARDS, INDICATOR)),
            *(Place(RACK, *divmod(slot, COLUMNS)) for slot in range(0, SLOTS, 5)),
            *(Place(CLOTH, row, n) for row, meld in melds for n in range(len(meld.tiles))),
        ]

    def move_in(self, meant):
        return str(meant) if isinstance(meant, Move) else None

    def arrange(self, meant):
        if isinstance(meant, Rack):
            self.own.rack = meant

    def hand(self):
        rows = display.rack_rows(self.own, (), dots=True)
        return [data and data.piece for row in rows for data in row]

    def dealt(self, view):
        return view.hand

    def others(self):
        legal, rows = self.own.legal, display.meld_rows(self.own.view.table, ())
        piles = [display.discards(legal, seat, Person("P", "")) for seat in range(4)]
        piles += display.stock(legal), indicator_pile(legal.view.table.tile_set)
        return [*rows, *(pile.pieces for pile in piles)]

    def prompt(self, names, state):
        return prompts.prompt(self.own, names, state)
