from collections import Counter
from dataclasses import fields

import pytest
from PySide6.QtCore import Qt, qInstallMessageHandler
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication, QWidget

from cardak.engine.games import GAMES, find_game
from cardak.engine.okey.rules import SWAPS
from cardak.engine.pineapple.royalties import BUILT_IN, STANDARD
from cardak.engine.pineapple.rules import Fantasy
from cardak.present.house_rules import all_options, changes, house_rules
from cardak.present.language import tr
from cardak.session.campaign import campaign
from cardak.storage.profile import PROFILE
from cardak.storage.records import read_game
from cardak.ui.forms.rules.editor import RulesSheet
from cardak.ui.games.common.setup import valid_choices
from cardak.ui.games.registry import GAME_UI
from cardak.ui.table.rules_sign import rules_sheet
from tests.ui.forms.rules.editing import OWN_TABLE, Editor, everything, finished_gin
from tests.ui.games.adapters import adapter
from tests.ui.test_languages import clipped, squeezed  # noqa: F401


@pytest.mark.parametrize("game", GAMES)
def test_the_editor_has_every_option_of_the_engine(game):
    engine = find_game(game)
    options = {option.key: option for option in all_options(game)}
    assert set(options) == {field.name for field in fields(engine.rules({}))} - adapter(game).STAKES
    assert changes(game, engine.rules({})) == {}
    for key, values in {"swaps": SWAPS, "fantasy": Fantasy, "royalties": BUILT_IN}.items():
        assert key not in options or set(options[key].values) == set(values)
    for chosen in (everything(game), *house_rules(game).presets().values()):
        assert changes(game, engine.rules(chosen)) == chosen


def test_clicked_rules_reach_the_match_and_its_file(me):
    me.edit("okey", level="easy")
    me.choose("partners")
    me.choose("deals", 1)
    me.type("9")
    me.choose("swaps", 1)
    me.choose("any_one_turn_finish")
    assert "4 rules differ from the default." in me.reads()
    me.press("Done")
    assert me.button("9 deals").isChecked()
    assert "Your partner is the player opposite you." in me.reads()
    me.press("Start")
    wanted = {"partners": True, "deals": 9, "swaps": "use_at_once", "any_one_turn_finish": True}
    assert me.screen.controller.rules == find_game("okey").rules(wanted)
    context = me.window.context
    context.save_queue.wait()
    assert (
        read_game(context.folder.save_slot("okey").path).match.rules == me.screen.controller.rules
    )
    assert changes("okey", PROFILE.read(context.folder.slot.path).choices["okey"]) == wanted


def test_the_keyboard_alone_changes_a_rule_and_a_reader_is_told(me):
    me.window.navigator.set_up("okey")
    me.keys(*["Shift+Tab"] * 3, "Return", "Space", *["Down"] * 6)
    me.keys("Right", "Right", "Right", "Right", "Right", "Left")
    row = QAccessible.queryAccessibleInterface(me.top.view).child(0)
    assert row.text(QAccessible.Text.Name) == "Partners: On, changed"
    assert row.text(QAccessible.Text.Description).startswith("Opposite seats add their scores.")
    assert row.state().checked
    me.keys("Return")
    assert me.top.choices == {"level": "medium", "deals": 7, "partners": True}


def test_arrows_lead_through_every_group_and_a_tab_counts_its_changes(me, request):
    # Only then does Qt tell a reader that the rows were replaced.
    QAccessible.setActive(True)
    request.addfinalizer(lambda: QAccessible.setActive(False))
    editor, met = me.edit("okey", swaps="off", run_12_13_1=True), []
    view, options = editor.view, all_options("okey")
    for _ in options:
        row = editor.model.row_at(view.currentIndex())
        heard = QAccessible.queryAccessibleInterface(view).child(view.currentIndex().row())
        assert heard.text(QAccessible.Text.Name).startswith(row.option.title)
        assert editor.tabs.value == row.option.group
        met.append(row.option)
        me.keys("Down")
    assert met == options
    me.keys(*["Up"] * len(options), "Space")
    assert editor.model.chosen["partners"]
    tab = me.button("Melds on the table (2)")
    assert tab.accessibleDescription() == "2 rules differ from the default."
    me.keys("Shift+Tab", "Right", "Right", "Tab", "Space")
    assert (tab.text(), view.hasFocus()) == ("Melds on the table (1)", True)


@pytest.mark.parametrize("game", GAME_UI)
def test_no_group_is_long_and_the_common_rules_come_first(game):
    sizes = Counter(option.group for option in all_options(game))
    assert max(sizes.values()) <= 7
    assert sizes.total() <= 7 or next(iter(sizes)) == "Common"


def test_the_defaults_come_back_and_cancel_changes_nothing(me):
    me.edit("okey", deals=11, partners=True)
    me.press("Back to the defaults")
    assert "These are the default rules." in me.reads()
    me.press("Cancel")
    assert me.top.choices["partners"]
    me.press("Change the rules…")
    me.press("Back to the defaults")
    me.press("Done")
    assert me.top.choices == {"level": "medium", "deals": 11}


def test_rules_that_can_have_no_effect_are_explained_and_left_out(me):
    editor = me.edit("okey", full_group_swap=True)
    assert not editor.model.row_at(me.index("full_group_swap")).remark
    me.choose("swaps", 2)
    assert "while swaps are off" in editor.model.row_at(me.index("full_group_swap")).remark
    me.press("Done")
    assert changes("okey", me.top.choices) == {"swaps": "off"}
    me.edit("gin", classic_scoring=True)
    me.press("Done")
    me.press("3 players")
    me.wait(lambda: "Classic scoring. This is for two players only" in me.reads())
    me.press("2 players")
    me.wait(lambda: "two players only" not in me.reads())
    assert me.top.choices["classic_scoring"]


def test_a_typed_royalty_reaches_every_table_of_a_tournament(me):
    table = me.edit("pineapple", kind="tournament", entrants=6).details["royalties"]
    assert not table.isVisible()
    me.press("Royalties")
    page = table.below
    me.click_in(page, page.visualRect(page.points.index(2, 0)))
    me.type("7")
    me.keys("Return")
    me.type("++")
    me.keys("Down")
    me.type("5000")
    me.keys("Return")
    assert "A royalty is a whole number from 0 to 1000." in me.reads()
    me.click_in(table.top, table.top.visualRect(table.top.points.index(12, 0)))
    me.type("1000")
    me.press("Done")
    assert "Royalties: Own table" in me.reads()
    me.press("Start")
    tournament = me.screen.tournament
    for number in range(2):
        assert changes("pineapple", tournament.match_at("pineapple", number).rules) == {
            "royalties": OWN_TABLE
        }


def test_a_table_is_named_by_its_numbers_and_an_own_one_stays_on_offer(me):
    editor = me.edit("pineapple")
    points = editor.details["royalties"].below.points
    flush = points.index(2, 0)
    points.setData(flush, 9)
    assert flush.data(Qt.ItemDataRole.AccessibleTextRole) == "Middle box, Flush: 9, usually 8"
    me.choose("royalties", 1)
    assert flush.data() == STANDARD.bottom[2]
    me.choose("royalties", 2)
    assert flush.data() == 9
    points.setData(flush, 8)
    assert editor.model.chosen == {}


def test_the_models_keep_to_qts_contract(me):
    editor, complaints = me.edit("pineapple"), []
    models = editor.model, editor.presets.model, editor.details["royalties"].top.points
    before = qInstallMessageHandler(lambda _, __, text: complaints.append(text))
    try:
        mode = QAbstractItemModelTester.FailureReportingMode.Warning
        testers = [QAbstractItemModelTester(model, mode) for model in models]
        editor.model.choose(everything("pineapple"))
        me.save_as("Ours")
        me.pick("Default rules")
    finally:
        qInstallMessageHandler(before)
    assert (len(testers), complaints) == (3, [])


@pytest.mark.parametrize(
    ("game", "remembered", "kept"),
    [
        ("gin", {"big_gin": True, "plain_limit": False, "target": 150}, {"big_gin": True}),
        ("pineapple", {"fantasy": "off", "royalties": "standard"}, {"fantasy": "off"}),
        ("pineapple", {"fantasy": 3, "royalties": {"middle": []}}, {}),
        (
            "okey",
            {"deals": 12, "partners": 1, "swaps": [], "run_12_13_1": True},
            {"run_12_13_1": True},
        ),
    ],
)
def test_a_profiles_choices_hold_as_far_as_they_can(game, remembered, kept):
    setup = GAME_UI[game].setup()
    choices = valid_choices(setup, remembered)
    assert changes(game, setup.game_for(choices, "A", 1).match.rules) == kept
    assert changes(game, setup.plan_for(choices).options) == kept


def test_the_campaign_ignores_remembered_house_rules(me):
    me.window.context.remember_choices("okey", everything("okey"))
    evening = campaign().evenings[0]
    me.window.navigator.visit_evening(evening)
    me.press("Deal the tiles")
    assert me.screen.controller.rules == find_game("okey").rules({"deals": evening.deals})
    assert me.screen.sign is None


def test_another_game_keeps_the_rules_of_the_one_just_played(me):
    me.window.context.remember_choices("gin", {"target": 150, "spades_double": True})
    me.window.navigator.sit_down(finished_gin(big_gin=True))
    me.wait_for_sheet()
    me.press("Final places")
    me.press("Another game")
    assert me.screen.controller.rules == find_game("gin").rules({"target": 150, "big_gin": True})


@pytest.mark.parametrize("code", ["tr", "ru", "pl"])
def test_the_editor_holds_its_words_after_a_resize(qtbot, launch, squeezed, code):  # noqa: F811
    me, faults = Editor(qtbot, launch((1440, 900), language=code)), []
    navigator = me.window.navigator
    for game in GAME_UI:
        chosen = everything(game) | {"swaps": "off", "seats": 3}
        navigator.context.remember_choices(game, chosen)
        navigator.set_up(game)
        navigator.stack.open(RulesSheet(navigator, game, chosen, 3, print))
        navigator.stack.open(rules_sheet(game, chosen, GAME_UI[game].table().rule_details))
    me.window.resize(1024, 640)
    while navigator.stack.sheets:
        for _ in range(3):
            QApplication.processEvents()
        faults += clipped(me.top)
        if me.top.title.text().startswith(f"{tr('House rules')} ·"):
            view = me.top.view
            assert view.visualRect(view.model().index(0)).width() == view.viewport().width()
            for group in view.rules.groups:
                me.top.tabs.set_value(group)
                for _ in range(3):
                    QApplication.processEvents()
                view.scrollToBottom()
                view.grab()
                faults += clipped(me.top)
                for table in filter(QWidget.isVisible, me.top.details.values()):
                    header = table.top.horizontalHeader()
                    assert header.viewport().font() == header.font()
                    assert not table.top.verticalScrollBar().maximum()
                    assert not view.verticalScrollBar().maximum()
        me.top.dismiss()
    assert (faults, squeezed) == ([], set())
