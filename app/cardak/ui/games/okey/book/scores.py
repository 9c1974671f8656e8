"""How a deal of 101 Okey is scored, and some deals worked through."""

from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.okey.rules import Rules
from cardak.engine.okey.scoring import FinalHand, Finish, Opening, Showdown
from cardak.present.language import tr
from cardak.ui.games.common.book import Sample, ScoreLine, Topic, WorkedScore
from cardak.ui.games.common.book_tiles import TILES
from cardak.ui.games.okey.book.pictures import Claim

_RUNS, _PAIRS = Opening.RUNS, Opening.PAIRS


class _Seat(NamedTuple):
    opened: Opening | None
    #: The tiles that are left, or the one that the finisher discarded last.
    tiles: str
    working: str
    writes: int
    bad_discards: int = 0


def scoring() -> list[Topic]:
    return [
        Topic(
            tr("The end of a deal"),
            tr(
                "You finish by discarding your last tile. Often nobody does: the deal then ends, "
                "with no winner, on the discard after the last tile of the stock is drawn."
            ),
            rules=["empty_stock_voids"],
        ),
        Topic(
            tr("What you write"),
            tr("When the deal ends, each player writes one of these:"),
            [
                Sample(Claim.COSTS, "R3 B7 K12", tr("After runs and groups: {figure}."), figure=22),
                Sample(
                    Claim.COSTS_AFTER_PAIRS, "R3 B7 K12", tr("After pairs: {figure}."), figure=44
                ),
                Sample(Claim.COSTS, "R3 B7 B10", tr("With an okey: {figure}."), figure=111),
            ],
            points=[
                tr("The finisher writes −101."),
                tr(
                    "After opening with runs and groups: the numbers left on your rack, where an "
                    "okey counts 101."
                ),
                tr("After opening with pairs: twice that."),
                tr("Without opening: 202, whatever you hold."),
            ],
            rules=["partners", "show_indicator", "feeding_penalty", "flat_okey"],
        ),
        Topic(
            tr("Doubles"),
            tr(
                "Each of these endings doubles what everybody writes, and together they multiply. "
                "Penalties for discards are added afterwards, and are never doubled."
            ),
            points=[
                tr("The finisher's last discard is an okey."),
                tr("The finisher opened with pairs."),
                tr(
                    "The finish is from the hand: opening and finishing in one turn, while nobody "
                    "else has opened."
                ),
            ],
            rules=["any_one_turn_finish", "flat_okey", "closed_cap"],
        ),
        Topic(
            tr("A void deal"),
            tr(
                "If all four open with pairs, the deal is void at once. Nothing is written, and "
                "the same player starts a new one. A fourth void deal in a row counts, as zeros."
            ),
            rules=["empty_stock_voids"],
        ),
        Topic(
            tr("The whole game"),
            tr(
                "A game is one deal, 5 (Short) or 11 (Classic). The lowest total wins, and equal "
                "totals share a place."
            ),
            rules=["deals", "partners"],
        ),
    ]


def worked() -> list[WorkedScore]:
    return [
        _worked(
            tr("A plain finish"),
            tr("You discard your last tile, a black 2. Cavit is caught with an okey."),
            [
                _Seat(_RUNS, "K2", "", -101),
                _Seat(_RUNS, "R3 B7 B10", "3 + 7 + 101", 111),
                _Seat(None, "", "", 202),
                _Seat(_PAIRS, "Y4 K9", "(4 + 9) × 2", 26),
            ],
            finished=True,
        ),
        _worked(
            tr("Finishing with the okey"),
            tr(
                "You open and finish in one turn, and your last tile is an okey. Others have "
                "opened, so this is not from the hand, and all is doubled just once. Fehmi's "
                "penalty is not doubled."
            ),
            [
                _Seat(_RUNS, "B10", "−101 × 2", -202),
                _Seat(_RUNS, "R3 B7 B10", "111 × 2", 222),
                _Seat(None, "", "202 × 2 + 101", 505, bad_discards=1),
                _Seat(_PAIRS, "Y4 K9", "26 × 2", 52),
            ],
            finished=True,
            in_one_turn=True,
        ),
        _worked(
            tr("From the hand, with the okey"),
            tr(
                "Nobody has opened when you lay all your tiles at once and discard an okey. That "
                "is two doubles."
            ),
            [
                _Seat(_RUNS, "B10", "−101 × 2 × 2", -404),
                *[_Seat(None, "", "202 × 2 × 2", 808)] * 3,
            ],
            finished=True,
            in_one_turn=True,
        ),
        _worked(
            tr("The stock has run out"),
            tr(
                "Nobody finishes, so nothing is doubled but the pairs. Cavit's false joker counts "
                "as the blue 10."
            ),
            [
                _Seat(_RUNS, "Y2 K5", "2 + 5", 7),
                _Seat(_RUNS, "R1 F K13", "1 + 10 + 13", 24),
                _Seat(None, "", "", 202),
                _Seat(_PAIRS, "B6 R11", "(6 + 11) × 2", 34),
            ],
        ),
    ]


def _worked(
    title: str,
    text: str,
    seats: Sequence[_Seat],
    *,
    finished: bool = False,
    in_one_turn: bool = False,
) -> WorkedScore:
    """Makes a worked example. With `finished`, the first seat has finished."""
    names = tr("You"), tr("Cavit"), tr("Fehmi"), tr("Bedia Hanım")
    states = {
        _RUNS: tr("Opened with runs and groups."),
        _PAIRS: tr("Opened with pairs."),
        None: tr("Did not open."),
    }
    entries, racks = [], []
    for number, (name, seat) in enumerate(zip(names, seats, strict=True)):
        out = finished and number == 0
        note = tr("Finished with this tile.") if out else states[seat.opened]
        if seat.bad_discards:
            note += " " + tr("One penalised discard.")
        entries.append(ScoreLine(name, note, seat.working, seat.writes, seat.tiles or "? ? ?"))
        racks.append(
            FinalHand(seat.opened, () if out else TILES.read_hand(seat.tiles), seat.bad_discards)
        )
    finish = Finish(0, TILES.read(seats[0].tiles), in_one_turn) if finished else None

    def by(rules: Rules) -> tuple[int, ...]:
        return Showdown(tuple(racks), finish, rules).scores

    return WorkedScore(title, text, entries, by)
