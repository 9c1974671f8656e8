import threading

from cardak.storage import files, slot
from cardak.storage.records import read_game
from tests.ui.test_saving import refuse


def test_a_finished_game_stays_saved_until_it_is_among_the_past_games(ayse, monkeypatch):
    context = ayse.window.context
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", refuse)
        ayse.set_table("pineapple")
        ayse.wait(lambda: not ayse.step())
        context.save_queue.wait()
        assert (context.folder.path / "friends" / "here.json").exists()
        assert not context.folder.games.exists()
    assert context.save_all()
    assert [read_game(path).match.over for path in context.folder.games.iterdir()] == [True]
    assert not list(context.folder.path.glob("friends/*"))


def test_guests_wait_for_a_slow_disk_but_not_for_a_full_one(ayse, neighbour, monkeypatch):
    boris, answer = neighbour(), threading.Event()
    boris.join(ayse.host("gin"))
    for one in (boris, ayse):
        one.press("Ready")
    ayse.wait(lambda: ayse.at_table and boris.at_table)
    mover = ayse if ayse.multiplayer.client.on_turn else boris
    table = ayse.multiplayer.host.schedule.tables[0]

    def hang_and_refuse(*_, **__):
        answer.wait()
        refuse()

    with monkeypatch.context() as patch:
        patch.setattr(slot, "write_atomically", hang_and_refuse)
        try:
            assert mover.screen.player.play(mover.advice())
            ayse.wait(lambda: table.match.round.deal.moves)
            turns = iter(range(30))
            ayse.wait(lambda: next(turns, None) is None)
            assert boris.multiplayer.client.table.live.step == 0
        finally:
            answer.set()
        ayse.wait(lambda: boris.multiplayer.client.table.live.step == 1)
        ayse.wait(lambda: "cannot be saved" in ayse.reads())
