"""Which moment an event is, and the order in which a showdown is told."""

import pytest

from cardak.present.games import presenter
from cardak.present.moments import Occasion, finish_moment
from cardak.ui.art.festive import LOOKS
from cardak.ui.shell.sound import EFFECTS
from tests.engine.gin.positions import NINE
from tests.ui.games.gin.hands import DEFENDER, KNOCKER, stacked_match
from tests.ui.games.pineapple.hands import match_of
from tests.ui.games.pineapple.test_table import ACES, DEAD, PLAIN, with_hand


def story(match, player=0):
    names = [match.players[one].name for one in match.round.seating]
    return presenter(match.game.name).story(match.view(player), names)


def moments(told):
    return [(beat.moment.occasion, beat.moment.own) for beat in told.beats if beat.moment]


def test_every_occasion_has_a_look_and_a_sound_of_its_own():
    assert len({LOOKS[occasion][:3] for occasion in Occasion}) == len(Occasion)
    assert {occasion.value for occasion in Occasion} <= EFFECTS


@pytest.mark.parametrize(
    ("okey", "from_hand", "occasion"),
    [(False, False, "finish"), (True, False, "okey"), (False, True, "hand"), (True, True, "hand")],
)
def test_a_finish_is_named_by_its_rarest_trait(okey, from_hand, occasion):
    assert finish_moment("Ali", own=True, okey=okey, from_hand=from_hand).occasion == occasion


@pytest.mark.parametrize(
    ("hands", "knockers", "defenders"),
    [
        ((KNOCKER, DEFENDER), [], []),
        ((f"{NINE} Th", DEFENDER), [("gin", True)], [("gin", False)]),
        (
            (KNOCKER, "5h 6h Qc Qd Qs 9c 9d 9s Ad 2c"),
            [("undercut", False)],
            [("undercut", True)],
        ),
    ],
)
def test_gin_and_an_undercut_are_the_winners_own(hands, knockers, defenders):
    match = stacked_match(hands, moves=["draw", "knock Kd"])
    assert (moments(story(match, 0)), moments(story(match, 1))) == (knockers, defenders)


def test_a_deal_that_is_on_has_no_story():
    assert story(stacked_match(moves=["draw"])) is None


@pytest.mark.parametrize("player", range(3))
def test_the_players_own_duels_come_last_and_no_kush_is_lost_on_the_way(player):
    match = with_hand(match_of(3, stacks=[100, 4, 100]), ACES, PLAIN, DEAD)
    told, view = story(match, player), match.view(player)
    stages = [beat.stage for beat in told.beats]
    duels = [view.seat in one.verdicts for one in stages if len(one.verdicts) == 2]
    assert duels == [False, *[True] * 8]
    first_payment = next(number for number, one in enumerate(stages) if one.payment)
    assert {one.stacks for one in stages[:first_payment]} == {view.table.stacks}
    for stage in stages:
        assert min(stage.stacks) >= 0
        assert sum(stage.stacks) + (stage.payment.kush if stage.payment else 0) == 204
    assert (stages[-1].stacks, stages[-1].points) == (view.showdown.stacks, view.showdown.points)
    assert moments(told) == [("fantasy", True)] * (player == 0)
