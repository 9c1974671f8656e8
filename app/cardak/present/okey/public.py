"""101 Okey, for those who watch."""

from collections.abc import Sequence

from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.table import OkeyPublicState
from cardak.engine.okey.view import OkeyView
from cardak.present.language import tr_n
from cardak.present.okey.display import meld_rows
from cardak.present.okey.moments import announcement
from cardak.present.page.public import PublicDeal, PublicSeat, backs
from cardak.present.page.public_tiles import discards, middle
from cardak.present.page.scene import Row, Zone, strip_zone
from cardak.present.progress import deal_text
from cardak.present.tile_display import okey_text
from cardak.session.match import Match

PIECE = "tile"


def deal(public: OkeyPublicState, match: Match) -> PublicDeal:
    melds, seats = list(zip(public.owners, meld_rows(public, ()), strict=True)), []
    for seat, own in enumerate(public.seats):
        laid = [Row(meld) for owner, meld in melds if owner == seat]
        zones = [discards(own.pile), Zone("melds", "", laid) if laid else backs(own.tiles)]
        count = tr_n("%n tile", "%n tiles", own.tiles)
        seats.append(PublicSeat(zones, [count], public.turn.seat == seat))
    facts = [deal_text(match.deal_number, match.deals_planned), okey_text(public.tile_set)]
    return PublicDeal(facts, seats, middle(public.stock, public.tile_set))


def showdown(view: OkeyView, names: Sequence[str]) -> PublicDeal:
    end = view.showdown
    assert end is not None
    seats = [PublicSeat([strip_zone(sorted(rack.hand, key=tile_penalty))]) for rack in end.racks]
    return PublicDeal(announcement(end, names, None), seats)
