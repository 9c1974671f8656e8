"""Gin, for those who watch."""

from collections.abc import Sequence

from cardak.engine.gin.table import GinPublicState
from cardak.engine.gin.view import GinView
from cardak.present.cards import hidden_card, shown_card
from cardak.present.gin import display, words
from cardak.present.language import tr
from cardak.present.page.public import PublicDeal, PublicSeat, backs, top_of
from cardak.present.page.scene import strip_zone
from cardak.present.progress import deal_text
from cardak.session.match import Match

PIECE = "card"


def deal(public: GinPublicState, match: Match) -> PublicDeal:
    seats = [
        PublicSeat([backs(own.cards)], [words.last_turn_text(public, seat)], public.turn == seat)
        for seat, own in enumerate(public.seats)
    ]
    piles = [
        top_of([hidden_card(0)] * public.stock, tr("Stock"), str(public.stock)),
        top_of([*map(shown_card, public.pile)], tr("Discard pile")),
    ]
    title = deal_text(match.deal_number, match.deals_planned)
    return PublicDeal(display.limit_lines(public, title), seats, piles)


def showdown(view: GinView, names: Sequence[str]) -> PublicDeal:
    end, seats = view.showdown, []
    assert end is not None
    for hand in end.hands:
        groups = (*hand.melds, hand.loose, [one.card for one in hand.lay_offs])
        seats.append(PublicSeat([strip_zone([card for one in groups for card in (*one, None)])]))
    return PublicDeal(words.announcement(end, list(names), None), seats)
