import pytest

from cardak.bots.classic_okey.reasons import Why
from cardak.bots.hint import Hint
from cardak.engine.classic_okey.refusals import Reason
from cardak.engine.classic_okey.rules import Rules
from cardak.engine.classic_okey.scoring import Ending, Showdown
from cardak.engine.errors import IllegalMoveError
from cardak.engine.tiles import TileSet
from cardak.present.classic_okey.words import entry_text, hint_text, refusal_text

TILE = TileSet("Y1").read("R4")
COUNTS = "count", "fewer", "loss", "distance", "other_distance", "outs", "other_outs", "pairs"
FACTS = dict.fromkeys(("tile", "other", "taken"), TILE) | dict.fromkeys(COUNTS, 3)


def test_every_refusal_and_hint_has_a_sentence_of_its_own():
    refusals = {refusal_text(IllegalMoveError(one, "", tile=TILE, tiles="R4 F")) for one in Reason}
    hints = {hint_text(Hint("draw", why, FACTS)) for why in Why}
    assert (len(refusals), len(hints)) == (len(Reason), len(Why))
    assert not any("{" in text or "R4" in text for text in refusals | hints)
    assert "That is no finish. Still loose: red 4, false joker." in refusals


@pytest.mark.parametrize(
    ("partners", "opposite"),
    [
        (False, "−4 for the okey finish, −1 for the shown twin"),
        (True, "partner finished, −1 for the shown twin"),
    ],
)
def test_each_entry_is_explained(partners, opposite):
    end = Showdown(Rules(partners=partners), 4, Ending.FINISH, winner=0, okey=True, shown_by=1)
    assert [entry_text(end, seat) for seat in range(3)] == [
        "finished, −1 for the shown twin",
        "−4 for the okey finish, showed the twin",
        opposite,
    ]
