"""What a discard may give to the next seat, judged by the tiles seen and by what it let go."""

from collections.abc import Sequence

from cardak.bots.okey.mind import Mind
from cardak.bots.okey.shapes import PARTNERS, faces_of
from cardak.engine.okey.pieces import COPIES, Tile
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Opening

# A middle tile lies in three runs and three groups, each of two partners with two copies.
_MOST_WAYS = 6 * COPIES * COPIES
# What is left of a danger once the next seat has discarded that face, or let it pass.
_SPURNED = 0.4
# A closed hand takes a live tile about this often for each point of its number.
_TAKES_A_NUMBER = 0.016
# What an opening saves a closed seat, by the turns that it has after the next: early on, it would
# mostly have opened anyway.
_OPENING_GAIN = (140, 90, 65, 50, 45)
# An opened hand takes a live tile about this often for each tile that it holds.
_TAKES_A_TILE = 0.015


def gifts(mind: Mind, tiles: Sequence[Tile]) -> list[float]:
    """For each tile, the points that the next seat may expect to gain if it is discarded."""
    table = mind.table
    at = (mind.view.seat + 1) % SEATS
    seat = table.seats[at]
    if table.stock == 0 or seat.opened is Opening.PAIRS:
        return [0.0] * len(tiles)
    unseen = faces_of(mind.view.unseen().elements())
    thrown = faces_of(tile for tile, _ in table.discards(at))
    passed = faces_of(table.mover.pile)
    later = min((table.stock - 1) // SEATS, len(_OPENING_GAIN) - 1)

    def gift(tile: Tile) -> float:
        ways = 0.0
        for one, two in PARTNERS[tile.face]:
            ways += unseen[one] * unseen[two] * (_SPURNED if thrown[one] or thrown[two] else 1)
        live = ways / _MOST_WAYS * (_SPURNED if thrown[tile.face] or passed[tile.face] else 1)
        if seat.opened is None:
            return live * _TAKES_A_NUMBER * tile.number * _OPENING_GAIN[later]
        # The two partners leave its hand, and it draws no new tile.
        return live * _TAKES_A_TILE * seat.tiles * 3 * tile.number

    return [gift(tile) for tile in tiles]
