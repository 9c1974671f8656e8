"""The bonuses, the target, and the two further ways of knocking."""

import pytest

from cardak.engine.core import Round
from cardak.engine.endings import EndingError, Flaw
from cardak.engine.errors import CardakError
from cardak.engine.gin.rules import Rules, read_rules
from cardak.engine.gin.scorer import Ending, ended
from cardak.engine.gin.scoring import counted_showdown
from cardak.engine.gin.sheet import is_over, sheet
from tests.engine.gin.positions import NINE, SCATTERED, played, refused, stacked


def won(rules, *deadwoods):
    """Hands in which the first player has knocked, with these deadwoods."""
    endings = (Ending(tuple(map(str, deadwood)), knocker=0) for deadwood in deadwoods)
    return [Round((0, 1), (), ended(ending, rules, (0, 1), [])) for ending in endings]


def test_each_bonus_of_a_hand_is_the_tables_own():
    rules = Rules(gin_bonus=20, undercut_bonus=0, big_gin_bonus=50)
    assert counted_showdown(rules, 0, [0, 9]).scores(rules) == (0, 29)
    assert counted_showdown(rules, 0, [0, 9], big_gin=True).scores(rules) == (0, 59)
    assert counted_showdown(rules, 0, [7, 4]).scores(rules) == (3, 0)


def test_the_final_sheet_has_the_tables_bonuses_and_doubles_the_games_for_a_shutout():
    rules = Rules(target=50, classic_scoring=True, box_bonus=20, game_bonus=300)
    assert [line.total for line in sheet(rules, won(rules, (5, 60)))] == [55 + 20 + 600, 0]
    both = won(rules, (5, 4), (5, 60))
    assert [line.total for line in sheet(rules, both)] == [55 + 20 + 300, 26 + 20]


def test_any_target_from_50_to_500_ends_the_game():
    hands = won(Rules(), (5, 78))
    assert [is_over(read_rules({"target": target}), hands) for target in (73, 74)] == [True, False]


@pytest.mark.parametrize(
    ("key", "value", "wanted"),
    [
        ("target", 49, "50 to 500"),
        ("target", 501, "50 to 500"),
        ("gin_bonus", 101, "0 to 100"),
        ("undercut_bonus", -1, "0 to 100"),
        ("big_gin_bonus", True, "0 to 100"),
        ("box_bonus", 501, "0 to 500"),
        ("game_bonus", 2.5, "0 to 500"),
    ],
)
def test_a_number_out_of_range_is_refused_with_its_range(key, value, wanted):
    with pytest.raises(CardakError, match=f"the rule {key} is {wanted}"):
        read_rules({key: value})


def test_an_ace_allows_a_knock_on_one_and_straight_gin_allows_none():
    def drawn(upcard, **options):
        return played(stacked((f"{NINE} Ad", SCATTERED), upcard, **options), "draw")

    assert refused(drawn("Ah"), "knock Kd").reason == "gin_only"
    assert played(drawn("Ah", ace_knocks=True), "knock Kd").showdown.winner == 0
    assert played(drawn("6c"), "knock Kd").showdown.winner == 0
    straight = drawn("6c", straight_gin=True, plain_limit=True)
    assert refused(straight, "knock Kd").reason == "gin_only"


def test_keeping_score_takes_no_knock_in_straight_gin():
    with pytest.raises(EndingError) as caught:
        won(Rules(straight_gin=True), (1, 20))
    assert caught.value.flaw is Flaw.OVER_THE_LIMIT
