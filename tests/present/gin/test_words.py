import pytest

from cardak.bots.gin.reasons import Why
from cardak.bots.hint import Hint
from cardak.engine.cards import read_card
from cardak.engine.errors import refusal
from cardak.engine.gin.refusals import Reason
from cardak.engine.gin.scoring import Showdown, Void
from cardak.present.gin.words import announcement, explain, hint_text, refusal_text
from cardak.session.finished_deals import deals_seen_by
from cardak.session.match import Match, Player
from tests.engine.gin.positions import NINE, shuffles

FACTS = {
    "other": "another",
    "fewer": 1,
    "card": read_card("2c"),
    "deadwood": 9,
    "limit": 5,
    "count": 6,
    "points": 4,
}


def test_every_refusal_hint_and_void_has_a_sentence_of_its_own():
    refusals = {refusal_text(refusal(one, **FACTS, seat=1, cards="", rule="")) for one in Reason}
    hints = {hint_text(Hint("draw", why, FACTS)) for why in Why}
    voids = {announcement(Showdown.voided(why, [(), ()]), ["A", "B"], 0) for why in Void}
    assert (len(refusals), len(hints), len(voids)) == (len(Reason), len(Why), len(Void))
    assert not any("{" in text or "2c" in text for text in refusals | hints)


@pytest.mark.parametrize(
    ("classic", "entries"),
    [
        (False, ["Knocks with deadwood 4.", "Deadwood 14 − the winner's 4 = 10"]),
        (True, ["Knocks with deadwood 4. Deadwood 14 − the winner's 4 = 10", "Deadwood 14"]),
    ],
)
def test_the_notebook_puts_the_sum_beside_the_one_who_writes_it(classic, entries):
    hands = f"{NINE} 4d", "5h 6h Qc Qd Qs 9c 9d 9s 6d 8c"
    match = Match.unstarted("gin", [Player("A"), Player("B")], {"classic_scoring": classic}, "1")
    match = match.with_deal((0, 1), shuffles(hands, "6c", "Kd")).play(0, "draw").play(0, "knock Kd")
    (deal,) = deals_seen_by(match, 0)
    assert [explain(deal, player) for player in range(2)] == entries
