"""A person who takes the lesson in Pineapple."""

from cardak.engine.pineapple.moves import read_move
from tests.ui.games.pineapple.hands import PineappleHands
from tests.ui.screens.lessons.learners import Learner


class PineappleLearner(Learner, PineappleHands):
    game = "pineapple"
    slips = (
        ("king pairs", "place Kd//Jh", "Put there: king of diamonds"),
        ("fifth heart", "place Qd/7h/", "needs this card: 7 of hearts"),
        ("third queen", "place 3c/8d/", "first try the queen on top"),
    )

    def try_by_keys(self):
        self.place_by_keys("place Qc/8d/")

    def by_keys(self, text):
        self.place_by_keys(text)
        self.keys("Return")

    def place_by_keys(self, text):
        for card in self.screen.own.draft.placed:
            self.send(card, "0")
        for key, cards in zip("123", read_move(text).added, strict=True):
            for card in cards:
                self.send(card, key)

    def send(self, card, key):
        own = self.screen.views.own
        self.keys("Left")
        for axis, keys in enumerate((("Up", "Down"), ("Left", "Right"))):
            way = own.cell_of(card)[axis] - own.cursor_cell[axis]
            self.keys(*[keys[way > 0]] * abs(way))
        self.keys(key)

    def take_back(self):
        for _ in self.screen.own.draft.placed:
            self.double_click(self.card(self.screen.own.draft.placed[0]))
