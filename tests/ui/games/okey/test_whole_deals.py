from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QAbstractItemView

from cardak.session.opponents import quick_match
from cardak.session.play_out import played_out
from cardak.storage.records import SavedGame, read_game


def test_a_newcomer_plays_a_whole_game_with_the_mouse(me):
    me.window.context.next_seed = 5
    me.click_on(me.window.stack.current.game_buttons["okey"])
    me.press("Easy")
    me.press("1 deal")
    me.press("Start")
    me.play_deal(me.by_mouse)
    assert {move.split()[0] for move in me.moves} >= {"draw", "lay", "add", "discard"}
    totals = me.screen.controller.match.totals
    me.press("Final places")
    assert all(str(total).replace("-", "−") in me.reads() for total in totals)
    me.window.context.save_queue.wait()
    (record,) = me.window.context.folder.games.glob("*.json")
    assert read_game(record).match.totals == totals
    me.press("Another game")
    assert me.screen.controller.match.totals == (0, 0, 0, 0)
    assert (me.screen.controller.match.deals_planned, me.screen.people[1].level) == (1, "easy")


def test_a_whole_deal_by_keyboard_alone(me):
    me.window.context.next_seed = 5
    me.keys("Ctrl+1", "Return")
    me.play_deal(me.by_keys)
    assert {move.split()[0] for move in me.moves} >= {"draw", "lay", "add", "discard"}
    me.keys("Return")
    assert me.screen.views.deal_label.text() == "Deal 2 of 5"


def test_the_models_pass_qts_tester_through_a_deal(me, qtmodeltester):
    me.window.context.next_seed = 8
    me.window.navigator.quick_game("okey")
    mode = QAbstractItemModelTester.FailureReportingMode.Fatal
    testers = [QAbstractItemModelTester(view.grid, mode) for view in me.screen.motion.views[-2:]]
    me.play_deal(me.screen.player.play)
    me.keys("Escape")
    checked = set()
    for key in ("N", "I"):
        me.keys(key)
        for view in me.window.findChildren(QAbstractItemView):
            qtmodeltester.check(view.model())
            checked.add(type(view).__name__)
        me.keys("Escape")
    assert checked >= {"RackView", "SeatedMeldsView", "PileView", "DiscardsView", "Ledger"}
    assert testers[0].model().rowCount() > 0


def test_a_crowded_cloth_stays_readable_in_the_smallest_window(me):
    def finished(seed):
        return played_out(quick_match("okey", "You", ["medium"] * 3, {}, seed), "medium")

    def laid(match):
        return sum(len(meld.tiles) for meld in match.view(0).table.melds)

    match = next(match for match in map(finished, range(200)) if laid(match) >= 78)
    me.window.navigator.sit_down(SavedGame(match))
    cloth = me.screen.views.cloth
    tiles = list(cloth.cells.values())
    assert len(tiles) == laid(match)
    assert min(tile.width() for tile in tiles) >= 24
    assert all(cloth.rect().contains(tile.toRect()) for tile in tiles)
    assert not any(a.intersects(b) for n, a in enumerate(tiles) for b in tiles[:n])
