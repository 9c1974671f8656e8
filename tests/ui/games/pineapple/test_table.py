import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractItemView

from cardak.bots.hint import Hint
from cardak.bots.pineapple.reasons import Why
from cardak.engine.errors import refusal
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.refusals import Reason
from cardak.engine.pineapple.view import default_placement
from cardak.present.display import Mark
from cardak.present.pineapple.words import hint_text, refusal_text
from cardak.session.clock import Time
from cardak.ui.views.ranking import Ranking
from tests.engine.pineapple.positions import ACES, DEAD, PLAIN, shuffle_for, with_hand
from tests.ui.games.pineapple.hands import match_of
from tests.ui.timers import TIME

TOP, MIDDLE, BOTTOM = Box
QUEENS = "Qs Qh 2h/Js Jh 7s 7h 4c/Ac Ad Th Ts 3h"


def first_hand(board=ACES, rounds=0, **options):
    """The player moves first, after so many rounds of automatic placement."""
    match = match_of(**options).with_deal((0, 1), [shuffle_for(board, PLAIN)])
    for _ in range(2 * rounds):
        match = match.play(match.to_move[0], str(default_placement(match.view(match.to_move[0]))))
    return match


@pytest.mark.parametrize("way", ["by_mouse", "by_keys"])
def test_a_whole_hand_from_the_home_screen(me, way):
    me.window.context.next_seed = 4
    me.click_on(me.screen.game_buttons["pineapple"])
    me.press("3 players")
    me.press("Start")
    me.wait_for_sheet()
    assert not list(me.screen.views.own.grid.pieces())
    me.keys("Return")
    me.play_hand(getattr(me, way))
    assert me.sums().count("In all:") == 1
    assert sum(me.screen.view.showdown.stacks) == 300
    me.keys("Return")
    assert me.screen.views.hand_label.text().startswith(("Hand 2 of 3", "Fantasy hand"))


def test_cards_move_freely_until_confirm_and_then_stay(me):
    table = me.sit(first_hand())
    me.drag(me.card("Ks"), me.box(TOP))
    me.click(me.card("Ks"))
    me.click(me.box(MIDDLE))
    assert str(table.own.draft.added) == "/Ks/"
    me.press("Confirm")
    assert table.note.text == "This turn takes 5 cards, and you have placed 1."
    me.double_click(me.card("Ks"))
    me.by_mouse("place 4s/5s/Ks Kh Kc")
    me.wait_for_turn()
    me.drag(me.card("4s"), me.box(BOTTOM))
    assert str(table.own.draft.board) == "4s/5s/Ks Kh Kc"
    assert table.views.own.spots[table.view.board.top[0]].piece.mark is Mark.NONE
    assert "Three kings" in table.views.own.accessibleDescription()


def test_with_two_of_three_placed_the_third_is_discarded(me):
    table = me.sit(first_hand(rounds=1))
    first, second, third = table.view.dealt
    me.keys("2", "2")
    assert table.own.draft.hand == (third,)
    me.drag(me.card(third), me.box(TOP))
    assert table.own.draft.hand == (first,)
    me.press("Confirm")
    assert table.view.board[:2] == ((third,), (second,))
    assert [piece.what for _, piece in table.views.discards.grid.pieces()] == [first]


def test_a_full_box_says_so(me):
    table = me.sit(first_hand(rounds=1))
    me.drag(me.card(table.view.dealt[0]), me.box(BOTTOM))
    assert (table.note.text, table.own.draft.placed) == (
        "There is no room for that in this box.",
        (),
    )


def test_an_avoidable_dead_hand_is_warned_of(me):
    table = me.sit(first_hand("Qs 3h Qh/Js Jh 7s 6c 4c/Ac Ad Th 8h 2h", rounds=4))
    for name in ("3h", "Qh"):
        me.drag(me.card(name), me.box(TOP))
    me.press("Confirm")
    assert "This makes a dead hand" in me.reads()
    foot = table.mapToGlobal(me.box(BOTTOM).bottomLeft())
    assert me.top.panel.mapToGlobal(me.top.panel.rect().topLeft()).y() >= foot.y()
    me.keys("Return")
    assert table.view.on_turn
    me.press("Confirm")
    me.press("Confirm anyway")
    assert table.view.board.dead


def test_the_draft_the_hints_and_the_clock_survive_a_restart(me, launch):
    me.window.context.now = lambda: seconds
    seconds = 0
    table = me.sit(first_hand(), time=Time.fresh(30, 60))
    me.keys("H")
    me.wait(lambda: table.controller.hint)
    assert table.own.draft.complete
    draft, seconds = table.own.draft, 40
    me.window = launch()
    me.window.context.now = lambda: 5000
    me.press("Continue")
    assert (me.screen.own.draft.added, me.screen.controller.hints.left) == (draft.added, 2)
    assert me.screen.clock.clock.time.bank_left == 50


def test_the_clock_warns_pauses_and_keeps_the_cards_already_placed(me):
    me.window.context.now = lambda: seconds
    seconds = 0
    table = me.sit(first_hand(), time=Time.fresh(15, 30))
    me.keys("1", "P")
    seconds += 1000
    me.press("Play on")
    said = []
    for step in (14, 2, 20, 8.5, 1):
        seconds += step
        table.note.clear()
        table.clock.tick()
        said.append(table.note.text.partition(":")[0])
    assert said == ["", "Your time bank is running.", "Ten seconds left!", "", ""]
    TIME.advance(3001)
    assert str(table.view.board) == "Ks//Kh Kc 4s 5s"
    me.wait_for_turn()
    assert table.clock.clock.time.left == 15
    assert table.hint_panel.banner.isVisible()
    assert table.hint_panel.banner.text.startswith("Time ran out.")
    me.by_mouse(me.advice())
    assert not table.hint_panel.banner.text.startswith("Time ran out.")


def test_a_time_out_keeps_a_whole_fantasy_and_the_showdown_says_so(me):
    me.window.context.now = lambda: seconds
    seconds = 0
    table = me.sit(with_hand(match_of(), ACES, PLAIN).next_deal(), time=Time.fresh(15, 30))
    me.wait_for_turn()
    me.keys(*"3333322222111")
    laid = table.own.draft.board
    assert laid != default_placement(table.view).added
    seconds += 45
    TIME.advance(3001)
    me.wait_for_sheet()
    assert table.view.board == laid
    assert "Your time ran out" in me.reads()
    assert table.controller.finished_deals.match.round.automatic == (5,)


@pytest.mark.parametrize("kind", ["five", "three", "fantasy"])
def test_the_cards_in_hand_stay_where_they_are_while_others_are_placed(me, kind):
    fantasy = with_hand(match_of(), ACES, PLAIN).next_deal()
    table = me.sit(fantasy if kind == "fantasy" else first_hand(rounds=int(kind == "three")))
    me.wait_for_turn()
    hand = table.own.draft.hand
    places = {card: me.card(card) for card in hand}
    boxes = [box for box in Box for _ in range(table.view.board.room(box))]
    for card, box in zip(hand[: table.view.to_place], boxes, strict=False):
        me.drag(places[card], me.box(box))
        assert table.own.draft.box_of(card) is box
        assert all(me.card(other) == places[other] for other in table.own.draft.hand)
    me.window.stack.rebuild()
    me.double_click(me.card(hand[1]))
    me.drag(me.card(hand[0]), places[hand[0]])
    assert me.screen.own.draft.hand[:2] == hand[:2]
    assert all(me.card(card) == places[card] for card in me.screen.own.draft.hand)


def test_the_unseen_cards_come_from_the_view_alone(me):
    table = me.sit(first_hand(rounds=2))
    me.press("Unseen cards")
    assert table.views.unseen.isVisible()
    assert len(table.views.unseen.cards) == 52 - 7 - 7 - 1 - 3


def test_a_lone_fantasy_can_skip_the_wait_and_moves_cards_and_boxes_whole(me):
    me.window.context.skip_pauses = False
    me.window.context.change_settings(pace="relaxed")
    table = me.sit(with_hand(match_of(), ACES, PLAIN).next_deal())
    me.press("Skip the wait")
    me.wait_for_turn()
    dealt = table.own.draft.hand
    me.keys("S", "Z")
    assert table.own.draft.hand == dealt
    me.press("By suit")
    hand = table.own.draft.hand
    assert [card.suit for card in hand] == sorted((card.suit for card in hand), reverse=True)
    for card in hand[:5]:
        me.click(me.card(card))
    me.drag(me.card(hand[2]), me.box(BOTTOM))
    me.keys("Down", "Down", "Down", *["Left"] * 9, "Space", "Right", "Space", "2")
    assert table.own.draft.added == ((), hand[5:7], hand[:5])
    me.press("Swap middle and bottom")
    me.drag(me.card(hand[5]), me.box(TOP), Qt.KeyboardModifier.ShiftModifier)
    assert table.own.draft.added == (hand[5:7], hand[:5], ())


def test_a_neighbours_fantasy_shows_only_backs_until_the_showdown(me):
    table = me.sit(with_hand(match_of(), ACES, QUEENS).next_deal())
    me.wait(lambda: not table.view.table.arranging[1:])
    shown = [piece.what for _, piece in table.views.boxes[1].grid.pieces()]
    assert shown == [None] * 13
    me.play_hand(me.by_mouse)
    assert None not in [piece.what for _, piece in table.views.boxes[1].grid.pieces()]


def test_the_showdown_accounts_for_every_point_and_the_cap(me, qtmodeltester):
    me.sit(with_hand(match_of(3, stacks=[100, 4, 100]), ACES, PLAIN, DEAD))
    me.wait_for_sheet()
    me.press("The sums")
    assert (
        "All three boxes: You +3. Royalties: You +9, Saffet Bey 0. In all: You +15." in me.reads()
    )
    assert (
        "15 were due, but a payment is capped by the smaller stack (Saffet Bey: 4)." in me.reads()
    )
    me.press("You – Zarife")
    assert "Dead hand" in me.reads()
    me.keys("Escape", "Y")
    for view in me.window.findChildren(QAbstractItemView):
        qtmodeltester.check(view.model())
    me.keys("Escape", "N")
    page = me.top.findChild(QAbstractItemView)
    assert page.model().index(0, 0).data(Qt.ItemDataRole.UserRole).replace("\xa0", " ") == (
        "boxes +6, all three +6, royalties +18, kush +19"
    )
    page.chosen.emit(0)
    assert "capped" in me.reads()


def test_a_player_who_is_out_sees_the_game_finished_and_buys_in_again(me):
    me.sit(with_hand(match_of(3, stacks=[3, 100, 100]), DEAD, PLAIN, ACES), games=5)
    me.wait_for_sheet()
    me.press("Final places")
    me.wait_for_sheet()
    points = me.screen.controller.match.totals
    me.press("Buy in again")
    series = me.screen.controller.series
    assert (series.number, series.points, series.buy_ins[0]) == (2, points, 2)
    assert me.screen.controller.rules.stacks[0] == 100


@pytest.mark.slow
def test_a_tournament_is_played_to_its_end_with_a_restart_on_the_way(me, launch):
    me.window.context.next_seed = 2
    me.window.navigator.quick_game(
        "pineapple", {"kind": "tournament", "entrants": 5, "field level": "easy"}
    )
    me.press("Ready")
    me.play_game()
    me.wait(lambda: me.screen.controller.series.finished)
    me.window = launch()
    me.press("Continue")
    me.wait_for_sheet()
    me.press("Final places")
    me.press("Standings")
    me.window = launch()
    me.press("Continue")
    while not me.screen.tournament.over:
        me.wait(lambda: "Ready" in me.reads() or me.screen.tournament.over)
        if not me.screen.tournament.over:
            me.press("Ready")
            me.play_game()
            me.press("Standings")
    assert sorted(me.screen.tournament.stacks) == [0, 0, 0, 0, 500]
    assert "Final standings" in me.reads()
    assert "Default rules" in me.reads()
    assert ": Off" not in me.reads()
    assert me.window.context.saved("tournament") is None


def test_every_refusal_and_hint_has_a_sentence_of_its_own(window):
    facts = dict.fromkeys(("seat", "card", "box", "room", "needed", "placed"), 1)
    refusals = {refusal_text(refusal(reason, **facts)) for reason in Reason}
    facts = dict.fromkeys(("alive", "fantasy", "royalties", "count", "fewer"), 1)
    hints = {hint_text(Hint("", why, facts)) for why in Why}
    assert (len(refusals), len(hints)) == (len(Reason), len(Why))


def test_a_double_click_on_the_last_confirm_does_not_skip_the_showdown(me):
    me.window.context.change_settings(animation="slow")
    match = match_of().with_deal((1, 0), [shuffle_for(PLAIN, ACES)])
    for _ in range(9):
        match = match.play(match.to_move[0], str(default_placement(match.view(match.to_move[0]))))
    table = me.sit(match)
    me.keys("1", "1")
    confirm = QRectF(table.controls.confirm.geometry())
    me.double_click(confirm)
    assert (table.controller.deal_over, me.top) == (True, table)
    me.click(confirm)
    assert "The sums" in me.reads()


def test_the_standings_stay_still_until_the_player_is_ready(me):
    me.window.navigator.quick_game("pineapple", {"kind": "tournament", "entrants": 4})
    me.wait(lambda: me.screen.tournament.finished)
    assert [rank.stack for rank in me.screen.findChildren(Ranking)[-1].ranks] == [100] * 4


def test_the_chosen_stack_and_speed_outlast_a_restart_and_the_standings_follow_play(me, launch):
    me.window.context.next_seed = 2
    choices = {"kind": "tournament", "entrants": 3, "first stack": 200, "speed": "fast"}
    me.window.navigator.quick_game("pineapple", {**choices, "field level": "easy"})
    me.window = launch()
    me.press("Continue")
    assert "The stake triples every round." in me.reads()
    me.press("Ready")
    me.keys("L")
    now, ranking = me.screen.controller, me.screen.side_panel.findChild(Ranking)
    assert ranking.isVisible()
    assert [rank.stack for rank in ranking.ranks] == [200] * 3
    while me.wait_for_turn():
        me.screen.player.play(me.advice("easy"))
    me.wait_for_sheet()
    stacks = [rank.stack for rank in ranking.ranks]
    assert stacks == sorted(now.view.showdown.stacks, reverse=True) != [200] * 3


def test_the_sums_keep_the_players_on_the_sides_where_they_sit(me):
    match = match_of().with_deal((1, 0), [shuffle_for(ACES, PLAIN)])
    for _ in range(10):
        match = match.play(match.to_move[0], str(default_placement(match.view(match.to_move[0]))))
    me.sit(match)
    me.wait_for_sheet()
    me.press("The sums")
    names = [line for line in me.reads().splitlines() if line in ("You", "Saffet Bey")]
    assert names == ["You", "Saffet Bey"] * 2
