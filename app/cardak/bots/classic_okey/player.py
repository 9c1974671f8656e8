"""The move of a level below the Master in Classic Okey."""

from random import Random

from cardak.bots.classic_okey.shapes import best_wait, distance, links, taken_by_next
from cardak.bots.classic_okey.style import ClassicStyle, style_of
from cardak.bots.levels import Bot, Level
from cardak.engine.chance import number
from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import Discard, Move, Step
from cardak.engine.classic_okey.rules import HAND
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.core import Standings
from cardak.engine.tiles import Hand, Tile, without


def choose(view: ClassicView, bot: Bot, standings: Standings, rng: Random) -> str:
    if bot.level is Level.HARD:
        # Easy and Medium do without the kernels, which are slow to load.
        from cardak.bots.classic_okey.position import ClassicPosition

        return ClassicPosition(view, 0).unsearched(bot.leaning).moves[0]
    # One seed serves a whole deal, and each move needs its own chance.
    rng = Random(number(str(rng.random()), len(view.table.history)))
    return str(_next_move(view, style_of(bot), rng))


def _next_move(view: ClassicView, style: ClassicStyle, rng: Random) -> Move:
    table = view.table
    if view.may_show:
        return Step.SHOW
    if not table.has_tile:
        if not table.stock:
            return Step.PASS if view.why_illegal(Step.TAKE) else Step.TAKE
        return Step.TAKE if _takes(view, style, rng) else Step.DRAW
    if finish := view.best_finish():
        tile, outs = best_wait(view) or (finish.tile, 0)
        rounds = 1 + table.turns_played // len(table.seats)
        return Discard(tile) if outs >= style.waits_from * rounds else finish
    return Discard(_by_links(view, style, rng))


def _takes(view: ClassicView, style: ClassicStyle, rng: Random) -> bool:
    hand, taken = view.hand, view.after(Step.TAKE)
    if finish := taken.best_finish():
        # A hand that is finished already finishes with any draw, and perhaps with the okey.
        return bool(distance(hand)) or finish.tile.is_okey
    if taken.table.taken == view.table.tile_set.okey:
        return True
    if rng.random() < style.misses_take:
        return False
    if _goes_for_pairs(hand, style):
        return solver.pair_distance(taken.hand) < solver.pair_distance(hand)
    melded = 1 + len(_loose(hand)) - len(_loose(taken.hand))
    if style.greed > 0 and not melded:
        # A taker also takes a tile that goes with two loose ones, if it brings the hand nearer.
        suits = links(view.table.seats[view.seat - 1].pile[-1], _loose(hand)) >= 3
        return suits and distance(taken.hand) < distance(hand)
    # While the hand is far, a holder gives it away only for a whole new meld.
    return melded > (style.greed < 0 and distance(hand) > 2)


def _by_links(view: ClassicView, style: ClassicStyle, rng: Random) -> Tile:
    """The loose tile that goes with the fewest others."""
    hand, legal, fed = view.hand, _plain_discards(view), taken_by_next(view)
    pairs = _goes_for_pairs(hand, style)
    loose = solver.best_pairs(without(hand, _okeys(hand))).loose if pairs else _loose(hand)

    def worth(tile: Tile) -> float:
        twin = (1 + 4 * style.pairs) * (hand.count(tile) > 1) / 2
        feeds = 2 * style.care * bool(links(tile, fed))
        return (
            links(tile, loose) + links(tile, hand) / 4 + twin + feeds + style.noise * rng.random()
        )

    return min([tile for tile in legal if tile in loose] or legal, key=worth)


def _goes_for_pairs(hand: Hand, style: ClassicStyle) -> bool:
    lacking = solver.pair_distance(hand)
    return lacking <= 2 and lacking < solver.meld_distance(hand) + style.pairs


def _loose(hand: Hand) -> Hand:
    return solver.best_melds(hand, most=HAND).loose


def _okeys(hand: Hand) -> list[Tile]:
    return [tile for tile in hand if tile.is_okey]


def _plain_discards(view: ClassicView) -> list[Tile]:
    return [tile for tile in view.discards() if not tile.is_okey]
