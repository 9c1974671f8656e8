"""What every game presents, checked against its engine over seeded random deals.

A game joins with `tests/present/GAME/adapter.py`, which has what Gin's has.
"""

import json
import random
import re
from functools import cache
from importlib import import_module
from itertools import pairwise

import pytest

from cardak.assets import resource
from cardak.engine.errors import IllegalMoveError
from cardak.present.games import presenter
from cardak.present.prompts import HandlingState, SeatNames
from cardak.session.finished_deals import deals_seen_by
from tests.session.random_play import TABLES, positions

pytestmark = pytest.mark.parametrize(("game", "seats"), TABLES)

NAMES = ("Ada", "Bora", "Cem", "Duru")
SEEDS = range(4)
#: A random hand of Gin can go on for hundreds of moves.
MOST_MOVES = 150


def adapter_of(game):
    return import_module(f"tests.present.{game}.adapter")


@cache
def deal_of(game, seats, seed):
    return list(positions(game, seats, seed))


def followed(game, seats):
    """Each position with the one after it, and a seat that has followed the deal so far."""
    for seed in SEEDS:
        matches, me = deal_of(game, seats, seed)[:MOST_MOVES], seed % seats
        seat = adapter_of(game).Seat(matches[0].view(me))
        for match, following in pairwise(matches):
            yield seat, me, match, following
            seat.follow(following.view(me))


def refusal_of(match, me, move):
    try:
        match.play(me, move)
    except IllegalMoveError as error:
        return error
    return None


def test_a_drop_is_accepted_exactly_if_the_engine_plays_its_move(game, seats):
    rng, legal = random.Random(0), 0
    for seat, me, match, _ in followed(game, seats):
        for _ in range(8 if me in match.to_move else 1):
            if not seat.grips():
                break
            grip, accepted = rng.choice(seat.grips()), []
            for place in seat.places():
                meant = seat.rules.meaning(grip, place)
                if accepts := seat.rules.accepts(grip, place):
                    accepted.append(meant)
                if move := seat.move_in(meant):
                    error = refusal_of(match, me, move)
                    assert accepts == (error is None), move
                    assert accepts or "{" not in presenter(game).words.refusal_text(error)
                    legal += accepts
            assert all(seat.rules.accepts(grip, one.place) for one in seat.rules.targets(grip))
            seat.arrange(rng.choice(accepted or [None]))
            shown = [piece for piece in seat.hand() if piece is not None]
            assert sorted(shown) == sorted(seat.dealt(match.view(me)))
    assert legal > 20


def test_the_move_that_was_played_had_a_target(game, seats):
    checked = 0
    for seat, me, _, following in followed(game, seats):
        mover, move = following.round.deal.moves[-1]
        if mover == me:
            targets = [(g, one.place) for g in seat.grips() for one in seat.rules.targets(g)]
            if move.split()[0] in adapter_of(game).DROPPED:
                assert move in {seat.move_in(seat.rules.meaning(*one)) for one in targets}
            checked += bool(targets)
    assert checked > 10


def test_a_saved_arrangement_gives_the_same_hand_back(game, seats):
    rng = random.Random(0)
    for seat, me, match, _ in followed(game, seats):
        if grips := seat.grips():
            seat.arrange(seat.rules.meaning(rng.choice(grips), rng.choice(seat.places())))
        saved = json.loads(json.dumps(seat.saved()))
        assert adapter_of(game).Seat(match.view(me), saved).hand() == seat.hand()


def test_the_pieces_of_a_row_have_keys_of_their_own(game, seats):
    for seat, *_ in followed(game, seats):
        assert all(len({data.key for data in row}) == len(row) for row in seat.others())


def test_the_prompt_names_whoever_is_waited_for(game, seats):
    here, state = SeatNames(NAMES), HandlingState()
    for seat, me, match, _ in followed(game, seats):
        text, away = seat.prompt(here, state), seat.prompt(SeatNames(NAMES, match.to_move), state)
        assert re.fullmatch("[^{]+[.!]", text)
        if me in match.to_move:
            assert away == text
            assert not any(name in text for name in NAMES)
        else:
            assert away == f"{NAMES[match.to_move[0]]} is away from the table."


def test_every_move_has_its_words_and_a_sound(game, seats):
    turns = presenter(game).turns
    for _, me, match, following in followed(game, seats):
        mover, move = following.round.deal.moves[-1]
        views = match.view(me), following.view(me)
        own = match.view(mover), following.view(mover)
        # Everybody is told the same, so nobody is told a secret.
        assert turns.told("Ada", *views) == turns.told("Ada", *own)
        assert turns.told("Ada", *views).startswith("Ada ")
        assert turns.told_you(*own).startswith("You ")
        phrase = [str(part) for part in turns.phrase(own[0], [move])]
        assert all(phrase)
        assert "·" not in (phrase[0], phrase[-1])
        assert resource("sounds", f"{turns.sound(*views)}.wav").is_file()


def test_every_entry_in_the_notebook_is_explained(game, seats):
    for seed in SEEDS:
        (deal,) = deals_seen_by(deal_of(game, seats, seed)[-1], 0)
        for player in range(seats):
            text = presenter(game).words.explain(deal, player)
            assert re.fullmatch("[^{]+", text)
