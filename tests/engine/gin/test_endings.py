"""Showdowns and their penalties."""

import pytest

from cardak.engine.cards import write_cards
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.scoring import Ending, Penalty
from tests.engine.gin.positions import NINE, SCATTERED, idle_turn, played, refused, stacked

KNOCKER = "7h 8h 9h Kc Kd Ks 4c"
FOUR, OTHER_FOUR = "Jc Jd Js Qc Qd Qs 4d", "Tc Td Ts 9c 9d 9s 4s"
THREE, OTHER_THREE = "Jc Jd Js Qc Qd Qs 3d", "Tc Td Ts 9c 9d 9s 3s"


def knocked(*hands, upcard="8c", **options):
    """The end of a deal in which the seat that holds `KNOCKER` knocks in its first turn."""
    deal = stacked(hands, upcard, "Ah Ad Ac", **options)
    for _ in range(hands.index(KNOCKER)):
        deal = idle_turn(deal)
    return played(deal, "draw", f"knock {deal.stock[0]}")


@pytest.mark.parametrize(
    ("hands", "options", "ending", "winner", "scores"),
    [
        ((KNOCKER, FOUR, "2c 2d 3c 5d 5s 6c 7d"), {}, Ending.KNOCK, 0, (0, 0, 26)),
        ((KNOCKER, FOUR, OTHER_THREE), {}, Ending.UNDERCUT, 2, (26, 1, 0)),
        ((THREE, KNOCKER, OTHER_THREE), {}, Ending.UNDERCUT, 2, (0, 26, 0)),
        ((THREE, OTHER_THREE, KNOCKER), {}, Ending.UNDERCUT, 0, (0, 0, 26)),
        ((FOUR, KNOCKER, OTHER_FOUR), {}, Ending.KNOCK, 1, (0, 0, 0)),
        ((FOUR, KNOCKER, OTHER_FOUR), {"tie_undercuts": True}, Ending.UNDERCUT, 2, (0, 25, 0)),
        ((KNOCKER, FOUR, OTHER_THREE), {"upcard": "8s"}, Ending.UNDERCUT, 2, (26, 1, 0)),
        ((KNOCKER, FOUR, OTHER_THREE), {"spades_double": True}, Ending.UNDERCUT, 2, (26, 1, 0)),
    ],
)
def test_who_wins_and_what_each_writes(hands, options, ending, winner, scores):
    end = knocked(*hands, **options)
    assert (end.showdown.ending, end.showdown.winner, end.result.scores) == (ending, winner, scores)
    assert end.showdown.knocker == hands.index(KNOCKER)


def test_a_spade_upcard_doubles_the_bonus_too():
    end = knocked(KNOCKER, FOUR, OTHER_THREE, upcard="8s", spades_double=True)
    assert end.showdown.penalties[0] == Penalty(difference=1, bonus=25, factor=2)
    assert end.result.scores == (52, 2, 0)


def test_lay_offs_chain_for_one_defender_and_not_across_two():
    hands = knocked(KNOCKER, "5h 6h Th Kh 2c 2d 9s", "4h Jh 3c 3d 5s 6s 7d").showdown.hands
    assert [(str(card), meld) for card, meld in hands[1].lay_offs] == [
        *(("6h", 0), ("5h", 0), ("Th", 0), ("Kh", 1))
    ]
    assert (write_cards(hands[1].loose), hands[1].deadwood) == ("2c 2d 9s", 13)
    assert hands[2].lay_offs == ()


def test_the_knocker_may_show_other_melds_to_shut_out_a_lay_off():
    hands = ["As 2s 3s 4s Jc Jd Js 9c 9d 9h", "5s 6s 3c 5d 7d Qh Ks 8c 2h 8d"]
    drawn = played(stacked(hands, "4c", "Ah"), "draw")
    default = played(drawn, "knock As").showdown
    chosen = played(drawn, "knock Ah: As 2s 3s, Jc Jd Js, 9c 9d 9h").showdown
    assert [hand.deadwood for hand in default.hands] == [1, 53]
    assert [hand.deadwood for hand in chosen.hands] == [4, 64]


def test_gin_allows_no_lay_off_and_no_undercut():
    end = played(stacked([f"{NINE} Th", "6h Jh 5s 7d 9s Qh Ks 8c 2h 8d"]), "draw", "knock Kd")
    assert (end.showdown.hands[1].lay_offs, end.result.scores) == ((), (0, 75 + 25))
    hands = [f"{NINE} Th", "Ac Ad Ah 5c 5d 5h Qc Qd Qh Qs"]
    tied = played(stacked(hands, tie_undercuts=True), "draw", "knock Kd")
    assert (tied.showdown.ending, tied.result.scores) == (Ending.GIN, (0, 25))


def test_big_gin_keeps_all_its_cards_and_earns_31():
    drawn = played(stacked([f"{NINE} Th", SCATTERED], stock="6h", big_gin=True), "draw")
    end = played(drawn, "knock")
    assert end.moves[-1] == (0, "knock: 2s 3s 4s, 6h 7h 8h 9h Th, Jc Jd Js")
    assert (end.showdown.big_gin, len(end.hands[0]), end.result.scores) == (True, 11, (0, 63 + 31))
    assert drawn.view(0).gin().card is None
    assert played(drawn, "knock 6h").result.scores == (0, 63 + 25)


def test_big_gin_needs_every_card_melded_whatever_the_limit():
    drawn = played(stacked([f"{NINE} Th", SCATTERED], stock="Ad", big_gin=True), "draw")
    error = refused(drawn, "knock")
    assert (error.reason, error.facts) == (Reason.NOT_BIG_GIN, {"deadwood": 1, "limit": 0})
