import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cardak.bots.hint import Hint
from cardak.engine.games import GAMES
from cardak.present.okey import words
from cardak.storage.records import read_game
from cardak.ui.screens.friends.overlay import TableOverlay
from cardak.ui.screens.friends.standings import Standings
from cardak.ui.views.pieces import PieceView
from tests.session.host.circle import Seconds, written
from tests.ui.games.adapters import adapter
from tests.ui.screens.friends.friend import Friend


def until_turn_of(friend, member):
    def there():
        controller = friend.screen.controller if friend.at_table else None
        mine = controller and controller.me == member and controller.me in controller.to_move
        return mine or not friend.step()

    friend.wait(there)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_curtain_falls_between_any_two_people_through_a_whole_game(ayse, game):
    stack, seen = ayse.window.stack, []

    def note():
        if ayse.behind_curtain:
            assert not [view for view in stack.findChildren(PieceView) if view.isVisible()]
            seen.append(("curtain", ayse.screen.person.name))
        elif ayse.at_table and not ayse.screen.controller.deal_over:
            name = ayse.screen.people[ayse.screen.controller.me].name
            assert seen[-1][1] == name
            seen.append(("table", name))

    stack.changed.connect(note)
    ayse.set_table(game)
    ayse.wait(lambda: not ayse.step())
    stack.changed.disconnect(note)
    assert {("table", "Ayşe"), ("table", "Boris")} <= set(seen)
    assert "First place: " in ayse.reads()
    match, context = ayse.multiplayer.host.schedule.tables[0].match, ayse.window.context
    context.save_queue.wait()
    (path,) = context.folder.games.iterdir()
    assert (written(read_game(path).match), read_game(path).person) == (written(match), 0)
    assert not list(context.folder.path.glob("friends/*"))
    ayse.press("Another game")
    ayse.wait(lambda: ayse.behind_curtain)


def test_each_keeps_their_rack_and_hints_across_a_restart(qtbot, ayse, launch, monkeypatch):
    ayse.set_table("okey")
    until_turn_of(ayse, 1)
    hands = adapter("okey").Hands(qtbot, ayse.window)
    if not hands.screen.own.legal.playing:
        hands.screen.player.play("draw")
    slots, sorted_rack = hands.screen.own.rack.slots, hands.rack
    gap = max(n for n, held in enumerate(slots) if not held)
    hands.drag(hands.slot(next(n for n, held in enumerate(slots) if held)), hands.slot(gap))
    rack = hands.rack
    assert rack != sorted_rack
    hint = Hint(f"discard {hands.screen.view.hand[0]}", "any")
    monkeypatch.setattr(words, "hint_text", lambda hint: "A hint")
    with monkeypatch.context() as patch:
        patch.setattr(ayse.window.context.bot_process, "ask", lambda _, answered: answered(hint))
        ayse.press("Ask the Master · 3 left")

    again = Friend(qtbot, launch())
    again.open_page("Ayşe")
    assert "101 Okey: Ayşe, Boris" in again.reads()
    again.press("Continue")
    assert again.screen.person.name == "Boris"
    again.press("I am ready")
    assert adapter("okey").Hands(qtbot, again.window).rack == rack
    assert "2 left" in again.reads()
    until_turn_of(again, 0)
    assert "3 left" in again.reads()


def test_the_clock_stands_still_behind_the_curtain(ayse):
    ayse.window.context.now = clock = Seconds()
    ayse.set_table("gin", clock=15)
    table = ayse.multiplayer.host.schedule.tables[0]
    clock.now += 1000
    ayse.multiplayer.pump()
    ayse.press("I am ready")
    ayse.wait(ayse.screen.findChild(TableOverlay).clock.isVisible)
    ayse.wait(lambda: ayse.screen.findChild(TableOverlay).clock.clock.running)
    assert (
        table.match.round.deal.moves,
        ayse.screen.findChild(TableOverlay).clock.clock.time.left,
    ) == (
        (),
        45,
    )
    clock.now += 45
    ayse.multiplayer.pump()
    ayse.wait(lambda: ayse.behind_curtain or table.over)
    assert len(table.match.round.deal.moves) == 2


def test_a_time_out_in_classic_okey_plays_the_turn(ayse):
    ayse.window.context.now = clock = Seconds()
    ayse.set_table("classic_okey", clock=15, seats=2)
    table = ayse.multiplayer.host.schedule.tables[0]
    ayse.press("I am ready")
    ayse.wait(ayse.screen.findChild(TableOverlay).clock.isVisible)
    ayse.wait(lambda: ayse.screen.findChild(TableOverlay).clock.clock.running)
    clock.now += 45
    ayse.multiplayer.pump()
    ayse.wait(lambda: ayse.behind_curtain)
    seat, move = table.match.round.deal.moves[-1]
    assert (seat, move.split()[0]) == (0, "discard")


@pytest.mark.slow
def test_a_tournament_takes_several_people(ayse):
    ayse.set_table("pineapple", ("Boris", "Celina"), kind="tournament", entrants=4)

    def second_round():
        if isinstance(ayse.screen, Standings) and ayse.multiplayer.due:
            return True
        return not ayse.step()

    ayse.wait(second_round)
    assert "Tournament, round 2" in ayse.reads()
    ayse.press("Ready")
    ayse.wait(lambda: ayse.behind_curtain)


def test_a_damaged_saved_party_is_set_aside_and_its_last_good_copy_stands_in(qtbot, ayse, launch):
    ayse.set_table("gin")
    ayse.press("I am ready")
    ayse.step()
    QApplication.processEvents()
    again = Friend(qtbot, launch())
    path = again.window.context.folder.path / "friends" / "here.json"
    path.write_bytes(path.read_bytes()[:200])
    again.press("Play with friends")
    assert len(list(path.parent.glob("here.damaged-*.json"))) == 1
    again.top.dismiss()
    again.press("Continue")
    assert again.behind_curtain


def test_a_stray_click_does_not_lift_a_curtain_that_has_just_fallen(ayse):
    ayse.window.context.skip_pauses = False
    ayse.set_table("gin")
    ayse.wait(lambda: ayse.behind_curtain)
    curtain = ayse.screen
    curtain.settling.stop()
    ayse.qtbot.mouseClick(ayse.button("I am ready"), Qt.MouseButton.LeftButton)
    ayse.qtbot.keyClick(ayse.window.focusWidget(), Qt.Key.Key_Space)
    assert ayse.screen is curtain
    curtain.settling.timeout.emit()
    ayse.press("I am ready")
    ayse.wait(lambda: ayse.at_table)


def test_keys_that_were_meant_for_the_rack_do_not_leave_the_table(ayse):
    ayse.window.context.skip_pauses = False
    ayse.set_table("gin")
    ayse.wait(lambda: ayse.behind_curtain)
    curtain = ayse.screen
    curtain.settling.stop()
    ayse.keys("Left", "Tab", "Return")
    assert ayse.screen is curtain
    curtain.settling.timeout.emit()
    for arrow in ("Left", "Right", "Up", "Down"):
        ayse.keys(arrow)
        assert ayse.button("I am ready").hasFocus()
    ayse.tab_to(ayse.button("Home"))


def test_a_replaced_game_is_abandoned_only_once_the_new_one_starts(ayse):
    context = ayse.window.context
    ayse.set_table("okey", deals=3)
    table = ayse.multiplayer.host.schedule.tables[0]
    ayse.wait(lambda: any(table.match.counts) or not ayse.step())
    ayse.open_page("Ayşe")
    for button in ("Set the table", "Replace it", "Continue", "Person"):
        ayse.press(button)
    ayse.top.name.setText("Can")
    ayse.press("Add")
    ayse.fill()
    context.save_queue.wait()
    assert not list(context.folder.games.glob("*.json"))
    ayse.press("Start")
    ayse.window.navigator.show_friends()
    context.save_queue.wait()
    (game,) = map(read_game, context.folder.games.iterdir())
    assert (game.id, game.abandoned, game.person) == (table.id, True, 0)
    assert game.match.written == table.match.written[:1]


def test_a_time_out_keeps_the_placed_cards_and_is_still_told_at_the_next_turn(ayse):
    ayse.window.context.now = clock = Seconds()
    ayse.set_table("pineapple", clock=15)
    ayse.press("I am ready")
    ayse.wait(lambda: ayse.screen.findChild(TableOverlay).clock.clock.running)
    late, dealt = ayse.screen.controller, ayse.screen.view.dealt
    ayse.keys("1", "2")
    clock.now += 45
    ayse.multiplayer.pump()
    ayse.wait(lambda: ayse.behind_curtain)
    ayse.wait(lambda: (ayse.at_table and ayse.screen.controller is late) or not ayse.step())
    assert late.view.board == (dealt[:1], dealt[1:2], dealt[2:])
    assert ayse.screen.hint_panel.banner.text.startswith("Time ran out.")
