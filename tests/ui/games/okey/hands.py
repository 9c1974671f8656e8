"""Turns a move into what a person does with the mouse, or with the keyboard."""

from cardak.engine.okey.moves import Discard, Lay, Step
from cardak.engine.tile_melds import MeldKind
from cardak.present.drops import Grip, Target
from cardak.present.rack import COLUMNS
from cardak.present.rack_drops import RACK, STOCK
from cardak.session.match import Player
from cardak.storage.records import SavedGame
from tests.engine.okey.positions import stacked, stacked_match
from tests.ui.games.rack_hands import RackHands

PLAYERS = [Player("You"), *(Player(key, f"medium:{key}") for key in ("cavit", "fehmi", "bedia"))]


class OkeyHands(RackHands):
    def sit(self, *hands, stock="", moves=(), **rules):
        """Sits down to a stacked deal, under the indicator Y1, after these moves."""
        match = stacked_match(stacked(*hands, stock=stock), PLAYERS, **rules)
        for move in moves:
            match = match.play(match.to_move[0], move)
        self.window.navigator.sit_down(SavedGame(match))
        return self.screen

    def place_of(self, move):
        table, gestures = self.screen, self.screen.gestures
        move = table.view.table.read(move)
        place = gestures.rules.place_of(move)
        if place.zone == STOCK:
            return table.views.stock.top
        tile = getattr(move, "tile", None) and table.view.table.tile_set.held(move.tile)
        keys = [held.serial for held in table.own.rack.tiles if held.tile == tile]
        return gestures.area(Grip(RACK, keys[:1]), Target(place, "")).rect

    def by_mouse(self, text):
        table = self.screen
        move = table.view.table.read(text)
        if move in (Step.DRAW, Step.TAKE):
            self.drag(self.place_of(text), self.slot(2 * COLUMNS - 1))
        elif isinstance(move, Lay):
            self.click_on(table.controls.open)
            if self.top is not table:
                pairs = move.melds[0].kind is MeldKind.PAIR
                self.press(f"{len(table.own.legal.pairs.melds)} pair" if pairs else "Best melds")
        elif move is Step.RETURN:
            self.press("Return")
        else:
            self.drag(
                self.tile(str(table.view.table.tile_set.held(move.tile))), self.place_of(text)
            )
            if self.top is not table:
                self.press("Discard anyway")

    def by_keys(self, text):
        table = self.screen
        move = table.view.table.read(text)
        if isinstance(move, Step):
            self.keys({Step.DRAW: "D", Step.TAKE: "T", Step.RETURN: "B"}[move])
        elif isinstance(move, Lay):
            self.keys("O")
            if self.top is not table:
                self.keys("Return")
        else:
            self.walk_to(self.slot_of(str(table.view.table.tile_set.held(move.tile))))
            self.keys("Return")
            for _ in table.handling.targets:
                if table.handling.aimed.rect != self.place_of(text):
                    self.keys("Tab")
            self.keys("Return")
            while isinstance(move, Discard) and self.top is not table and table.view.on_turn:
                self.keys("Tab")
                if self.window.focusWidget().text().startswith("Discard anyway"):
                    self.keys("Return")
