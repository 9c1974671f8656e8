"""Keys for the tiles on the cloth, and which of those tiles are new to the player."""

from collections.abc import Hashable

from cardak.engine.okey.moves import Discard
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tile_melds import Meld


def meld_keys(number: int, meld: Meld) -> list[Hashable]:
    """A key for each tile of a meld, which it keeps when the meld grows or loses an okey."""
    names = [("okey", tile.number) if tile.is_okey else tile for tile in meld.tiles]
    return [(number, name, names[:place].count(name)) for place, name in enumerate(names)]


def laid_keys(table: OkeyPublicState) -> frozenset[Hashable]:
    """The keys of all tiles on the cloth."""
    return frozenset(key for n, meld in enumerate(table.melds) for key in meld_keys(n, meld))


def played_by_others(table: OkeyPublicState, seat: int) -> frozenset[Hashable]:
    """The keys of the tiles that the others have played since this seat's last discard."""
    replayed, fresh = OkeyPublicState(table.tile_set, table.rules), frozenset[Hashable]()
    for mover, move in table.history:
        before, replayed = replayed, replayed.after(mover, move)
        fresh = still_fresh(fresh, before, replayed, seat)
    return fresh


def still_fresh(
    fresh: frozenset[Hashable], before: OkeyPublicState, after: OkeyPublicState, seat: int
) -> frozenset[Hashable]:
    """Updates the result of `played_by_others` by one move."""
    mover, move = after.history[-1]
    if mover == seat:
        return frozenset() if isinstance(move, Discard) else fresh
    return fresh if before.melds is after.melds else fresh | (laid_keys(after) - laid_keys(before))
