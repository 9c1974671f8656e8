"""Classic Okey behind the interface that all games share.

A deal's scores are losses, and a total is the points that are left.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from cardak.engine.classic_okey import view_ops
from cardak.engine.classic_okey.deal import ClassicDeal
from cardak.engine.classic_okey.rules import SEAT_COUNTS, Rules, read_rules
from cardak.engine.classic_okey.scoring import Ending
from cardak.engine.core import (
    Game,
    Round,
    Seating,
    Shuffle,
    Teams,
    ViewOps,
    moved_on,
    pooled,
    summed,
    turns_taken,
)
from cardak.engine.tiles import PIECES


class ClassicOkey(Game):
    name = "classic_okey"
    seat_counts = SEAT_COUNTS
    pieces = PIECES
    view_ops: ViewOps = view_ops
    short_game = MappingProxyType({"start": 6})

    def rules(self, options: Mapping[str, object]) -> Rules:
        return read_rules(options)

    def lowest_wins(self, rules: Rules) -> bool:
        return True

    def starting_total(self, rules: Rules) -> int:
        return rules.starting_total

    def deal(
        self, rules: Rules, seating: Seating, shuffles: Sequence[Shuffle], earlier: Sequence[Round]
    ) -> ClassicDeal:
        return ClassicDeal.dealt(rules, len(seating), shuffles[0])

    def next_seating(self, rules: Rules, played: Sequence[Round]) -> Seating | None:
        return None if rules.deals or min(self.totals(rules, played)) <= 0 else moved_on(played)

    def teams(self, rules: Rules, players: int) -> Teams:
        rules.check_seats(players)
        return tuple(dict.fromkeys(map(rules.team_of, range(players))))

    def totals(self, rules: Rules, played: Sequence[Round]) -> tuple[int, ...]:
        losses = pooled(summed(played), self.teams(rules, len(played[0].seating)))
        return tuple(rules.starting_total - loss for loss in losses)

    def deals_planned(self, rules: Rules, players: int) -> int | None:
        return rules.deals or None

    def rates(self, deal: ClassicDeal) -> Mapping[str, float]:
        table, finish = deal.table, deal.table.finish
        return {
            "stock_out": table.ending is Ending.STOCK_OUT,
            "turn_limit": table.ending is Ending.TURN_LIMIT,
            "okey_finish": finish is not None and finish.tile.is_okey,
            "pairs_finish": finish is not None and finish.pairs,
        }

    def figures(self, deal: ClassicDeal, seat: int) -> Mapping[str, int]:
        """The seat's counts. `finished` includes the finishes with the okey and with pairs."""
        finish = deal.table.finish if deal.table.turn == seat else None
        return {
            "finished": int(finish is not None),
            "okey_finish": int(finish is not None and finish.tile.is_okey),
            "pairs_finish": int(finish is not None and finish.pairs),
            "shown": int(deal.table.shown_by == seat),
        }

    def feats(self, deal: ClassicDeal, seat: int) -> Mapping[str, bool]:
        did = {key: bool(count) for key, count in self.figures(deal, seat).items()}
        return {
            "finish": did["finished"],
            "okey_finish": did["okey_finish"],
            "pairs_finish": did["pairs_finish"],
            "shown_finish": did["finished"] and did["shown"],
        }

    def records(self, deal: ClassicDeal, seat: int) -> Mapping[str, int]:
        return {"turns": -turns_taken(deal, seat) * self.figures(deal, seat)["finished"]}
