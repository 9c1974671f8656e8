"""The `classic_okey.*` questions."""

from cardak.engine.classic_okey.rules import HAND, read_rules
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.solver import best_finish, best_melds
from cardak.engine.classic_okey.view import view_from_history
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError
from cardak.engine.questions import Answer, MoveQuestion, Question
from cardak.engine.tiles import TileSet


class BestFinish(Question, kw_only=True):
    indicator: str
    hand: str

    def answer(self) -> Answer:
        rules, tile_set = read_rules(self.rules or {}), TileSet(self.indicator)
        hand = tile_set.read_hand(self.hand)
        if len(hand) != HAND + 1:
            raise CardakError(f"a hand that may finish has {HAND + 1} tiles, not {len(hand)}")
        tile_set.check_copies(hand)
        loose, finish = len(best_melds(hand, most=HAND).loose), best_finish(hand)
        if finish is None:
            return {"loss": 0, "discard": None, "melds": None, "loose": loose}
        loss = finish_loss(finish.tile.is_okey, finish.pairs) * rules.factor(tile_set.indicator)
        melds = list(map(str, finish.melds))
        return {"loss": loss, "discard": str(finish.tile), "melds": melds, "loose": loose}


class NextMove(MoveQuestion, kw_only=True):
    indicator: str
    seat: int
    hand: str
    history: list[str]
    seats: int = 4

    def position(self) -> tuple[View, Standings]:
        rules = read_rules(self.rules or {})
        view = view_from_history(
            rules, self.seats, self.indicator, self.seat, self.hand, self.history
        )
        self.check_turn(self.seat, view.table.turn, view.table.over)
        return view, self.standings(self.seats)


QUESTIONS: dict[str, type[Question]] = {
    "classic_okey.finish": BestFinish,
    "classic_okey.move": NextMove,
}
