"""A person who takes the lesson in Gin."""

from tests.ui.games.gin.hands import GinHands
from tests.ui.screens.lessons.learners import Learner


class GinLearner(Learner, GinHands):
    game = "gin"
    slips = (
        ("fits nothing", "take", "makes no meld"),
        ("costliest", "discard 4s", "counts only 4"),
        ("costliest", "discard Jd", "part of a meld"),
        ("costliest", "knock Kd", "That knock misses by 9"),
        ("Cavit threw", "draw", "a gamble"),
        ("So knock", "discard 9d", "use the knock area"),
        ("a risk", "knock 9s", "leaves deadwood 10"),
    )

    def by_keys(self, text):
        """K tries a knock even where Enter would offer none."""
        verb, _, card = text.partition(" ")
        if verb == "knock":
            self.walk_to(card)
            self.keys("Space", "K")
        else:
            super().by_keys(text)
