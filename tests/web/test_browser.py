"""The page in a real browser, against a real host."""

from itertools import cycle

import pytest

from cardak.engine.games import GAMES
from tests.session.host.circle import plan_of
from tests.web.browser import DESKTOP, SIDEWAYS, UPRIGHT
from tests.web.finger import Finger

pytestmark = pytest.mark.slow
SIZES = {"upright": UPRIGHT, "sideways": SIDEWAYS, "desktop": DESKTOP}


def look_at(finger, name):
    """Checks the screen in every size, and takes its pictures."""
    for title, size in (*SIZES.items(), (None, UPRIGHT)):
        finger.browser.resize(size)
        if title:
            finger.check()
            finger.browser.picture(f"{name}-{title}")


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, cycle(("ru", "tr", "pl", "en")))])
def test_a_whole_game_is_played_by_finger(browser, network, game, language):
    net = network(plan_of(game))
    browser.start(language=language)
    finger = Finger(browser, net)
    finger.sit_down()
    assert browser.run("[document.documentElement.lang, isSecureContext]") == [language, False]
    pieces = 0
    while not ((seen := finger.look()) == "sheet" and net.table.match.over):
        pieces += seen == "piece"
        if seen == "piece" and pieces in (1, 5, 9):
            look_at(finger, f"{game}-{pieces}")
        finger.act(seen)
    look_at(finger, f"{game}-showdown")
    browser.tap("#sheet .primary")
    browser.wait_for("#sheet [data-action='sheet/ready']")
    look_at(finger, f"{game}-places")
    match = net.table.match
    shown = browser.each("#sheet .figures b", "Number(e.textContent.replace('−', '-'))")
    assert sorted(shown) == sorted(match.totals)
    assert pieces > 1
    assert not any(played.automatic for played in match.rounds)
    assert finger.faults == set()
