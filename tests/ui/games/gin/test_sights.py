"""What the table shows of the others, of a showdown and of the end of a game."""

import pytest

from cardak.present.display import Mark
from cardak.ui.art.cards import CardBack
from tests.engine.gin.positions import NINE, SCATTERED
from tests.ui.games.gin.hands import DEFENDER, KNOCKER, GinHands, idled, names, stacked_match
from tests.ui.timers import TIME

TOOK = ["draw", "discard Kd", "take", "discard Qh"]
KNOCKED = ["draw", "knock Kd"]
UNDERCUTTER = "5h 6h Qc Qd Qs 9c 9d 9s Ac 2c"


def test_an_opponent_shows_backs_and_the_last_turn(me):
    table = me.sit(moves=TOOK)
    fan = table.views.fans[1]
    assert [type(piece.face) for _, piece in fan.grid.pieces()] == [CardBack] * 10
    assert {piece.name for _, piece in fan.grid.pieces()} == {"hidden card"}
    assert fan.caption == "Takes the king of diamonds. Discards the queen of hearts."
    assert table.views.middle.pile.grid.piece((0, 1)).mark is Mark.FRESH


def test_the_panel_shows_what_was_seen_and_stays_off_for_the_next_game(me):
    seen = me.sit(moves=TOOK).views.seen
    assert (names(seen), names(seen, 1)) == ("6c Kd Qh", "Kd")
    assert [seen.grid.piece((0, n)).mark for n in range(3)] == [Mark.NONE, Mark.SPENT, Mark.NONE]
    me.keys("I")
    assert seen.isVisible()
    assert me.sit().views.seen.isVisible()
    seen = me.screen.views.seen
    me.keys("I")
    assert not seen.isVisible()
    assert not me.sit().views.seen.isVisible()
    me.press("Seen cards")
    assert me.screen.views.seen.isVisible()


def test_a_new_stock_is_shuffled_in_sight(launch, qtbot):
    me = GinHands(qtbot, launch(animation="fast"))
    table = me.sit_at(idled(stacked_match(), lambda table: table.stock == 3))
    me.keys("D")
    table.controller.covered.emit(True)
    table.player.play("discard 4d")
    spread, stock = table.new_stock.view.grid, table.views.middle.stock.grid
    assert (spread.length(0), stock.length(0), names(table.views.middle.pile)) == (29, 2, "4d")
    assert "shuffled" in table.note.text
    me.wait(lambda: not spread.length(0))
    assert stock.length(0) == table.view.table.stock == 31


def test_lay_offs_move_one_by_one(launch, qtbot):
    me = GinHands(qtbot, launch(animation="fast"))
    table, hearts = me.sit(KNOCKER, DEFENDER, moves=["draw"]), []
    table.player.play("knock Kd")
    table.reveal.stepped.connect(lambda: hearts.append((me.hand[9:17], table.motion.busy)))
    while table.endings.due:
        TIME.advance(100)
    assert hearts[1:3] == [("6h 7h 8h", True), ("5h 6h 7h", True)]


def test_the_showdown_comes_back_after_a_restart_and_a_change_of_language(me, launch, qtbot):
    me.sit(KNOCKER, DEFENDER, moves=["draw"], target=100)
    me.keys("K")
    me = GinHands(qtbot, launch())
    me.window.navigator.resume("gin")
    me.wait_for_sheet()
    assert "Deadwood 14 − the winner's 4 = 10" in me.sums()
    first = me.top
    me.window.context.change_settings(language="tr")
    me.wait(lambda: me.window.stack.sheets and me.top is not first)
    assert "5h 6h 7h 8h 9h" in me.hand


@pytest.mark.parametrize(
    ("hands", "options", "texts"),
    [
        ((f"{NINE} Th", DEFENDER), {}, ["Gin!", "Deadwood 25 + 25 for gin = 50"]),
        (
            (KNOCKER, UNDERCUTTER),
            {},
            ["Undercut!", "4 − the winner's 3 + 25 for the undercut = 26"],
        ),
        (
            (KNOCKER, DEFENDER),
            {"upcard": "6s", "spades_double": True},
            ["= 10, doubled for spades: 20"],
        ),
    ],
)
def test_each_ending_is_announced_with_its_sum(me, hands, options, texts):
    me.sit(*hands, moves=KNOCKED, **options)
    sums = me.sums()
    assert [text for text in texts if text not in sums] == []


def test_a_void_hand_is_dealt_again(me):
    table = me.sit_at(idled(stacked_match(no_new_stock=True), lambda table: table.over))
    me.wait_for_sheet()
    assert "A void hand" in me.reads()
    me.press("Next deal")
    assert (table.view.table.over, len(me.hand.split())) == (False, 10)


def test_the_end_shows_how_the_pool_is_divided(me):
    me.sit(KNOCKER, DEFENDER, moves=KNOCKED, pool=1000)
    me.wait_for_sheet()
    me.press("Final places")
    assert {"You win!", "Prize: 800 kush", "Prize: 200 kush"} <= set(me.reads().splitlines())


def test_the_classic_sheet_lists_its_bonuses(me):
    high = "Kc Kh Qs Qd Tc Ts 9s 9d 8c 8d"
    me.sit(f"{NINE} Th", high, moves=KNOCKED, classic_scoring=True, target=100)
    me.wait_for_sheet()
    me.press("Final places")
    lines = {"119 points", "+25 for hands won", "+200 for the game", "344"}
    assert lines <= set(me.reads().splitlines())


@pytest.mark.parametrize(
    ("size", "large"), [((1024, 640), True), ((1920, 1080), False), ((1024, 900), False)]
)
def test_nothing_on_the_cloth_overlaps(launch, qtbot, size, large):
    me = GinHands(qtbot, launch(size, large_pieces=large))
    sevens = [" ".join(f"{rank}{suit}" for rank in "2468TQA") for suit in "cdhs"]
    for hands in ((KNOCKER, SCATTERED), sevens[:3], sevens):
        table = me.sit(*hands, upcard="5c", moves=["draw"])
        parts = [
            *table.views.fans.values(),
            table.views.plaque,
            table.prompt,
            table.handling.hand,
        ]
        parts += [
            table.views.gauge,
            table.views.middle.stock,
            table.views.middle.pile,
            table.views.middle.knock,
        ]
        rects = [part.geometry().adjusted(1, 1, -1, -1) for part in parts]
        assert not any(a.intersects(b) for n, a in enumerate(rects) for b in rects[:n])
        assert all(table.fixtures.outline.contains(rect.toRectF()) for rect in rects)
        cards = [spot.rect for spot in table.handling.hand.spots.values()]
        assert not any(table.fixtures.prop_places[0].intersects(card) for card in cards)
