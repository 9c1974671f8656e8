"""People who take a lesson: with the mouse wherever Turgut Dede points, or by keyboard."""

from cardak.ui.screens.lessons import start as course
from cardak.ui.screens.lessons.panel import TutorPanel


class Learner:
    #: The words of a step, a wrong move there, and words of its explanation.
    slips = ()

    def take_back(self):
        """Undoes what a refused move has left on the table, if anything."""

    def begin(self):
        course.start(self.window.navigator, self.game)
        return self.ready()

    @property
    def lesson(self):
        return self.screen.hint_panel.lesson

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
        if self.top is not self.screen and not self.lesson.controller.deal_over:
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
        before = self.lesson.number, self.lesson.controller.view
        act()
        assert words in self.told, self.told
        assert self.tutor.panel.correcting
        assert (self.lesson.number, self.lesson.controller.view) == before
