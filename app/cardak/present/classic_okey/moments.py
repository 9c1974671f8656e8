"""The moments of a deal of Classic Okey. A beat's stage is the racks turned round, by seat."""

from collections.abc import Sequence

from cardak.engine.classic_okey.view import ClassicView
from cardak.present.classic_okey.display import sorted_row
from cardak.present.classic_okey.words import announcement
from cardak.present.language import signed
from cardak.present.moments import MOMENT_MS, Beat, Story, finish_moment

_LOOK_MS = 1100


def story(view: ClassicView, names: Sequence[str]) -> Story | None:
    end = view.showdown
    if end is None:
        return None
    title, lead = announcement(end, names, view.seat)
    first = Beat(title, {}, _LOOK_MS)
    if end.winner is not None:
        cheer = finish_moment(names[end.winner], own=end.winner == view.seat, okey=end.okey)
        first = first._replace(ms=MOMENT_MS, moment=cheer)
    rows = (sorted_row(hand, view.table.tile_set) for hand in end.hands)
    turned = {seat: list(filter(None, row)) for seat, row in enumerate(rows) if seat != end.winner}
    beats = [first, Beat(lead, turned, sound="tile")]
    winners = () if end.winner is None else tuple(end.rules.team_of(end.winner))
    return Story(title, beats, [signed(-score) for score in end.scores], winners)
