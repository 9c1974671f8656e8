import random

from PySide6.QtCore import QPointF
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QAbstractItemView

from cardak.storage.records import read_game
from cardak.ui.games.common.setup import valid_choices
from cardak.ui.games.gin import setup
from tests.ui.games.gin.hands import GinHands


def test_a_whole_game_with_the_mouse(me):
    me.window.context.next_seed = 5
    me.click_on(me.screen.game_buttons["gin"])
    for choice in ("3 players", "Easy", "One hand", "500", "Change the rules…"):
        me.press(choice)
    me.keys("Space")
    me.press("Done")
    me.press("Start")
    controller = me.screen.controller
    assert [person.level for person in controller.people] == [None, "easy", "easy"]
    assert (controller.rules.pool, controller.rules.plain_limit) == (500, True)
    me.play_hand(me.by_mouse)
    assert {move.split()[0] for move in me.moves} >= {"draw", "discard"}
    me.press("Final places")
    assert me.reads().count("Prize:") == 3
    me.window.context.save_queue.wait()
    (record,) = me.window.context.folder.games.glob("*.json")
    assert read_game(record).match.totals == controller.match.totals


def test_a_whole_hand_by_keyboard_alone(me):
    me.window.context.next_seed = 5
    me.keys(f"Ctrl+{list(me.screen.game_buttons).index('gin') + 1}", "Return")
    me.play_hand(me.by_keys)
    assert {move.split()[0] for move in me.moves} >= {"draw", "discard"}
    me.keys("Return")
    assert me.screen.views.plaque.lines[1] == "Deal 2 · To 100 penalty points"


def test_classic_scoring_is_offered_to_two_only(window):
    def classic(seats):
        choices = valid_choices(setup, {"seats": seats, "classic_scoring": True})
        return setup.game_for(choices, "A", 1).match.rules.classic_scoring

    assert [classic(seats) for seats in (2, 3, 4)] == [True, False, False]


def test_the_models_pass_qts_tester_through_a_hand(me, qtmodeltester):
    me.window.context.next_seed = 8
    me.window.navigator.quick_game("gin", {"seats": 4})
    mode = QAbstractItemModelTester.FailureReportingMode.Fatal
    testers = [
        QAbstractItemModelTester(v.grid, mode)
        for v in (me.screen.handling.hand, me.screen.views.seen)
    ]
    me.play_hand(me.screen.player.play)
    views = me.window.findChildren(QAbstractItemView)
    for view in views:
        qtmodeltester.check(view.model())
    assert {type(view).__name__ for view in views} >= {"HandView", "FanView", "SeenCards"}
    assert testers[1].model().rowCount() == 4


def test_random_input_never_loses_a_card(launch, qtbot):
    me, chance = GinHands(qtbot, launch(animation="fast")), random.Random(7)
    me.window.context.next_seed = 3
    me.window.navigator.quick_game(
        "gin", {"target": 150, "first_card_offered": True, "big_gin": True}
    )
    table = me.screen
    keys = ["D", "T", "P", "K", "X", "S", "M", "I", "Left", "Shift+Right", "Space", "Shift+Space"]
    keys += ["Tab", "Return", "Escape"]

    def somewhere():
        places = [me.place_of(move).center() for move in ("draw", "take", "knock")] * 2
        places += [spot.rect.center() for spot in table.handling.hand.spots.values()]
        return chance.choice(places) + QPointF(chance.gauss(0, 20), chance.gauss(0, 30))

    acts = [
        lambda: me.click(somewhere()),
        lambda: me.double_click(somewhere()),
        lambda: me.drag(somewhere(), somewhere()),
        lambda: (me.lift(somewhere(), somewhere()), me.keys(chance.choice(keys)), me.let_go()),
        lambda: me.keys(chance.choice(keys)),
    ]
    for _ in range(120):
        chance.choice(acts)()
        me.wait(lambda: me.top is not table or table.view.on_turn or table.controller.deal_over)
        if me.top is not table:
            me.keys("Escape")
        assert sorted(me.hand.split()) == sorted(map(str, table.view.hand))
    assert len(me.moves) > 4 or table.controller.written
