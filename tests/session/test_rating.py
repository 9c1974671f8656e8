import pytest
from msgspec.structs import replace

from cardak.bots.games import GAME_BOTS, has_master
from cardak.bots.grades import MistakeKind
from cardak.present.rating import standing_text
from cardak.session.rating.deals import RatedDeal, costliest, lost_a_decision, rated_deal, rating_of
from cardak.session.rating.scale import MARKS, WINDOW, Rating, level_losses, on_scale
from cardak.session.review.findings import Decision, Grade
from tests.storage.games import played, review_of, saved

GAMES = list(filter(has_master, GAME_BOTS))


@pytest.mark.parametrize("game", GAMES)
def test_each_level_stands_on_its_mark_and_more_loss_never_rates_higher(game):
    losses = level_losses()[game]
    assert {level: on_scale(game, lost) for level, lost in losses.items()} == MARKS
    ratings = [on_scale(game, losses["easy"] * step / 100) for step in range(-5, 300)]
    assert ratings == sorted(ratings, reverse=True)
    assert (ratings[0], on_scale(game, 2 * losses["easy"])) == (2000, 400)


def test_the_loss_is_a_mean_over_decisions_with_deals_as_its_samples():
    deals = [RatedDeal(10, 10), RatedDeal(10, 20), RatedDeal(10, 30)]
    assert lost_a_decision(deals) == pytest.approx((2, 2.4842), abs=1e-3)
    assert lost_a_decision([RatedDeal(1, 4), RatedDeal(3, 0)])[0] == 1


def test_the_interval_narrows_and_old_deals_drop_out():
    lost = 10 * level_losses()["gin"]["medium"]
    pair = [RatedDeal(10, lost / 2), RatedDeal(10, 3 * lost / 2)]
    assert rating_of("gin", pair) is None
    few, many = rating_of("gin", 2 * pair), rating_of("gin", [RatedDeal(1, 999)] + WINDOW * pair)
    assert few.low < many.low < many.value == few.value == 1200 < many.high < few.high
    assert (few.provisional, many.provisional, many.deals) == (True, False, WINDOW)


def test_the_costliest_mistake_is_not_the_commonest():
    often = RatedDeal(9, 2, {MistakeKind.FEEDING: 2})
    deals = [often, often, often, RatedDeal(9, 20, {MistakeKind.EARLY_KNOCK: 20})]
    assert costliest(deals) == [(MistakeKind.EARLY_KNOCK, 5), (MistakeKind.FEEDING, 1.5)]


@pytest.mark.parametrize(
    ("game", "hint", "left_out"), [("gin", 3, {2, 3}), ("gin", 2, {2, 3}), ("pineapple", 1, {1})]
)
def test_a_hint_leaves_its_turn_out_and_no_more(game, hint, left_out):
    match = played(game=game, levels=("easy",))
    seat = match.round.seat_of(0)
    own = [at for at, (mover, _) in enumerate(match.round.deal.moves) if mover == seat]
    if game == "gin" and match.round.deal.moves[own[0]][1] == "pass":
        own, hint = own[1:], hint + 1
    decisions = [Decision(at, (), (), Grade.GOOD, 2**n, 0, None, 0) for n, at in enumerate(own)]
    review = replace(review_of(saved(1, match)).review, decisions=tuple(decisions))
    lost = sum(2**n for n in range(len(own)) if n not in left_out)
    assert rated_deal(match, review, [(0, hint)]) == RatedDeal(len(own) - len(left_out), lost)
    assert rated_deal(match, review, [(1, hint)]).decisions == len(own)


def test_a_rating_in_words():
    said = [standing_text(Rating(value, 0, 0, 20)) for value in (300, 1000, 1250, 2000)]
    assert said == [
        "On the way to Easy",
        "Between Easy and Medium",
        "As good as Medium",
        "As good as the Master",
    ]
