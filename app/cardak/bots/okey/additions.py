"""Predicts where a hand's tiles can be added, to melds on the table and to those yet to come."""

from collections import Counter
from collections.abc import Iterator

from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.shapes import Face, Shape, faces_of
from cardak.engine.okey.rules import HAND
from cardak.engine.okey.scoring import Opening
from cardak.engine.tile_melds import SHORTEST, MeldKind
from cardak.engine.tiles import HIGHEST, Colour, printed

# A tile further than this from the end of a run will hardly be added to it.
_REACH = 3
# Three tiles in a closed hand reach the table as they are about this often, at the lowest number,
_LAID = 0.22
# and this much more often for each number above.
_LAID_A_NUMBER = 0.02
# What an opened seat has yet to lay, as a share of what a closed one has.
_LATER_MELDS = 0.2


def rows_at_ends(agent: OkeyAgent) -> Iterator[Shape]:
    """The rows of faces that the melds on the table would take, each ending in a held one."""
    held = faces_of(agent.hand)
    for meld in agent.table.melds:
        for (colour, first), step in meld.extensions(agent.rules):
            first += HIGHEST * (step > 0 and first < meld.tiles[0].number)
            reach = _REACH if meld.kind is MeldKind.RUN else 1
            numbers = [first + step * count for count in range(reach)]
            row = tuple((colour, printed(n)) for n in numbers if 1 <= n <= agent.rules.top)
            yield from (row[:end] for end, face in enumerate(row, 1) if face in held)


def rows_at_new_melds(agent: OkeyAgent) -> Iterator[tuple[Shape, float]]:
    """Rows of held faces, each with the chance that an opponent lays a meld that takes it."""
    held, unseen = faces_of(agent.hand), faces_of(agent.view.unseen().elements())
    others = [seat.opened for at, seat in enumerate(agent.table.seats) if at != agent.view.seat]
    layers = others.count(None) + _LATER_MELDS * others.count(Opening.RUNS)
    for face in held:
        colour, number = face
        group = tuple((other, number) for other in Colour if other is not colour)
        alone = _chance_laid(group, unseen)
        for step in (1, -1):
            run = tuple((colour, number + step * far) for far in range(1, SHORTEST + 1))
            alone += (chance := _chance_laid(run, unseen))
            if (behind := (colour, number - step)) in held:
                yield (face, behind), layers * chance
        yield (face,), layers * alone


def _chance_laid(shape: tuple[Face, ...], unseen: Counter[Face]) -> float:
    """The chance that one closed opponent holds these faces and lays them."""
    chance = _LAID + _LAID_A_NUMBER * shape[1][1]
    for face in shape:
        chance *= unseen[face] * HAND / max(unseen.total(), 2 * HAND)
    return chance
