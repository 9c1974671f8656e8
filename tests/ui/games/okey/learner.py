"""A person who takes the lesson in Okey."""

from tests.ui.games.okey.hands import OkeyHands
from tests.ui.screens.lessons.learners import Learner


class OkeyLearner(Learner, OkeyHands):
    game = "okey"
    slips = (
        ("high and lonely", "discard Y7", "part of a meld"),
        ("high and lonely", "discard K8", "I have plans"),
        ("high and lonely", "draw", "No harm done. You already have your tile"),
        ("Fehmi threw", "draw", "a gamble"),
        ("is enough", "return", "No need to take that back"),
        ("is enough", "discard K8", "First put the red 12 on the table"),
        ("add to anybody", "swap K4 0", "We will come to that"),
        ("add to anybody", "discard Y4", "something to do first"),
        ("Keep that okey", "add *Y9 11", "worth more in a meld of your own"),
    )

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
