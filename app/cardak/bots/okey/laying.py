"""Chooses Easy's and Medium's table moves: the opening, new melds, additions and swaps."""

from collections.abc import Iterator

from cardak.bots.okey.agent import OkeyAgent
from cardak.bots.okey.style import Valuation
from cardak.engine.okey.melds import okey_freed
from cardak.engine.okey.moves import Lay, Move, Step, Swap
from cardak.engine.okey.pieces import OKEY_PENALTY, penalty, tile_penalty
from cardak.engine.okey.planning import best_shedding, finishing, opening_pairs
from cardak.engine.okey.scoring import BAD_DISCARD, NOT_OPENED, Opening
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.tiles import Hand, without

Moves = tuple[Move, ...]

# An opponent with this many tiles or fewer may well finish before the next turn.
_ABOUT_TO_FINISH = 3
# Medium with five pairs waits for runs and groups that are this near the threshold.
_NEARLY_OPEN = 21


def table_moves(agent: OkeyAgent) -> Moves | None:
    """Plans the moves before the discard. Gives None if an owed tile cannot be used.

    Only the first is sure to be made, as the player thinks again after it.
    """
    careless = not agent.table.in_debt and agent.errs("table", agent.style.misses_table)
    if not careless and (finish := finishing(agent.table, agent.hand)):
        return finish
    most = _most(agent, agent.hand)
    if most is None:
        return _pairs_for_take(agent) if agent.table.in_debt else _pairs_opening(agent)
    if agent.style.valuation is Valuation.ROUGH:
        if careless and agent.table.may_add:
            most = _new_melds(agent)
        return _held_back(agent, most) if _holds_back(agent, most) else most
    if swap := _swap(agent, most):
        return (swap,)
    if _holds_back(agent, most) and is_free(agent, held := _held_back(agent, most)):
        return held
    return most if is_free(agent, most) else _cheapest(agent, most)


def back_out(table: OkeyPublicState) -> Step:
    """Gives the step that backs out of a turn in which an owed tile has no place."""
    return Step.RETURN if table.owed else Step.UNDO


def is_free(agent: OkeyAgent, moves: Moves) -> bool:
    """Whether these moves leave a tile that can be discarded without a penalty."""
    after = agent.after(*moves)
    return len(after.hand) <= 1 or bool(after.free_discards())


def _most(agent: OkeyAgent, tiles: Hand) -> Moves | None:
    """Finds the moves that put down most of these tiles; None if they cannot open or pay a take."""
    table = agent.table
    if table.mover.opened:
        plan = best_shedding(table, tiles)
        return plan.moves if plan else None
    best = best_melds(
        tiles, agent.rules, holding=table.owed, keep_one=len(tiles) == len(agent.hand)
    )
    return (Lay(best.melds),) if table.may_open_with(best.melds) else None


def _new_melds(agent: OkeyAgent) -> Moves:
    """Lays the hand's own melds, and ignores those on the table."""
    by_pairs = agent.table.mover.opened is Opening.PAIRS
    melds = (best_pairs(agent.hand) if by_pairs else best_melds(agent.hand, agent.rules)).melds
    return (Lay(melds),) if melds else ()


def _swap(agent: OkeyAgent, most: Moves) -> Swap | None:
    """Finds a swap for an okey that does not raise the seat's score."""
    if not agent.table.may_swap:
        return None
    for index, meld in enumerate(agent.table.melds):
        if not any(tile.is_okey for tile in meld.tiles):
            continue
        for tile in dict.fromkeys(agent.hand):
            if okey_freed(meld, tile, agent.rules) is not None:
                after = agent.after(swap := Swap(tile, index))
                rest = _most(after, after.hand)
                if rest is not None and _score_after(after, rest) <= _score_after(agent, most):
                    return swap
    return None


def _holds_back(agent: OkeyAgent, most: Moves) -> bool:
    return bool(most) and (agent.can_wait(agent.style.hold_okey_until) or _hides_melds(agent))


def _hides_melds(agent: OkeyAgent) -> bool:
    """Whether it holds melds back. It never does from a partner who could add to them."""
    return agent.can_wait(agent.style.hold_melds_until) and not (
        agent.partner and agent.partner.opened
    )


def _held_back(agent: OkeyAgent, moves: Moves) -> Moves:
    """Removes from these moves the okeys and melds that the style keeps in hand."""
    if agent.can_wait(agent.style.hold_okey_until):
        okeys = [tile for tile in agent.hand if tile.is_okey]
        for count in range(len(okeys), 0, -1):
            if (fewer := _most(agent, without(agent.hand, okeys[:count]))) is not None:
                moves = fewer
                break
    if not _hides_melds(agent):
        return moves
    if agent.table.mover.opened:
        needed = agent.table.in_debt
        return moves if needed else tuple(move for move in moves if not isinstance(move, Lay))
    return tuple(_least_opening(agent, move) for move in moves if isinstance(move, Lay))


def _least_opening(agent: OkeyAgent, opening: Lay) -> Lay:
    for meld in reversed(opening.melds):
        melds = list(opening.melds)
        melds.remove(meld)
        if melds and not agent.view.why_illegal(Lay(tuple(melds))):
            opening = Lay(tuple(melds))
    return opening


def _cheapest(agent: OkeyAgent, most: Moves) -> Moves:
    """Picks the moves that leave the lowest score, counting the discard and its penalty."""
    options = [most, *_sparing_a_tile(agent)]
    if not agent.table.in_debt and (agent.table.mover.opened or is_free(agent, ())):
        options.append(())
        if not agent.table.mover.opened and agent.can_wait(_ABOUT_TO_FINISH):
            # The opening can wait for a turn in which it costs no penalty.
            options = [moves for moves in options if is_free(agent, moves)]
    return min(options, key=lambda moves: (_score_after(agent, moves), len(moves)))


def _sparing_a_tile(agent: OkeyAgent) -> Iterator[Moves]:
    for tile in agent.free_discards():
        if (moves := _most(agent, without(agent.hand, [tile]))) is not None:
            yield moves


def _score_after(agent: OkeyAgent, moves: Moves) -> int:
    """Gives the seat's score if the deal ends after these moves and the best discard."""
    after = agent.after(*moves)
    opened, free = after.table.mover.opened, after.free_discards()
    left = penalty(after.hand) - max(tile_penalty(tile) for tile in free or after.hand)
    entry = NOT_OPENED if not opened else 2 * left if opened is Opening.PAIRS else left
    if opened is Opening.PAIRS and agent.rules.flat_okey and free:
        entry -= OKEY_PENALTY * sum(tile.is_okey for tile in after.hand)
    return entry + (0 if free or len(after.hand) == 1 else BAD_DISCARD)


def waits_rather_than_takes(taken: OkeyAgent) -> bool:
    """Whether a take would open with pairs only, where the level would wait for runs."""
    pairs_only = _pairs_for_take(taken) and _most(taken, taken.hand) is None
    return bool(pairs_only) and not finishing(taken.table, taken.hand) and _waits_for_runs(taken)


def _pairs_for_take(agent: OkeyAgent) -> Moves | None:
    """Opens with pairs that hold the taken tile, where the house allows that."""
    pairs = () if agent.table.mover.opened else opening_pairs(agent.table, agent.hand)
    return (Lay(pairs),) if agent.table.may_open_with(pairs) else None


def _pairs_opening(agent: OkeyAgent) -> Moves:
    pairs = best_pairs(agent.hand).melds
    if len(pairs) < agent.view.threshold.pairs or agent.errs("pairs", agent.style.misses_pairs):
        return ()
    opening = (Lay(pairs),)
    if agent.style.valuation is Valuation.ROUGH:
        return opening
    if not agent.draws_left:
        return opening if _score_after(agent, opening) < _score_after(agent, ()) else ()
    return () if _waits_for_runs(agent) else opening


def _waits_for_runs(agent: OkeyAgent) -> bool:
    if agent.style.pairs_at_once or not agent.can_wait(_ABOUT_TO_FINISH):
        return False
    return best_melds(agent.hand, agent.rules).total >= agent.view.threshold.total - _NEARLY_OPEN
