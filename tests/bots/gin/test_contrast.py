from cardak.bots.differences import Difference
from cardak.bots.gin.contrast import differences
from cardak.engine.gin.rules import Rules
from cardak.engine.gin.view import view_from_history


def test_a_player_who_knocked_is_told_of_the_lay_offs_and_not_to_knock():
    hand = "8c 8d 8h 9c 9d 9h Tc Td Th 2s Qs"
    view = view_from_history(Rules(), 2, "Ks", 0, hand, ["0 draw"])
    sets = ("knock Qs: 8c 8d 8h, 9c 9d 9h, Tc Td Th",)
    runs = ("knock Qs: 8c 9c Tc, 8d 9d Td, 8h 9h Th",)
    reason, facts = next(differences(view, sets, runs, None))
    assert (reason, facts["count"]) == (Difference.LAY_OFFS, 3)
    assert {"7c", "Jd"} <= set(facts["pieces"].split())
    assert not list(differences(view, runs, sets, None))
