"""Oklahoma Gin behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardak.engine.cards import NAMES
from cardak.engine.core import Game, Round, Seating, Shuffle, ViewOps, Wager, moved_on, turns_taken
from cardak.engine.gin import view_ops
from cardak.engine.gin.deal import SHUFFLES, GinDeal
from cardak.engine.gin.prizes import prizes
from cardak.engine.gin.rules import HAND_SIZES, Rules, read_rules
from cardak.engine.gin.scoring import Ending
from cardak.engine.gin.sheet import is_over, places, sheet

_FIRST_RELEASE: Mapping[str, tuple[object, ...] | None] = {
    "target": (0, 100, 150),
    **dict.fromkeys(("deals", "pool", "plain_limit", "first_card_offered", "tie_undercuts")),
    **dict.fromkeys(("spades_double", "no_new_stock", "big_gin", "classic_scoring")),
}


def _pool_shares(rules: Rules, played: Sequence[Round]) -> tuple[int, ...]:
    totals = [line.total for line in sheet(rules, played)]
    return prizes(rules.pool, totals, places(rules, played), not rules.classic_scoring)


class Gin(Game):
    name = "gin"
    seat_counts = tuple(HAND_SIZES)
    usual_seats = 2
    match_options = ("target", "pool")
    shuffles_a_deal = SHUFFLES
    pieces = NAMES
    view_ops: ViewOps = view_ops
    first_release = _FIRST_RELEASE
    wager = Wager(lambda stake, players: {"pool": stake * players}, _pool_shares)
    short_game = MappingProxyType({"target": 50})
    league_tables = (3, 2, 2)

    def rules(self, options: Mapping[str, object]) -> Rules:
        return read_rules(options)

    def lowest_wins(self, rules: Rules) -> bool:
        return not rules.classic_scoring

    def deal(
        self, rules: Rules, seating: Seating, shuffles: Sequence[Shuffle], earlier: Sequence[Round]
    ) -> GinDeal:
        return GinDeal.dealt(rules, len(seating), shuffles)

    def next_seating(self, rules: Rules, played: Sequence[Round]) -> Seating | None:
        return None if is_over(rules, played) else moved_on(played)

    def totals(self, rules: Rules, played: Sequence[Round]) -> tuple[int, ...]:
        return tuple(line.total for line in sheet(rules, played))

    def places(self, rules: Rules, played: Sequence[Round]) -> tuple[int, ...]:
        return places(rules, played)

    def deals_planned(self, rules: Rules, players: int) -> int | None:
        return None if rules.target else 1

    def rates(self, deal: GinDeal) -> Mapping[str, float]:
        ending = deal.showdown.ending if deal.showdown else None
        return {
            "gin": ending is Ending.GIN,
            "undercut": ending is Ending.UNDERCUT,
            "new_stock": deal.table.new_stocks > 0,
        }

    def figures(self, deal: GinDeal, seat: int) -> Mapping[str, int]:
        """The seat's counts. `knocked` includes gin; `undercut` is for the defender who won."""
        end = deal.showdown
        ending, won = (end.ending, end.winner == seat) if end else (None, False)
        return {
            "won": int(won),
            "knocked": int(end is not None and end.knocker == seat),
            "gin": int(won and ending is Ending.GIN),
            "undercut": int(won and ending is Ending.UNDERCUT),
        }

    def feats(self, deal: GinDeal, seat: int) -> Mapping[str, bool]:
        did, marks = self.figures(deal, seat), self.records(deal, seat)
        penalties = deal.showdown.penalties if deal.showdown and did["won"] else ()
        return {
            "gin": bool(did["gin"]),
            "undercut": bool(did["undercut"]),
            "quick_win": 0 < -marks["turns"] <= 3,
            "big_win": any(penalty.total >= 50 for penalty in penalties),
            "lay_offs": marks["lay_offs"] >= 3,
        }

    def records(self, deal: GinDeal, seat: int) -> Mapping[str, int]:
        end = deal.showdown
        knocked_and_won = end is not None and end.knocker == end.winner == seat
        return {
            "turns": -turns_taken(deal, seat) * knocked_and_won,
            "lay_offs": len(end.hands[seat].lay_offs) if end else 0,
        }
