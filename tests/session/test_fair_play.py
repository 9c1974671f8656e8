"""Changing what a seat cannot see changes neither its view nor its bot's move."""

import random
from dataclasses import replace

import pytest

from cardak.bots.levels import Level
from cardak.bots.players import choose
from tests.session.random_play import TABLES, adapter_of, positions


def disguised(match, player, rng):
    """The match with other hidden pieces, and none of the shuffles that they came from."""
    deal = adapter_of(match.game.name).disguised(match.round.deal, match.round.seat_of(player), rng)
    return replace(match, rounds=(replace(match.round, deal=deal, shuffles=()),))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_view_holds_nothing_hidden(game, seats):
    rng, changed = random.Random(0), []
    for seed in range(5):
        for match in list(positions(game, seats, seed))[:-1]:
            for player in range(seats):
                other = disguised(match, player, rng)
                assert other.view(player) == match.view(player)
                changed.append(other.round.deal != match.round.deal)
    assert sum(changed) > len(changed) / 2


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_bot_makes_the_same_legal_move_whatever_is_hidden(game, seats, level):
    rng = random.Random(0)
    for seed in range(3):
        for match in rng.choices(list(positions(game, seats, seed))[:-1], k=4):
            player = match.to_move[0]
            move, other = (
                choose(game, level, seen.view(player), seen.standings, seen.bot_seed(player))
                for seen in (match, disguised(match, player, rng))
            )
            assert move == other
            match.play(player, move)
