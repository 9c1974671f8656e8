"""Pineapple behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from types import MappingProxyType
from typing import cast

from cardak.engine.cards import NAMES
from cardak.engine.core import (
    Game,
    Round,
    Seating,
    Shuffle,
    Stakes,
    ViewOps,
    Wager,
    counting,
    results_of,
)
from cardak.engine.errors import CardakError
from cardak.engine.pineapple import view_ops
from cardak.engine.pineapple.deal import PineappleDeal
from cardak.engine.pineapple.hands import Kind, holding
from cardak.engine.pineapple.rules import BUY_IN, SEAT_COUNTS, Rules, read_rules
from cardak.engine.pineapple.scoring import Showdown
from cardak.engine.pineapple.table import PineapplePublicState

REVIEW_LEGEND = "Points are those written, with a Fantasy's worth. Moves are top/middle/bottom."
_POINTS_A_STAKE = 50
_FIRST_RELEASE: Mapping[str, tuple[object, ...] | None] = {
    "fantasy": ("classic", "progressive", "off"),
    **dict.fromkeys(("deals", "royalties", "stacks", "kush_a_point")),
}


def stacks_after(rules: Rules, played: Sequence[Round]) -> tuple[int, ...] | None:
    """Each player's kush after those of these hands that are over; None for points only."""
    if rules.stacks is None:
        return None
    stacks = dict(enumerate(rules.stacks))
    for one in played:
        if one.deal.result:
            stacks.update(zip(one.seating, _showdown(one.deal).stacks or (), strict=True))
    return tuple(stacks.values())


def _staked(stake: int, players: int) -> Mapping[str, object]:
    return {"stacks": [stake] * players, "kush_a_point": max(1, stake // _POINTS_A_STAKE)}


class Pineapple(Game):
    name = "pineapple"
    seat_counts = SEAT_COUNTS
    usual_seats = 2
    match_options = ("deals", "stacks", "kush_a_point")
    pieces = NAMES
    deals_hands = False
    one_move_turns = True
    view_ops: ViewOps = view_ops
    first_release = _FIRST_RELEASE
    stakes = Stakes(BUY_IN, stacks_after)
    wager = Wager(_staked, lambda rules, played: stacks_after(rules, played) or ())
    short_game = MappingProxyType({"deals": 6})
    league_tables = (3, 2, 2)

    def rules(self, options: Mapping[str, object]) -> Rules:
        return read_rules(options)

    def lowest_wins(self, rules: Rules) -> bool:
        return False

    def deal(
        self, rules: Rules, seating: Seating, shuffles: Sequence[Shuffle], earlier: Sequence[Round]
    ) -> PineappleDeal:
        if not earlier and rules.stacks and len(rules.stacks) != len(seating):
            raise CardakError(f"there are {len(rules.stacks)} stacks for {len(seating)} players")
        held, earned = stacks_after(rules, earlier), _fantasy_after(earlier)
        stacks = tuple(held[player] for player in seating) if held else None
        fantasy = tuple(earned.get(player, 0) for player in seating)
        return PineappleDeal.dealt(PineapplePublicState.laid(rules, fantasy, stacks), shuffles[0])

    def next_seating(self, rules: Rules, played: Sequence[Round]) -> Seating | None:
        last = played[-1]
        showdown = _showdown(last.deal)
        gone = {*last.left, *(last.seating[seat] for seat in showdown.out)}
        still_in = [player for player in last.seating if player not in gone]
        planned = self.deals_planned(rules, len(played[0].seating))
        more = any(showdown.fantasy) or sum(counting(results_of(played))) < planned
        if not more or len(still_in) < min(SEAT_COUNTS):
            return None
        stays = rules.dealer_stays and any(showdown.fantasy) and last.seating[-1] in still_in
        return tuple(still_in) if stays else (*still_in[1:], still_in[0])

    def may_leave(self, deal: PineappleDeal, seat: int) -> bool:
        """Whether the seat may leave: not with a Fantasy still to play."""
        return not _showdown(deal).fantasy[seat]

    def deals_planned(self, rules: Rules, players: int) -> int:
        return rules.deals or players

    def rates(self, deal: PineappleDeal) -> Mapping[str, float]:
        hands = _showdown(deal).hands
        return {
            "foul": fmean(hand.dead for hand in hands),
            "fantasy": fmean(hand.earned > 0 for hand in hands),
            "royalties": fmean(hand.royalty for hand in hands),
        }

    def figures(self, deal: PineappleDeal, seat: int) -> Mapping[str, int]:
        showdown = _showdown(deal)
        hand = showdown.hands[seat]
        return {
            "foul": int(hand.dead),
            "fantasy": int(hand.earned > 0),
            "scoops": int(any(pairing.scoop == seat for pairing in showdown.pairings)),
            "royalty_points": hand.royalty,
        }

    def feats(self, deal: PineappleDeal, seat: int) -> Mapping[str, bool]:
        showdown = _showdown(deal)
        hand, live = showdown.hands[seat], (one for one in showdown.pairings if not any(one.dead))
        kinds = set() if hand.dead else {holding(strength).kind for strength in hand.strengths}
        return {
            "fantasy": hand.earned > 0,
            "two_fantasies": hand.earned > 0 and deal.table.fantasy[seat] > 0,
            "scoop": any(pairing.scoop == seat for pairing in live),
            "quads": Kind.QUADS in kinds,
            "straight_flush": not kinds.isdisjoint((Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH)),
            "royalties": hand.royalty >= 20,
        }

    def records(self, deal: PineappleDeal, seat: int) -> Mapping[str, int]:
        return {"royalties": _showdown(deal).hands[seat].royalty}


def _fantasy_after(played: Sequence[Round]) -> dict[int, int]:
    if not played:
        return {}
    return dict(zip(played[-1].seating, _showdown(played[-1].deal).fantasy, strict=True))


def _showdown(deal: object) -> Showdown:
    showdown = cast(PineappleDeal, deal).showdown
    if showdown is None:
        raise CardakError("the hand is not over")
    return showdown
