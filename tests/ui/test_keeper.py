import gc

from cardak.ui.keeper import Keeper


def test_the_collector_never_runs_on_the_writing_thread(qtbot):
    keeper, collecting = Keeper(), []
    for _ in range(3):
        keeper.write(lambda: collecting.append(gc.isenabled()))
    qtbot.waitUntil(gc.isenabled)
    assert collecting == [False] * 3
