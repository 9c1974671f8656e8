import pytest

from cardak.ui.screens.review import analyser
from cardak.ui.shell import background_task as task
from tests.ui.person import Person
from tests.ui.screens.review.stand_in import StandIn


class Reviewer(Person):
    def review(self, game, **how):
        self.window.navigator.show_review(game, **{"own": True, **how})
        return self.analysed()

    def analysed(self):
        self.wait(lambda: not self.screen.analyser.busy)
        self.window.context.save_queue.wait()
        return self.screen

    def play_out(self):
        while self.wait_for_turn():
            assert self.screen.player.play(self.advice("easy"))
        self.wait_for_sheet()


@pytest.fixture
def me(qtbot, window, monkeypatch):
    monkeypatch.setattr(task, "_BRIEF_SECONDS", 60)
    return Reviewer(qtbot, window)


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
