"""A hand of Oklahoma Gin as it is entered: who knocked, and everybody's deadwood."""

from collections.abc import Sequence

import msgspec

from cardak.engine.cards import SUITS, Card, read_card
from cardak.engine.core import Result, Round, Seating
from cardak.engine.endings import (
    Ended,
    EndingError,
    Flaw,
    PlayerNumber,
    Typed,
    check_players,
    number_in,
    terms,
)
from cardak.engine.errors import UnreadableError, quoted
from cardak.engine.gin.pieces import COURT_VALUE, SPADES, value
from cardak.engine.gin.rules import HAND_SIZES, PLAIN_LIMIT, Rules
from cardak.engine.gin.scoring import Ending as How
from cardak.engine.gin.scoring import Penalty, Showdown, counted_showdown


class Ending(msgspec.Struct, frozen=True, omit_defaults=True):
    deadwood: tuple[Typed, ...]
    knocker: PlayerNumber | None = None
    void: bool = False
    big_gin: bool = False
    #: Whether the first card turned up was a spade.
    spade: bool = False


def check_rules(rules: Rules, players: int) -> None:
    rules.check_seats(players)


def ended(ending: Ending, rules: Rules, seating: Seating, earlier: Sequence[Round]) -> Ended:
    seats, knocker = len(seating), ending.knocker
    check_players(ending.deadwood, knocker, seating)
    if ending.void:
        end = Showdown(How.VOID, (), (Penalty(),) * seats)
        return Ended(Result(end.scores(rules), void=True), end)
    if knocker is None:
        raise EndingError(Flaw.NO_KNOCKER, "it has no knocker, and is not void")
    deadwood = _counted(ending.deadwood)
    if deadwood[knocker] > (most := 0 if rules.straight_gin else max(PLAIN_LIMIT, COURT_VALUE)):
        raise EndingError(Flaw.OVER_THE_LIMIT, f"no knock is over {most}", knocker, most=most)
    for player, text in enumerate(ending.deadwood):
        if not terms(text):
            raise EndingError(Flaw.MISSING, "the deadwood is missing", player)
    end = counted_showdown(
        rules,
        seating.index(knocker),
        [deadwood[player] for player in seating],
        rules.factor(Card(SPADES)) if ending.spade else 1,
        big_gin=rules.big_gin and ending.big_gin and not deadwood[knocker],
    )
    return Ended(Result(end.scores(rules)), end)


def _counted(typed: Sequence[str]) -> list[int]:
    most, seen = HAND_SIZES[len(typed)] * COURT_VALUE, set[Card]()
    deadwood = []
    for player, text in enumerate(typed):
        total = sum(_value(term, player, seen) for term in terms(text))
        if total > most:
            raise EndingError(Flaw.TOO_MUCH, f"no hand counts over {most}", player, most=most)
        deadwood.append(total)
    return deadwood


def _value(term: str, player: int, seen: set[Card]) -> int:
    """The points of a number, a rank such as `K`, or a card, which is added to `seen`."""
    if (number := number_in(term)) is not None:
        return number
    try:
        card = read_card(term if len(term) > 1 else term + SUITS[0])
    except UnreadableError as error:
        message = f"{quoted(term)} is neither a number nor a card"
        raise EndingError(Flaw.UNREADABLE, message, player, word=term) from error
    if len(term) > 1:
        if card in seen:
            raise EndingError(Flaw.TOO_MANY_COPIES, f"a second {card}", player, piece=card)
        seen.add(card)
    return value(card)
