"""How a hand of Pineapple is scored, and some hands worked through."""

from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.cards import RANKS
from cardak.engine.pineapple.hands import Kind
from cardak.engine.pineapple.royalties import PAYING_KINDS, Royalties
from cardak.engine.pineapple.rules import Rules
from cardak.engine.pineapple.scoring import Hand, Showdown
from cardak.present.cards import rank_sign
from cardak.present.language import tr
from cardak.present.pineapple.words import box_names, holding_text, kind_names
from cardak.present.progress import kush_text
from cardak.ui.games.common.book import Grid, ScoreLine, Topic, WorkedScore
from cardak.ui.games.pineapple.book.pictures import board_in

_FLUSH = "6♠ 6♦ K♣ / 9♣ 9♦ 4♥ 4♠ 2♣ / A♥ J♥ 8♥ 5♥ 3♥"
_FULL_HOUSE = "A♠ Q♦ 3♣ / 10♣ 10♦ 10♠ 7♣ 2♦ / K♠ K♦ K♥ 8♣ 8♦"
_DEAD = "Q♠ Q♥ 5♣ / J♣ J♦ 7♦ 6♣ 2♠ / A♣ A♦ 9♠ 7♠ 3♦"
_QUEENS = "Q♠ Q♦ 5♣ / K♣ K♦ 7♥ 4♠ 2♣ / 6♣ 7♦ 8♠ 9♥ 10♣"
_WEAK = "A♠ J♦ 3♣ / 8♣ 8♦ 5♥ 4♦ 2♦ / J♣ J♥ 3♠ 3♦ A♦"


class _Seat(NamedTuple):
    board: str
    royalties: tuple[int, int, int]
    working: str
    points: int


def scoring(table: Royalties) -> list[Topic]:
    kinds, (top, middle, bottom) = kind_names(), box_names()

    def cells(*rows: Sequence[int]) -> list[list[str]]:
        return [[str(points or "–") for points in row] for row in rows]

    grids = [
        Grid(
            top,
            [rank_sign(rank) for rank in range(len(RANKS))],
            [kinds[Kind.PAIR], kinds[Kind.TRIPS]],
            cells(table.top_pair, table.top_trips),
        ),
        Grid(
            tr("Middle and bottom"),
            [middle, bottom],
            [kinds[kind] for kind in PAYING_KINDS],
            cells(*zip(table.middle, table.bottom, strict=True)),
        ),
    ]
    return [
        Topic(
            tr("Points"),
            tr(
                "Every two players compare top with top, middle with middle and bottom with "
                "bottom. The better box takes 1 point from the other, and a tie takes nothing. "
                "Winning all three takes 3 more."
            ),
        ),
        Topic(
            tr("Royalties"),
            tr(
                "Strong boxes in a live hand also earn royalties. You collect yours from each "
                "opponent, whoever won the box, and you pay theirs."
            ),
            rules=["royalties"],
            grids=grids,
        ),
    ]


def worked() -> list[WorkedScore]:
    return [
        _worked(
            tr("Box by box"),
            tr(
                "You win the top and lose the other two. Then each of you collects royalties from "
                "the other."
            ),
            [
                _Seat(_FLUSH, (1, 0, 4), "1 − 1 − 1 + 5 − 8", -4),
                _Seat(_FULL_HOUSE, (0, 2, 6), "−1 + 1 + 1 + 8 − 5", 4),
            ],
        ),
        _worked(
            tr("All three boxes won"),
            tr("Three boxes, 3 more for winning them all, and your royalties."),
            [
                _Seat(_QUEENS, (7, 0, 2), "3 + 3 + 9", 15),
                _Seat(_WEAK, (0, 0, 0), "−3 − 3 − 9", -15),
            ],
        ),
        _worked(
            tr("Three players, and a dead hand"),
            tr(
                "You and Cavit settle as in the first example. Fehmi's queens beat his own middle, "
                "so he pays each of you 6 and your royalties."
            ),
            [
                _Seat(_FLUSH, (1, 0, 4), "−4 + (6 + 5)", 7),
                _Seat(_FULL_HOUSE, (0, 2, 6), "4 + (6 + 8)", 18),
                _Seat(_DEAD, (0, 0, 0), "−(6 + 5) − (6 + 8)", -25),
            ],
        ),
    ]


def short_stack() -> WorkedScore:
    stacks, after = (10, 100), (("10 + 10", 20), ("100 − 10", 90))
    entries = [
        ScoreLine(name, kush_text(stack), *end)
        for name, stack, end in zip(_names(), stacks, after, strict=False)
    ]

    def by(rules: Rules) -> tuple[int, ...]:
        hands = [Hand.of(board_in(board), rules) for board in (_QUEENS, _WEAK)]
        end = Showdown.of(hands, stacks)
        return (*(end.stacks or ()), end.points[0])

    text = tr(
        "You win 15 points at 1 kush a point. But you hold only 10 kush, so 10 is all that you can "
        "win or lose."
    )
    return WorkedScore(tr("A short stack"), text, entries, by, also=[15])


def _names() -> tuple[str, ...]:
    return tr("You"), tr("Cavit"), tr("Fehmi")


def _worked(title: str, text: str, seats: Sequence[_Seat]) -> WorkedScore:
    def by(rules: Rules) -> tuple[int, ...]:
        hands = [Hand.of(board_in(seat.board), rules) for seat in seats]
        return (*Showdown.of(hands).points, *(paid for hand in hands for paid in hand.royalties))

    entries = list(map(_entry, _names(), seats))
    return WorkedScore(
        title, text, entries, by, [paid for seat in seats for paid in seat.royalties]
    )


def _entry(name: str, seat: _Seat) -> ScoreLine:
    board = board_in(seat.board)
    labels = [
        holding_text(box) + ("\n" + tr("royalty {points}", points=royalty) if royalty else "")
        for box, royalty in zip(board, seat.royalties, strict=True)
    ]
    note = (
        tr("Dead hand") if board.dead else tr("{points} in royalties", points=sum(seat.royalties))
    )
    return ScoreLine(name, note, seat.working, seat.points, seat.board, labels)
