"""Which melds a knock shows when several leave the same deadwood."""

import random
from dataclasses import replace

import pytest

from cardak.bots.gin.position import GinPosition
from cardak.engine.cards import DECK, read_card
from cardak.engine.gin.moves import Knock
from cardak.engine.gin.pieces import in_order, number
from cardak.engine.gin.rules import read_rules
from cardak.engine.gin.table import GinPublicState, Phase, Seat
from cardak.engine.gin.view import GinView
from tests.bots.gin.positions import move_of
from tests.engine.gin import slow
from tests.engine.gin.positions import played, stacked
from tests.engine.gin.test_searches import names

SQUARE = ("8c 8d 8h 9c 9d 9h Tc Td Th 2s", "7c 7d Jh Qh Ac 3s 4s 5s 6c 6d")
SETS = "knock Qs: 8c 8d 8h, 9c 9d 9h, Tc Td Th"
RUNS = "knock Qs: 8c 9c Tc, 8d 9d Td, 8h 9h Th"
DRAWN = played(stacked(SQUARE, "Ks", "Qs"), "draw")


def test_sets_win_where_a_bare_knock_still_shows_runs_and_is_undercut():
    assert str(DRAWN.view(0).best_knock()) == SETS
    assert played(DRAWN, SETS).result.scores == (0, 45)
    assert played(DRAWN, "knock Qs").result.scores == (26, 0)


@pytest.mark.parametrize(("level", "move"), [("easy", RUNS), ("medium", SETS), ("hard", SETS)])
def test_the_levels_from_medium_up_show_the_default_melds(level, move):
    """The opponent is a point from losing the game, so that none of them waits for gin."""
    deal = played(stacked(SQUARE, "Ks", "Qs", target=100), "draw")
    assert move_of(level, deal.view(0), totals=(90, 99)) == move


def test_the_master_weighs_the_knock_with_the_default_melds():
    position = GinPosition(DRAWN.view(0), 0)
    assert [one.moves for one in position.candidates if one.always_search] == [(SETS,)]
    assert position.candidate(("knock Qs",)).moves == (SETS,)


def test_the_master_plays_a_knock_out_with_the_melds_that_it_names():
    """He knows all of the defender's cards here."""
    view = DRAWN.view(0)
    table = replace(view.table, seats=(Seat(11), Seat(10, DRAWN.hands[1])))
    position = GinPosition(replace(view, table=table), 0)
    assert position.rollout([position.candidate((SETS,))], 1, 0, True).finals.tolist() == [[45]]


def crossing(rng):
    """A view whose melds cross, with some cards on the pile and some known to be held."""
    low, ranks = rng.randint(1, 10), rng.choice([3, 4, 4, 5])
    near = [card for card in DECK if low <= number(card) < low + ranks]
    hand = rng.sample(near, 9)
    hand += rng.sample([c for c in DECK if c not in hand and (c in near or number(c) < 4)], 2)
    rest = rng.sample([card for card in DECK if card not in hand], rng.randint(4, 25))
    table = GinPublicState.dealt(read_rules({"plain_limit": True}), 2, rest[3])
    seats = (Seat(11), Seat(10, in_order(rest[:3])))
    table = replace(table, seats=seats, pile=tuple(rest[3:]), phase=Phase.DISCARD)
    return GinView(table, 0, in_order(hand))


def counted(view, discard, melds):
    """The deadwood, and how many unseen cards could be laid off."""
    deadwood = slow.count(names(view.hand) - {str(discard)}) - sum(map(slow.count, melds))
    elsewhere = names(DECK) - names(view.hand) - names(view.table.pile)
    cards = {card for meld in melds for card in slow.layable(elsewhere, meld)}
    return deadwood, len(cards - names(view.table.seats[1].known)) if deadwood else 0


@pytest.mark.slow
def test_the_default_is_the_best_by_an_exhaustive_count():
    changed = 0
    for seed in range(250):
        view, bests = crossing(random.Random(seed)), []
        for bare in view.knocks():
            card, knock = bare.card, view.default_knock(bare.card)
            every = slow.arrangements(names(view.hand) - {str(card)})
            bests.append(min(counted(view, card, melds) for melds in every))
            assert counted(view, card, list(map(names, knock.melds))) == bests[-1]
            assert view.arrangements(card)[0].melds == knock.melds
            assert view.after(Knock(card)).table.knock.melds == view.best(card).melds
            changed += knock != bare
        if best := view.best_knock():
            assert counted(view, best.card, list(map(names, best.melds))) == min(bests)
    assert changed >= 20


def test_runs_are_shown_when_the_pile_has_closed_their_ends():
    view = DRAWN.view(0)
    pile = tuple(map(read_card, ["7c", "7d", "7h", "Jc", "Jd", "Jh"]))
    assert str(replace(view, table=replace(view.table, pile=pile)).best_knock()) == RUNS
