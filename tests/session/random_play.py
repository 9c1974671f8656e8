"""Random legal deals of any game, and what must hold in them.

A game joins with `tests/engine/GAME/adapter.py`, which has what Gin's has.
"""

import random
from collections.abc import Iterator
from importlib import import_module

import msgspec

from cardak.engine.games import GAMES, find_game
from cardak.session.arena import ONE_DEAL
from cardak.session.match import Match, Player
from cardak.session.record import Record, record_of, replay

MOST_MOVES = 1000
TABLES = [(name, seats) for name in GAMES for seats in find_game(name).seat_counts]


def adapter_of(game: str):
    return import_module(f"tests.engine.{game}.adapter")


def positions(game: str, seats: int, seed: int, house: bool | None = None) -> Iterator[Match]:
    """Every position of one random deal, the finished one last. An odd seed has house rules."""
    house = seed % 2 if house is None else house
    adapter, rng = adapter_of(game), random.Random(seed)
    options = {**(adapter.house_rules(rng, seats) if house else {}), **ONE_DEAL}
    match = Match.unstarted(game, [Player(f"P{n}") for n in range(seats)], options, str(seed))
    match = match.with_deal(tuple(range(seats)), adapter.shuffles(rng))
    for _ in range(MOST_MOVES):
        yield match
        if match.deal_over:
            return
        player = rng.choice(match.to_move)
        move = adapter.random_move(match.view(player), rng)
        assert move is not None, f"seed {seed}: no legal move"
        match = match.play(player, move)
    raise AssertionError(f"seed {seed}: the deal does not end")


def checked_deal(game: str, seats: int, seed: int, house: bool | None = None) -> set[str]:
    """Plays one deal, checks it, and says what happened in it."""
    adapter, rng = adapter_of(game), random.Random(seed)
    played = list(positions(game, seats, seed, house))
    match, whole_set = played[-1], sorted(find_game(game).pieces)
    for deal in (position.round.deal for position in played):
        assert sorted(adapter.pieces(deal)) == whole_set, f"seed {seed}: pieces"
        assert (deal.result is None) == bool(deal.to_move), f"seed {seed}: result"
    for position in rng.choices(played[:-1], k=2):
        deal, seat = position.round.deal, rng.randrange(seats)
        assert adapter.view_from_question(deal, seat) == deal.view(seat), f"seed {seed}: history"
        assert adapter.disguised(deal, seat, rng).view(seat) == deal.view(seat), (
            f"seed {seed}: leak"
        )
    again = replay(msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record))
    assert (again.totals, again.rounds) == (match.totals, match.rounds), f"seed {seed}: replay"
    return adapter.events(match.round.deal)
