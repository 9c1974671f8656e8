"""The `okey.*` questions."""

from itertools import pairwise

import msgspec

from cardak.engine.core import Standings, View, pooled
from cardak.engine.errors import CardakError, UnreadableError, quoted
from cardak.engine.okey.melds import okey_freed, read_meld
from cardak.engine.okey.pieces import penalty
from cardak.engine.okey.rules import HAND, SEATS, Rules, read_rules
from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown, all_pairs, feeding_rate
from cardak.engine.okey.solver import best_melds, best_pairs
from cardak.engine.okey.view import view_from_history
from cardak.engine.questions import Answer, Count, MoveQuestion, Question
from cardak.engine.tiles import TileSet


class _TileQuestion(Question, kw_only=True):
    indicator: str

    def setting(self) -> tuple[Rules, TileSet]:
        return read_rules(self.rules or {}), TileSet(self.indicator)


class BestOpening(_TileQuestion, kw_only=True):
    hand: str

    def answer(self) -> Answer:
        rules, tile_set = self.setting()
        hand = tile_set.read_hand(self.hand)
        if len(hand) > HAND + 1:
            raise CardakError(f"a hand has at most {HAND + 1} tiles, not {len(hand)}")
        tile_set.check_copies(hand)
        best = best_melds(hand, rules)
        return {
            "sum": best.total,
            "melds": [str(meld) for meld in best.melds],
            "left": penalty(best.left),
            "pairs": len(best_pairs(hand).melds),
        }


class Fits(_TileQuestion, kw_only=True):
    meld: str
    tile: str

    def answer(self) -> Answer:
        rules, tile_set = self.setting()
        meld, tile = read_meld(self.meld, tile_set, rules), tile_set.read(self.tile)
        tile_set.check_copies((*meld.tiles, tile))
        freed = okey_freed(meld, tile, rules)
        return {"add": bool(meld.ways_to_add(tile, rules)), "swap": freed is not None}


class _Seat(msgspec.Struct):
    opened: str | None
    hand: str
    bad_discards: Count = 0
    unused_takes: Count = 0
    #: The discard that the next seat took to open.
    fed: str | None = None
    shown: bool = False

    def rack(self, rules: Rules, tile_set: TileSet, following: "_Seat") -> FinalHand:
        """The seat as scoring takes it. Penalties of house rules that are off count nothing."""
        fed = tile_set.read(self.fed).number if self.fed and rules.feeding_penalty else 0
        return FinalHand(
            self._opening(),
            tile_set.read_hand(self.hand),
            self.bad_discards,
            self.unused_takes * rules.unused_take_penalty,
            feeding_rate(rules, following._opening()) * fed,
            self.shown and rules.show_indicator,
        )

    def _opening(self) -> Opening | None:
        try:
            return None if self.opened is None else Opening(self.opened.strip().lower())
        except ValueError as error:
            message = f"opened is 'runs', 'pairs' or null, not {quoted(self.opened)}"
            raise UnreadableError(message) from error


class Score(_TileQuestion, kw_only=True):
    seats: list[_Seat]
    finisher: int | None
    last_tile: str | None = None
    from_hand: bool | None = None

    def answer(self) -> Answer:
        rules, tile_set = self.setting()
        if len(self.seats) != SEATS:
            raise CardakError(f"seats holds {SEATS} seats, not {len(self.seats)}")
        neighbours = pairwise((*self.seats, self.seats[0]))
        racks = tuple(seat.rack(rules, tile_set, following) for seat, following in neighbours)
        last = [tile_set.read(self.last_tile)] if self.last_tile else []
        tile_set.check_copies([*last, *(tile for rack in racks for tile in rack.hand)])
        if sum(rack.shown for rack in racks) > 1:
            raise CardakError("the indicator has one twin, so only one seat can have shown it")
        if self.finisher is None:
            if self.from_hand:
                raise CardakError("from_hand is true, but there is no finisher")
            return _scores(Showdown(racks, None, rules))
        _check_finisher(racks, self.finisher)
        if not last:
            raise CardakError("missing field last_tile: the finisher's last discard")
        finish = Finish(self.finisher, last[0], bool(self.from_hand))
        return _scores(Showdown(racks, finish, rules))


def _scores(showdown: Showdown) -> Answer:
    answer: dict[str, object] = {"scores": list(showdown.scores)}
    if showdown.rules.empty_stock_voids:
        answer["void"] = showdown.void
    if showdown.rules.partners:
        answer["team_scores"] = list(pooled(showdown.scores, showdown.rules.teams))
    return answer


def _check_finisher(racks: tuple[FinalHand, ...], seat: int) -> None:
    if not 0 <= seat < SEATS:
        raise CardakError(f"finisher is 0 to {SEATS - 1} or null, not {quoted(seat)}")
    if racks[seat].opened is None:
        raise CardakError(f"the finisher, seat {seat}, has not opened")
    if racks[seat].hand:
        raise CardakError(f"the finisher, seat {seat}, still has tiles in hand")
    if all_pairs([rack.opened for rack in racks]):
        raise CardakError("all four opened with pairs, so the deal is void and has no finisher")


class NextMove(MoveQuestion, kw_only=True):
    indicator: str
    seat: int
    hand: str
    history: list[str]

    def position(self) -> tuple[View, Standings]:
        rules = read_rules(self.rules or {})
        view = view_from_history(rules, self.indicator, self.seat, self.hand, self.history)
        self.check_turn(self.seat, view.table.turn.seat, view.table.over)
        if self.totals is not None and len(self.totals) == SEATS:
            self.totals = pooled(self.totals, rules.teams)
        return view, self.standings(SEATS)


QUESTIONS: dict[str, type[Question]] = {
    "okey.opening": BestOpening,
    "okey.fits": Fits,
    "okey.score": Score,
    "okey.move": NextMove,
}
