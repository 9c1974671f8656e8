"""Classic Okey, for those who watch."""

from collections.abc import Sequence

from cardak.engine.classic_okey.table import ClassicPublicState
from cardak.engine.classic_okey.view import ClassicView
from cardak.present.classic_okey.display import final_racks
from cardak.present.classic_okey.words import announcement
from cardak.present.language import tr
from cardak.present.page.public import PublicDeal, PublicSeat, backs
from cardak.present.page.public_tiles import discards, middle
from cardak.present.page.scene import strip_zone
from cardak.present.progress import deal_text
from cardak.present.tile_display import okey_text
from cardak.session.match import Match

PIECE = "tile"


def deal(public: ClassicPublicState, match: Match) -> PublicDeal:
    seats = [
        PublicSeat([discards(own.pile), backs(own.tiles)], on_turn=public.turn == seat)
        for seat, own in enumerate(public.seats)
    ]
    facts = [deal_text(match.deal_number, match.deals_planned), okey_text(public.tile_set)]
    facts += [tr("Losses are doubled")] * (public.factor > 1)
    return PublicDeal(facts, seats, middle(public.stock, public.tile_set))


def showdown(view: ClassicView, names: Sequence[str]) -> PublicDeal:
    assert view.showdown is not None
    racks = dict(final_racks(view))
    seats = [PublicSeat([strip_zone(racks[seat])]) for seat in sorted(racks)]
    return PublicDeal(announcement(view.showdown, names, None), seats)
