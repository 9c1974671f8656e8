"""What to put on the table in this turn: the opening, new melds, additions and swaps."""

from collections.abc import Iterator

from cardak.bots.okey.mind import Mind
from cardak.bots.okey.outlook import Outlook
from cardak.bots.okey.style import Sight
from cardak.engine.okey.moves import Lay, Move, Swap
from cardak.engine.okey.pieces import Hand, penalty, without
from cardak.engine.okey.planning import best_shedding, finishing
from cardak.engine.okey.scoring import BAD_DISCARD, NOT_OPENED, Opening
from cardak.engine.okey.solver import best_melds, best_pairs

Moves = tuple[Move, ...]

# An opponent with this many tiles or fewer may well finish before the next turn.
_ABOUT_TO_FINISH = 3
# A regular with five pairs waits for runs and groups that are this near the threshold.
_NEARLY_OPEN = 21
# A club player waits if runs are this likely: with one turn left, when waiting gives up the only
# chance to add tiles, and with more.
_WORTH_THE_LAST_WAIT = 0.45
_WORTH_A_WAIT = 0.3


def table_moves(mind: Mind) -> Moves | None:
    """The moves to make before the discard; None if an owed tile cannot be used.

    Only the first is sure to be made, as the player thinks again after it.
    """
    careless = not mind.table.in_debt and mind.slips("table", mind.style.misses_table)
    if not careless and (finish := finishing(mind.table, mind.hand)):
        return finish
    most = _most(mind, mind.hand)
    if most is None:
        return None if mind.table.in_debt else _pairs_opening(mind)
    if mind.style.sight is Sight.GLANCE:
        if careless and mind.table.may_add:
            most = _new_melds(mind)
        return _held_back(mind, most) if _holds_back(mind, most) else most
    if swap := _swap(mind, most):
        return (swap,)
    if _holds_back(mind, most) and is_free(mind, held := _held_back(mind, most)):
        return held
    exact = mind.style.sight is Sight.AHEAD and not mind.dares(_ABOUT_TO_FINISH)
    return most if not exact and is_free(mind, most) else _cheapest(mind, most)


def is_free(mind: Mind, moves: Moves) -> bool:
    """Whether these moves leave a tile that can be discarded without a penalty."""
    after = mind.after(*moves)
    return len(after.hand) <= 1 or bool(after.free_discards())


def _most(mind: Mind, tiles: Hand) -> Moves | None:
    """The most that these tiles of the hand can do; None if they cannot open or use a take."""
    table = mind.table
    if table.mover.opened:
        plan = best_shedding(table, tiles)
        return plan.moves if plan else None
    best = best_melds(tiles, mind.rules, holding=table.owed, keep_one=len(tiles) == len(mind.hand))
    return (Lay(best.melds),) if best.total >= mind.view.threshold.total else None


def _new_melds(mind: Mind) -> Moves:
    """What a player lays who does not look at the table."""
    by_pairs = mind.table.mover.opened is Opening.PAIRS
    melds = (best_pairs(mind.hand) if by_pairs else best_melds(mind.hand, mind.rules)).melds
    return (Lay(melds),) if melds else ()


def _swap(mind: Mind, most: Moves) -> Swap | None:
    """A swap that does no harm: the okey is at least as good as the tile, and nobody else's."""
    if not mind.table.may_swap:
        return None
    for index, meld in enumerate(mind.table.melds):
        if not any(tile.is_okey for tile in meld.tiles):
            continue
        for tile in dict.fromkeys(mind.hand):
            if meld.okey_freed_by(tile, mind.rules) is not None:
                after = mind.after(swap := Swap(tile, index))
                rest = _most(after, after.hand)
                if rest is not None and _bill(after, rest) <= _bill(mind, most):
                    return swap
    return None


def _holds_back(mind: Mind, most: Moves) -> bool:
    return bool(most) and (mind.dares(mind.style.okey_nerve) or _hides_melds(mind))


def _hides_melds(mind: Mind) -> bool:
    """Never from a partner who has opened, and could add to them."""
    return mind.dares(mind.style.meld_nerve) and not (mind.partner and mind.partner.opened)


def _held_back(mind: Mind, moves: Moves) -> Moves:
    """These moves less the okeys and the melds that the player dares to keep in hand."""
    if mind.dares(mind.style.okey_nerve):
        okeys = [tile for tile in mind.hand if tile.is_okey]
        for count in range(len(okeys), 0, -1):
            if (fewer := _most(mind, without(mind.hand, okeys[:count]))) is not None:
                moves = fewer
                break
    if not _hides_melds(mind):
        return moves
    if mind.table.mover.opened:
        needed = mind.table.in_debt
        return moves if needed else tuple(move for move in moves if not isinstance(move, Lay))
    return tuple(_least_opening(mind, move) for move in moves if isinstance(move, Lay))


def _least_opening(mind: Mind, opening: Lay) -> Lay:
    for meld in reversed(opening.melds):
        melds = list(opening.melds)
        melds.remove(meld)
        if melds and not mind.view.objection(Lay(tuple(melds))):
            opening = Lay(tuple(melds))
    return opening


def _cheapest(mind: Mind, most: Moves) -> Moves:
    """The moves that leave the least to write, the discard and its penalty counted in."""
    options = [most, *_sparing_a_tile(mind)]
    if not mind.table.in_debt and (mind.table.mover.opened or is_free(mind, ())):
        options.append(())
        if not mind.table.mover.opened and mind.dares(_ABOUT_TO_FINISH):
            # The opening can wait for a turn in which it costs no penalty.
            options = [moves for moves in options if is_free(mind, moves)]
    return min(options, key=lambda moves: (_bill(mind, moves), len(moves)))


def _sparing_a_tile(mind: Mind) -> Iterator[Moves]:
    for tile in mind.free_discards():
        if (moves := _most(mind, without(mind.hand, [tile]))) is not None:
            yield moves


def _bill(mind: Mind, moves: Moves) -> int:
    """What the player writes if the deal ends after these moves and the best discard."""
    after = mind.after(*moves)
    opened, free = after.table.mover.opened, after.free_discards()
    left = penalty(after.hand) - max(tile.penalty for tile in free or after.hand)
    entry = NOT_OPENED if not opened else 2 * left if opened is Opening.PAIRS else left
    return entry + (0 if free or len(after.hand) == 1 else BAD_DISCARD)


def _pairs_opening(mind: Mind) -> Moves:
    pairs = best_pairs(mind.hand).melds
    if len(pairs) < mind.view.threshold.pairs or mind.slips("pairs", mind.style.misses_pairs):
        return ()
    opening = (Lay(pairs),)
    if mind.style.sight is Sight.GLANCE:
        return opening
    if not mind.draws_left:
        return opening if _bill(mind, opening) < _bill(mind, ()) else ()
    return () if _waits_for_runs(mind) else opening


def _waits_for_runs(mind: Mind) -> bool:
    if mind.style.pairs_at_once or not mind.dares(_ABOUT_TO_FINISH):
        return False
    if mind.style.sight is Sight.LOCAL:
        return best_melds(mind.hand, mind.rules).total >= mind.view.threshold.total - _NEARLY_OPEN
    needed = _WORTH_THE_LAST_WAIT if mind.draws_left == 1 else _WORTH_A_WAIT
    return Outlook(mind).chance_of_runs() >= needed
