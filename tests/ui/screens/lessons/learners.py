"""People who take a lesson: with the mouse wherever Turgut Dede points, or by keyboard."""

from cardak.engine.pineapple.moves import read_move
from cardak.ui.screens.lessons import start as course
from cardak.ui.screens.lessons.panel import TutorPanel
from tests.ui.games.gin.hands import GinHands
from tests.ui.games.okey.hands import OkeyHands
from tests.ui.games.pineapple.hands import PineappleHands


class Learner:
    def begin(self):
        course.start(self.window.navigator, self.game)
        return self.ready()

    @property
    def lesson(self):
        return self.screen.controller

    @property
    def tutor(self):
        return self.screen.hint_panel

    @property
    def told(self):
        panels = self.window.findChildren(TutorPanel)
        (panel,) = (panel for panel in panels if panel.isVisible())
        return panel.words.text()

    @property
    def finished(self):
        return "That is the whole lesson" in self.reads()

    def ready(self):
        """Waits for the neighbours, and for a showdown."""
        self.wait(lambda: self.lesson.begun and not self.screen.endings.due)
        return self

    def skim_to(self, words):
        """Has the steps done for them, up to the one that says this."""
        while words not in self.ready().told:
            assert not self.finished, words
            self.skim()
        return self

    def skim(self):
        if self.top is not self.screen and not self.lesson.deal_over:
            self.top.dismiss()
        self.screen.hint_panel.ask()

    def follow_the_pointer(self):
        """Knows nothing of the script: it drags along an arrow, or presses what is pointed at."""
        if self.tutor.may_go_on:
            self.press("Next")
        elif self.top is not self.screen:
            self.press("Cancel")
        elif routes := self.tutor.guide.routes:
            self.drag(routes[0].groups[0][0], routes[0].goal)
        else:
            self.click(self.tutor.spotlight.places[-1])

    def use_the_keys(self):
        if self.tutor.may_go_on:
            self.keys("Return")
        elif self.top is not self.screen:
            self.keys("Escape")
        elif self.lesson.step.exercise:
            self.try_by_keys()
        else:
            self.by_keys(self.lesson.wanted[0])

    def is_corrected(self, act, words):
        before = self.lesson.number, self.lesson.view
        act()
        assert words in self.told, self.told
        assert self.tutor.panel.correcting
        assert (self.lesson.number, self.lesson.view) == before


class OkeyLearner(Learner, OkeyHands):
    game = "okey"

    def try_by_keys(self):
        if self.screen.view.table.history:
            self.by_keys("discard B9")
        else:
            self.keys("R")

    def by_keys(self, text):
        """X tries a discard even where Enter would offer none."""
        verb, _, tile = text.partition(" ")
        if verb == "discard":
            self.walk_to(self.slot_of(tile))
            self.keys("X")
        else:
            super().by_keys(text)


class GinLearner(Learner, GinHands):
    game = "gin"

    def by_keys(self, text):
        """K tries a knock even where Enter would offer none."""
        verb, _, card = text.partition(" ")
        if verb == "knock":
            self.walk_to(card)
            self.keys("Space", "K")
        else:
            super().by_keys(text)


class PineappleLearner(Learner, PineappleHands):
    game = "pineapple"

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


LEARNERS = {one.game: one for one in (OkeyLearner, GinLearner, PineappleLearner)}
