"""Chooses the discard of Easy or Medium: the tile whose loss it expects to cost least."""

from collections.abc import Sequence

from cardak.bots.okey import tile_values
from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.feeding import feeding_costs, next_seat_gains
from cardak.bots.okey.shapes import faces_of, waits
from cardak.bots.okey.style import Valuation
from cardak.engine.okey.scoring import Opening
from cardak.engine.tiles import COPIES, Tile


def discard(agent: OkeyAgent) -> Tile:
    tiles = _candidates(agent)
    if len(tiles) == 1:
        return tiles[0]
    costs = [
        a + b for a, b in zip(_losses(agent, tiles), _leaning_bonuses(agent, tiles), strict=True)
    ]
    if caution := agent.style.caution:
        costs = [a + caution * b for a, b in zip(costs, next_seat_gains(agent, tiles), strict=True)]
    if agent.rules.feeding_penalty and agent.style.valuation is not Valuation.ROUGH:
        costs = [a + b for a, b in zip(costs, feeding_costs(agent, tiles), strict=True)]
    return min(zip(costs, tiles, strict=True))[1]


def _candidates(agent: OkeyAgent) -> list[Tile]:
    """Lists the penalty-free discards if there are any, and the okey only as a last resort."""
    real = [tile for tile in dict.fromkeys(agent.hand) if not tile.is_okey]
    if agent.errs("playable", agent.style.misses_playable):
        return real or [agent.hand[0]]
    return agent.free_discards() or real or [agent.hand[0]]


def _losses(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    if agent.style.valuation is Valuation.ROUGH:
        return tile_values.rough_values(agent, tiles)
    return tile_values.local_values(agent, tiles)


def _leaning_bonuses(agent: OkeyAgent, tiles: Sequence[Tile]) -> list[float]:
    """Gives what a leaning adds to the value of keeping each tile, while a turn is to come."""
    style, opened = agent.style, agent.table.mover.opened
    if agent.draws_left and style.twin_bonus and not opened:
        return [style.twin_bonus * (agent.hand.count(tile) == COPIES) for tile in tiles]
    if agent.draws_left and style.wait_bonus and opened is Opening.RUNS:
        faces = faces_of(agent.hand)
        return [style.wait_bonus * waits(tile.face, faces, agent.rules) for tile in tiles]
    return [0.0] * len(tiles)
