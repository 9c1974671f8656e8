"""The moments of a deal of 101 Okey. A beat's stage is the racks turned round, by seat."""

from collections.abc import Sequence

from cardak.engine.core import pooled
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.scoring import Doubling, Opening, Showdown
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.present.language import signed, tr, tr_n
from cardak.present.moments import (
    MOMENT_MS,
    Beat,
    Moment,
    Occasion,
    Story,
    finish_moment,
    finish_title,
)
from cardak.present.okey.words import doubling_text

_LOOK_MS, _RACK_MS = 1100, 950


def moment(before: OkeyView, after: OkeyView, /) -> Moment | None:
    own = after.table.seats[after.seat]
    if own.opened is None or before.table.seats[after.seat].opened:
        return None
    if own.opened is Opening.PAIRS:
        detail = tr_n("With %n pair", "With %n pairs", own.opened_with)
    else:
        detail = tr_n("With %n point", "With %n points", own.opened_with)
    return Moment(Occasion.OPENING, tr("You open!"), detail)


def story(view: OkeyView, names: Sequence[str]) -> Story | None:
    end, me = view.showdown, view.seat
    if end is None:
        return None
    title, lead = announcement(end, names, me)
    turned: dict[int, list[Tile]] = {}
    beats = [Beat(title, turned, _LOOK_MS)]
    if finish := end.finish:
        okey, from_hand = Doubling.OKEY in end.doublings, Doubling.FROM_HAND in end.doublings
        own = finish.seat == me
        cheer = finish_moment(names[finish.seat], own=own, okey=okey, from_hand=from_hand)
        beats = [Beat(title, turned, MOMENT_MS, moment=cheer)]
    for seat in ((me + step) % SEATS for step in range(1, SEATS)):
        turned = {**turned, seat: sorted(end.racks[seat].hand, key=tile_penalty)}
        if end.racks[seat].hand and not end.void:
            text = tr("{name} writes {points}.", name=names[seat], points=signed(end.scores[seat]))
            beats.append(Beat(text, turned, _RACK_MS, "tile"))
    sums = pooled(end.scores, end.rules.teams)
    winners = [seat for seat in range(SEATS) if sums[seat] == min(sums) < max(sums)]
    beats.append(Beat(lead or title, turned))
    return Story(title, beats, list(map(signed, end.scores)), winners)


def announcement(end: Showdown, names: Sequence[str], me: int | None) -> tuple[str, str]:
    """Returns the title of a showdown and the sentence under it. `names` are by seat."""
    if end.void and end.stock_out:
        return tr("A void deal"), tr("The stock has run out, so nothing is written.")
    if end.void:
        return tr("A void deal"), tr("All four opened with pairs, so nothing is written.")
    if end.finish is None:
        title = tr("The stock has run out")
        lead = [tr("Nobody finished. Everyone writes what is left.")]
    else:
        title = finish_title(names[end.finish.seat], own=end.finish.seat == me)
        lead = list(map(doubling_text, end.doublings))
    if end.rules.partners and me is not None:
        sums = [signed(total) for total in pooled(end.scores, end.rules.teams)]
        text = tr("Your team writes {ours}, the other {theirs}.")
        lead.append(text.format(ours=sums[me], theirs=sums[me - 1]))
    return title, " ".join(lead)
