import pytest

from cardak.session.clock import Time
from cardak.ui.views import clock
from tests.session.host.circle import Seconds


@pytest.mark.parametrize(
    ("passed", "words"), [(5, ["25", "Boris", "+ bank 60 s"]), (40, ["50", "Boris", "Time bank"])]
)
def test_another_players_clock_names_them_and_their_bank(window, monkeypatch, passed, words):
    written, now = [], Seconds()
    monkeypatch.setattr(clock, "write", lambda _, __, text, *look: written.append(text))
    face = clock.ClockFace(window.stack.current, now)
    face.resize(160, 40)
    face.set_time(Time.fresh(30, 60), True, "Boris")
    now.now += passed
    face.grab()
    assert written == words
