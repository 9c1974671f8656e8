"""How a hand of Gin is scored and a pool divided, with examples worked through."""

from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.cards import read_card
from cardak.engine.gin.pieces import value
from cardak.engine.gin.prizes import prizes
from cardak.engine.gin.rules import Rules
from cardak.engine.gin.scoring import Knocked, showdown
from cardak.engine.gin.solver import best_arrangement
from cardak.present.language import tr
from cardak.ui.games.common.book import Block, ScoreLine, Topic, WorkedScore
from cardak.ui.games.common.book_cards import cards_in


class _Seat(NamedTuple):
    melds: str
    laid_off: str
    loose: str
    working: str
    writes: int


def scoring() -> list[Topic]:
    return [
        Topic(
            tr("After a knock"),
            tr(
                "The winner of a hand writes 0. If no defender has less deadwood than the knocker, "
                "the knocker wins, and the others write their deadwood less the knocker's. Equal "
                "deadwood is no undercut."
            ),
            rules=["tie_undercuts", "spades_double", "classic_scoring", "straight_gin"],
        ),
        Topic(
            tr("After gin"),
            tr("The others write all their deadwood, and 25 more."),
            rules=["big_gin", "gin_bonus", "big_gin_bonus"],
        ),
        Topic(
            tr("After an undercut"),
            tr(
                "A defender with less deadwood than the knocker undercuts. The defender with the "
                "least wins; of equals, the first after the knocker. The others write their "
                "deadwood less the winner's, and the knocker writes 25 more."
            ),
            rules=["tie_undercuts", "undercut_bonus", "straight_gin"],
        ),
        Topic(
            tr("The whole game"),
            tr(
                "A game is one hand, or goes on until somebody's total reaches 100 or 150. The "
                "lowest total then wins, and equal totals share a place."
            ),
            rules=["classic_scoring", "target"],
        ),
        Topic(
            tr("Classic scoring"),
            tr(
                "Under this house rule, for two players only, the winner of a hand scores what the "
                "loser would write, and the first to the target wins. The final sheet adds 100 for "
                "the game, or 200 if the loser won no hand, and 25 for each hand won."
            ),
            rules=["game_bonus", "box_bonus"],
        ),
    ]


def worked() -> list[WorkedScore]:
    melds, loose = "7♥ 8♥ 9♥ | Q♣ Q♦ Q♠", "A♣ 2♦ 2♠ 3♣"
    return [
        _worked(
            tr("The knock wins"),
            tr(
                "The first card was the nine of diamonds, and you knock. Cavit lays off two hearts "
                "on your run."
            ),
            "9♦",
            [
                _Seat(melds, "", loose, "", 0),
                _Seat("4♣ 4♦ 4♠", "6♥ 5♥", "A♠ 3♦ 7♠ 9♣ K♦", "30 − 8", 22),
            ],
        ),
        _worked(
            tr("Undercut!"),
            tr("The same knock, but after his lay-offs Cavit has less than you."),
            "9♦",
            [
                _Seat(melds, "", loose, "8 − 6 + 25", 27),
                _Seat("4♣ 4♦ 4♠ | 9♠ 10♠ J♠", "10♥ Q♥", "A♠ 5♦", "", 0),
            ],
        ),
        _worked(
            tr("Gin!"),
            tr(
                "The first card was the four of spades, and you go gin. Cavit's hearts would fit "
                "your run, but they stay in his hand."
            ),
            "4♠",
            [
                _Seat("A♣ 2♣ 3♣ 4♣ / 7♥ 8♥ 9♥ / Q♣ Q♦ Q♠", "", "", "", 0),
                _Seat("5♣ 5♦ 5♠ / 9♠ 10♠ J♠", "", "A♠ 2♦ 6♥ 10♥", "19 + 25", 44),
            ],
        ),
        _worked(
            tr("Three players, and a tie"),
            tr(
                "The first card was the nine of diamonds. Cavit only equals your deadwood, so your "
                "knock wins. Fehmi cannot lay his five on Cavit's six."
            ),
            "9♦",
            [
                _Seat("7♥ 8♥ 9♥ 10♥", "", "A♣ 2♦ 2♠", "", 0),
                _Seat("K♣ K♦ K♠", "6♥", "A♦ A♠ 3♣", "5 − 5", 0),
                _Seat("4♣ 4♦ 4♠", "", "3♦ 3♠ 5♥ 9♣", "20 − 5", 15),
            ],
        ),
    ]


def prize() -> list[Block]:
    pool, totals = 1000, (20, 30, 104)
    shares = (("1000 − 100", 900), ("250 × (50 − 10) ÷ 50 ÷ 2", 100), ("", 0))
    entries = [
        ScoreLine(name, tr("total {total}", total=total), *share)
        for name, total, share in zip(_names(), totals, shares, strict=True)
    ]
    return [
        Topic(
            tr("Pool of play chips"),
            tr(
                "A game may be played for a pool of play chips, of which the winner gets at least "
                "three quarters. The last quarter is split into one share for each of the others. "
                "You lose a fiftieth of your share for each point that you end behind the winner, "
                "so 50 behind gets nothing. Amounts are rounded down, and the winner gets the "
                "rest. Players who share first place split their chips equally."
            ),
        ),
        WorkedScore(
            tr("A pool of 1000"),
            tr("Cavit ends 10 points behind you, and Fehmi 84."),
            entries,
            lambda _: prizes(pool, totals),
        ),
    ]


def _names() -> tuple[str, ...]:
    return tr("You"), tr("Cavit"), tr("Fehmi")


def _worked(title: str, text: str, upcard: str, seats: Sequence[_Seat]) -> WorkedScore:
    """Makes a worked example in which the first seat has knocked."""
    hands = [cards_in(f"{seat.melds} {seat.laid_off} {seat.loose}") for seat in seats]

    def by(rules: Rules) -> tuple[int, ...]:
        knock, first = Knocked(0, best_arrangement(hands[0])), read_card(upcard)
        if knock.shown.deadwood > rules.limit(first):
            return ()
        return showdown(rules, knock, hands, rules.factor(first)).scores(rules)

    notes = [tr("The knocker"), *[tr("A defender")] * (len(seats) - 1)]
    return WorkedScore(title, text, list(map(_entry, _names(), notes, seats)), by)


def _entry(name: str, note: str, seat: _Seat) -> ScoreLine:
    deadwood = sum(map(value, cards_in(seat.loose)))
    rows = dict.fromkeys(seat.melds.split(" / "), "")
    rows[seat.laid_off] = tr("Laid off", "in the book")
    rows[seat.loose] = tr("Deadwood {deadwood}", deadwood=deadwood)
    rows.pop("", None)
    return ScoreLine(name, note, seat.working, seat.writes, " / ".join(rows), list(rows.values()))
