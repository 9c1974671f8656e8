"""A person who takes the lesson in Classic Okey."""

from tests.ui.games.classic_okey.hands import ClassicHands
from tests.ui.screens.lessons.learners import Learner


class ClassicLearner(Learner, ClassicHands):
    game = "classic_okey"
    slips = (
        ("Show it before", "discard Y11", "something to do first"),
        ("goes with nothing", "discard Y7", "part of a meld"),
        ("goes with nothing", "discard B5", "Never the okey"),
        ("goes with nothing", "discard K8", "another move in mind"),
        ("goes with nothing", "finish K8", "No harm done. That is no finish"),
        ("Fehmi threw", "draw", "a gamble"),
        ("Four melds", "discard R1", "No harm done. You have just taken the red 1"),
        ("of no use", "take", "Draw instead"),
        ("Let us wait", "finish K8", "try for the double"),
        ("The yellow 9", "finish Y9", "the okey as the last tile counts double"),
        ("do not wait", "discard K4", "goes on the indicator"),
    )

    def try_by_keys(self):
        self.keys("P" if "pairs" in self.lesson.step.text else "R")
