"""Pineapple, for those who watch."""

from collections.abc import Sequence

from cardak.engine.pineapple.boards import EMPTY
from cardak.engine.pineapple.table import PineapplePublicState
from cardak.engine.pineapple.view import PineappleView
from cardak.present.display import FanData
from cardak.present.language import tr
from cardak.present.page.public import PublicDeal, PublicSeat
from cardak.present.page.scene import Zone, fan_zone
from cardak.present.pineapple import display, questions
from cardak.present.pineapple.drops import DEALT
from cardak.present.pineapple.page import box_rows, final_boxes
from cardak.present.progress import kush_text
from cardak.session.match import Match

PIECE = "card"


def deal(public: PineapplePublicState, match: Match) -> PublicDeal:
    # From a seat beyond the last, every board is a neighbour's.
    view, seats = PineappleView(public, public.seats, EMPTY), []
    for seat, board in enumerate(public.boards):
        rows = display.neighbour_rows(view, seat, set(), dealt=True)
        boxes = Zone("boxes", "", box_rows(rows, display.captions(view, seat, board)))
        face_up = FanData([piece for piece in rows[DEALT] if piece.piece is not None])
        kush = [kush_text(public.stacks[seat])] if public.stacks else []
        seats.append(PublicSeat([boxes, fan_zone(face_up)], kush, seat in public.to_move))
    return PublicDeal([display.hand_line(view, match.deal_number, match.deals_planned)], seats)


def showdown(view: PineappleView, names: Sequence[str]) -> PublicDeal:
    end, seats = view.showdown, []
    assert end is not None
    for seat, hand in enumerate(end.hands):
        notes = [tr("Dead hand")] * hand.dead + questions.seat_notes(end, seat)
        seats.append(PublicSeat([final_boxes(hand)], notes))
    return PublicDeal([tr("Showdown")], seats)
