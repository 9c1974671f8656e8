import pytest
from PySide6.QtWidgets import QApplication, QWidget

from cardak.engine.games import GAMES
from cardak.present.house_rules import changes, differences
from cardak.ui.screens.friends.overlay import TableOverlay
from cardak.ui.screens.review import analyser
from cardak.ui.table.ribbon import Ribbon
from cardak.ui.views.rules import RulesView
from cardak.ui.widgets.labels import FittedText
from tests.ui.forms.rules.editing import everything, finished_gin
from tests.ui.games.adapters import adapter
from tests.ui.screens.friends.conftest import any_port_at_any_speed, ayse, neighbour  # noqa: F401
from tests.ui.screens.review.stand_in import StandIn
from tests.ui.test_languages import clipped


def covered(screen):
    """What the sign lies over or under, apart from the clear layers that span the screen."""
    QApplication.processEvents()
    sign = screen.sign
    assert sign.isVisible()
    assert screen.rect().contains(sign.geometry())
    return [
        child
        for child in screen.children()
        if isinstance(child, QWidget) and child is not sign and child.isVisible()
        if child.geometry() != screen.rect() and child.geometry().intersects(sign.geometry())
    ]


def listed(sheet):
    model = sheet.findChild(RulesView).model()
    return [model.index(row).data() for row in range(model.rowCount())]


@pytest.mark.parametrize("game", GAMES)
def test_the_sign_covers_nothing_and_opens_the_list(me, game):
    me.window.navigator.quick_game(game, everything(game) | adapter(game).CROWDED)
    for sheet in me.window.stack.sheets[:]:
        sheet.confirm()
    table = me.screen
    table.controller.covered.emit(True)
    found = differences(game, table.controller.rules)
    assert table.sign.line.startswith(f"{found[0].brief} · {found[1].brief}")
    assert covered(table) == []
    table.hint_panel.banner.say("A hint", "turgut")
    assert (table.sign.line, covered(table)) == ("", [])
    me.click_on(table.sign)
    assert listed(me.top) == [one.title for one in found]


def test_a_table_of_default_rules_has_no_sign_but_can_be_asked(me):
    me.window.navigator.quick_game("gin")
    assert me.screen.sign is None
    me.keys("Ctrl+U")
    assert "This table plays by the default rules." in me.reads()


def test_the_review_and_practice_have_the_sign(me, monkeypatch):
    monkeypatch.setattr(analyser, "DealAnalysis", StandIn)
    me.window.navigator.show_review(finished_gin(big_gin=True), own=True)
    assert covered(me.screen) == []
    me.screen.replay_deal()
    assert me.screen.findChild(Ribbon).isVisible()
    assert covered(me.screen) == []


@pytest.mark.parametrize(
    ("game", "kind"), [("okey", ""), ("pineapple", "sitting"), ("pineapple", "tournament")]
)
def test_a_guest_sees_and_plays_by_every_house_rule(ayse, neighbour, game, kind):  # noqa: F811
    boris = neighbour()
    boris.join(ayse.host(game, clock=60, kind=kind, entrants=3, **everything(game)))
    ayse.fill()
    boris.wait(lambda: all(boris.multiplayer.state.members))
    assert "Level" in ayse.reads()
    boris.press("House rules")
    assert len(listed(boris.top)) == len(everything(game))
    boris.press("Close")
    assert list(clipped(boris.top)) == []
    if game == "okey":
        texts = [one.text for one in boris.screen.seats.held.findChildren(FittedText)]
        names = [boris.multiplayer.person(number).short_name for number in (2, 3, 0, 1)]
        assert [text for text in texts if text.startswith("Partner")] == [
            f"Partner: {name}" for name in names
        ]
    for friend in (ayse, boris):
        friend.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)
    table = boris.screen
    assert changes(game, table.controller.rules) == everything(game)
    assert covered(table) == []
    table.findChild(TableOverlay).banner.say("News", "turgut")
    assert covered(table) == []
