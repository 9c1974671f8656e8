"""Stacked games of Pineapple, and its moves by mouse and by keyboard."""

from cardak.engine.cards import read_card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.moves import read_move
from cardak.session.match import Match, Player
from cardak.session.series import Series
from cardak.storage.records import SavedGame
from cardak.ui.views.boxes import DEALT
from tests.ui.person import Person


def match_of(players=2, **options):
    others = [Player(key, f"medium:{key}") for key in ("saffet", "zarife")]
    return Match.unstarted("pineapple", [Player("You"), *others][:players], options, "1")


class PineappleHands(Person):
    def sit(self, match, *, time=None, games=1):
        count, stacks = len(match.players), match.rules.stacks
        series = Series(games, 1, (0,) * count, stacks and 100, (1,) * count, time, ready=True)
        self.window.navigator.sit_down(SavedGame(match, series=series))
        return self.screen

    def card(self, name):
        """The part of a card that shows, however the hand overlaps."""
        rect = self.screen.views.own.spots[read_card(str(name))].rect
        return rect.adjusted(0, 0, -rect.width() * 0.6, 0)

    def box(self, box):
        """The last slot of a box."""
        return self.screen.views.own.place((box, Box(box).size - 1))

    def by_mouse(self, text):
        for box, cards in zip(Box, read_move(text).added, strict=True):
            for card in cards:
                self.drag(self.card(card), self.box(box))
        self.press("Confirm")
        if "Confirm anyway" in self.reads():
            self.press("Confirm anyway")

    def by_keys(self, text):
        for box, cards in zip(Box, read_move(text).added, strict=True):
            for card in cards:
                self.keys(*["Down"] * DEALT, *["Left"] * len(self.screen.own.draft.hand))
                self.keys(*["Right"] * self.screen.own.draft.hand.index(card), str(box + 1))
        self.keys("Return")

    def play_hand(self, make):
        while self.wait_for_turn():
            before = self.screen.view.board
            make(self.advice())
            assert self.screen.view.board != before, self.screen.note.text
        self.wait_for_sheet()

    def play_game(self):
        """Plays on to the final places."""
        while True:
            self.play_hand(self.screen.player.play)
            last = "Final places" in self.reads()
            self.top.confirm()
            if last:
                return self.wait_for_sheet()
