"""The `gin.*` questions."""

from cardak.engine.cards import check_distinct, read_card, read_cards, write_cards
from cardak.engine.core import Standings, View
from cardak.engine.errors import CardakError
from cardak.engine.gin.melds import Arrangement, read_meld
from cardak.engine.gin.pieces import Hand
from cardak.engine.gin.rules import HAND_SIZES, LARGEST_HAND, Rules, read_rules
from cardak.engine.gin.scoring import Knocked, showdown
from cardak.engine.gin.solver import best_arrangement
from cardak.engine.gin.view import view_from_history
from cardak.engine.questions import Answer, MoveQuestion, Question


class Deadwood(Question, kw_only=True):
    hand: str

    def answer(self) -> Answer:
        read_rules(self.rules or {})
        hand = read_cards(self.hand)
        _check_size("a hand", hand, LARGEST_HAND + 1)
        check_distinct(hand)
        best = best_arrangement(hand)
        return {
            "deadwood": best.deadwood,
            "melds": [write_cards(meld) for meld in best.melds],
            "loose": write_cards(best.loose),
        }


class Showdown(Question, kw_only=True):
    melds: list[str]
    loose: str
    defenders: list[str]
    upcard: str | None = None

    def answer(self) -> Answer:
        rules = read_rules(self.rules or {})
        if 1 + len(self.defenders) not in HAND_SIZES:
            most = max(HAND_SIZES) - 1
            raise CardakError(f"defenders holds 1 to {most} hands, not {len(self.defenders)}")
        rules.check_seats(1 + len(self.defenders))
        shown = Arrangement(tuple(map(read_meld, self.melds)), read_cards(self.loose))
        own = (*shown.loose, *(card for meld in shown.melds for card in meld))
        big_gin = rules.big_gin and not shown.loose and len(own) - 1 in HAND_SIZES.values()
        hands = [own, *map(read_cards, self.defenders)]
        _check_hands(hands, big_gin)
        end = showdown(rules, Knocked(0, shown, big_gin), hands, self._factor(rules, shown))
        return {
            "deadwood": [hand.deadwood for hand in end.hands],
            "penalties": [penalty.total for penalty in end.penalties],
            "ending": end.ending.value,
            "winner": end.winner,
            "scores": list(end.scores(rules)),
            "lay_offs": [write_cards(card for card, _ in hand.lay_offs) for hand in end.hands],
        }

    def _factor(self, rules: Rules, shown: Arrangement) -> int:
        """The doubling that the upcard brings. If one is given, the knock must be within it."""
        if self.upcard is None:
            if rules.spades_double:
                raise CardakError("missing field upcard: the rule spades_double needs it")
            if rules.straight_gin and shown.deadwood:
                raise CardakError(f"the rule straight_gin allows no knock on {shown.deadwood}")
            return 1
        upcard = read_card(self.upcard)
        if shown.deadwood > (limit := rules.limit(upcard)):
            raise CardakError(f"the knocker's deadwood {shown.deadwood} is over the limit {limit}")
        return rules.factor(upcard)


def _check_hands(hands: list[Hand], big_gin: bool) -> None:
    for seat, hand in enumerate(hands):
        whose = f"defender {seat}'s hand" if seat else "the knocker's hand"
        if not hand:
            raise CardakError(f"{whose} is empty")
        _check_size(whose, hand, LARGEST_HAND + (big_gin and not seat))
    check_distinct(card for hand in hands for card in hand)


def _check_size(whose: str, hand: Hand, most: int) -> None:
    if len(hand) > most:
        raise CardakError(f"{whose} has at most {most} cards, not {len(hand)}")


class NextMove(MoveQuestion, kw_only=True):
    seats: int
    upcard: str
    seat: int
    hand: str
    history: list[str]

    def position(self) -> tuple[View, Standings]:
        rules = read_rules(self.rules or {})
        view = view_from_history(rules, self.seats, self.upcard, self.seat, self.hand, self.history)
        self.check_turn(self.seat, view.table.turn, view.table.over)
        return view, self.standings(self.seats)


QUESTIONS: dict[str, type[Question]] = {
    "gin.deadwood": Deadwood,
    "gin.showdown": Showdown,
    "gin.move": NextMove,
}
