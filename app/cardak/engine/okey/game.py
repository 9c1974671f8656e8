"""101 Okey behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardak.engine.core import (
    Decisions,
    Game,
    Round,
    Seating,
    Shuffle,
    Teams,
    ViewOps,
    counting,
    moved_on,
    results_of,
    turns_taken,
)
from cardak.engine.okey import view_ops
from cardak.engine.okey.deal import OkeyDeal
from cardak.engine.okey.moves import Step, net_moves
from cardak.engine.okey.rules import SEATS, Rules, read_rules
from cardak.engine.okey.scoring import Doubling, Opening
from cardak.engine.tiles import PIECES

_FIRST_RELEASE: Mapping[str, tuple[object, ...] | None] = {
    "deals": (1, 3, 5, 7, 9, 11),
    "swaps": ("free", "use_at_once", "off"),
    **dict.fromkeys(("partners", "rising_threshold", "show_indicator", "unused_take_penalty")),
    **dict.fromkeys(("run_12_13_1", "pairs_cannot_add", "add_on_opening_turn", "full_group_swap")),
    **dict.fromkeys(("empty_stock_voids", "pairs_for_all", "two_tiles_a_side", "feeding_penalty")),
    "any_one_turn_finish": None,
}


class Okey(Game):
    name = "okey"
    seat_counts = (SEATS,)
    pieces = PIECES
    view_ops: ViewOps = view_ops
    first_release = _FIRST_RELEASE
    short_game = MappingProxyType({"deals": 3})

    def rules(self, options: Mapping[str, object]) -> Rules:
        return read_rules(options)

    def lowest_wins(self, rules: Rules) -> bool:
        return True

    def deal(
        self, rules: Rules, seating: Seating, shuffles: Sequence[Shuffle], earlier: Sequence[Round]
    ) -> OkeyDeal:
        return OkeyDeal.dealt(rules, shuffles[0])

    def next_seating(self, rules: Rules, played: Sequence[Round]) -> Seating | None:
        return moved_on(played) if sum(counting(results_of(played))) < rules.deals else None

    def teams(self, rules: Rules, players: int) -> Teams:
        return rules.teams

    def deals_planned(self, rules: Rules, players: int) -> int:
        return rules.deals

    def decisions(self, rules: Rules, turn: tuple[str, ...]) -> Decisions:
        """The draw or take that stood, and then the rest of the turn as it stood in the end.

        A take that was returned is left out, unless it had to be paid for.
        """
        starts = [place for place, move in enumerate(turn) if move in (Step.DRAW, Step.TAKE)]
        rest = starts[-1] + 1 if starts else 0
        fined = rules.unused_take_penalty and Step.RETURN in turn
        fetch = (Step.TAKE.value, Step.RETURN.value) * fined + turn[rest - 1 : rest]
        return [(0, fetch)] * bool(starts) + [(rest, tuple(net_moves(turn[rest:])))]

    def is_provisional(self, move: str) -> bool:
        return move != Step.DRAW and not move.startswith("discard")

    def net_moves(self, rules: Rules, moves: tuple[str, ...]) -> tuple[str, ...]:
        fined = rules.unused_take_penalty and Step.RETURN in moves
        return (Step.TAKE.value, Step.RETURN.value) * fined + tuple(net_moves(moves))

    def rates(self, deal: OkeyDeal) -> Mapping[str, float]:
        table, showdown = deal.table, deal.showdown
        return {
            "stock_out": showdown is not None and showdown.stock_out,
            "opened": sum(seat.opened is not None for seat in table.seats) / SEATS,
            "bad_discards": sum(seat.bad_discards for seat in table.seats) / SEATS,
        }

    def figures(self, deal: OkeyDeal, seat: int) -> Mapping[str, int]:
        own, finish = deal.table.seats[seat], deal.table.finish
        return {
            "opened": int(own.opened is not None),
            "opened_pairs": int(own.opened is Opening.PAIRS),
            "finished": int(finish is not None and finish.seat == seat),
            "bad_discards": own.bad_discards,
        }

    def feats(self, deal: OkeyDeal, seat: int) -> Mapping[str, bool]:
        end, opening = deal.showdown, self.records(deal, seat)["opening"]
        doublings = end.doublings if end and end.finished(seat) else ()
        return {
            "finish": end is not None and end.finished(seat),
            "okey_finish": Doubling.OKEY in doublings,
            "hand_finish": Doubling.FROM_HAND in doublings,
            "pairs_finish": Doubling.PAIRS in doublings,
            "two_doublings": len(doublings) > 1,
            "big_opening": opening >= 150,
            "exact_opening": opening == 101,
        }

    def records(self, deal: OkeyDeal, seat: int) -> Mapping[str, int]:
        own = deal.table.seats[seat]
        return {
            "opening": own.opened_with * (own.opened is Opening.RUNS),
            "pairs": own.opened_with * (own.opened is Opening.PAIRS),
            "turns": -turns_taken(deal, seat) * self.figures(deal, seat)["finished"],
        }
