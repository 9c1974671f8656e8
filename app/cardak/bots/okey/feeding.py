"""Estimates how much a discard helps the next seat, from the tiles seen and those it refused."""

from collections.abc import Sequence

from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.shapes import faces_of, partners
from cardak.engine.okey.position import Seat
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import FEEDING, Opening
from cardak.engine.tiles import COPIES, Tile

# A middle tile lies in three runs and three groups, each of two partners with two copies.
_MOST_WAYS = 6 * COPIES * COPIES
# What is left of a danger once the next seat has discarded that face, or let it pass.
_REFUSED = 0.4
# A closed hand takes a live tile about this often for each point of its number.
_TAKES_A_NUMBER = 0.016
# What an opening saves a closed seat, by the turns that it has after the next: early on, it would
# mostly have opened anyway.
_OPENING_GAIN = (140, 90, 65, 50, 45)
# An opened hand takes a live tile about this often for each tile that it holds.
_TAKES_A_TILE = 0.015


def next_seat_gains(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    """For each tile, the points that the next seat may expect to gain if it is discarded."""
    chances = zip(tiles, _chances_of_a_take(agent, tiles), strict=True)
    if _next_seat(agent).opened:
        # The two partners leave its hand, and it draws no new tile.
        return [chance * 3 * tile.number for tile, chance in chances]
    later = min((agent.table.stock - 1) // SEATS, len(_OPENING_GAIN) - 1)
    return [chance * _OPENING_GAIN[later] for _, chance in chances]


def feeding_costs(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    """For each tile, the feeding penalty that its discard may be expected to cost."""
    rate = FEEDING if agent.rules.feeding_penalty and not _next_seat(agent).opened else 0
    chances = zip(tiles, _chances_of_a_take(agent, tiles), strict=True)
    return [chance * rate * tile.number for tile, chance in chances]


def _next_seat(agent: OkeyAgent) -> Seat:
    return agent.table.seats[(agent.view.seat + 1) % SEATS]


def _chances_of_a_take(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    table, seat = agent.table, _next_seat(agent)
    if table.stock == 0 or seat.opened is Opening.PAIRS:
        return [0.0] * len(tiles)
    unseen = faces_of(agent.view.unseen().elements())
    thrown = faces_of(tile for tile, _ in table.discards((agent.view.seat + 1) % SEATS))
    passed = faces_of(table.mover.pile)

    def chance(tile: Tile) -> float:
        ways = 0.0
        for one, two in partners(agent.rules)[tile.face]:
            ways += unseen[one] * unseen[two] * (_REFUSED if thrown[one] or thrown[two] else 1)
        live = ways / _MOST_WAYS * (_REFUSED if thrown[tile.face] or passed[tile.face] else 1)
        if seat.opened is None:
            return live * _TAKES_A_NUMBER * tile.number
        return live * _TAKES_A_TILE * seat.tiles

    return [chance(tile) for tile in tiles]
