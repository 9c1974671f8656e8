"""A showdown of Gin: the knocker's hand, the defenders', each lay-off, and then who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.gin.defence import LayOff
from cardak.engine.gin.scoring import Ending, Showdown
from cardak.engine.gin.view import GinView
from cardak.present.cards import card_name
from cardak.present.gin.words import announcement, points_name, winner_text
from cardak.present.language import signed, tr
from cardak.present.moments import MOMENT_MS, Beat, Moment, Occasion, Story

_LOOK_MS, _LAY_OFF_MS = 1300, 950


class Stage(NamedTuple):
    """Whether the defenders' hands are turned up, what is laid off, and whether it is scored."""

    turned: bool = False
    laid: tuple[LayOff, ...] = ()
    written: bool = False


def story(view: GinView, names: Sequence[str]) -> Story | None:
    end, me = view.showdown, view.seat
    if end is None:
        return None
    title, lead = announcement(end, list(names), me)
    scores = list(map(signed, end.scores(view.table.rules)))
    unit = points_name(view.table.rules)
    if end.knocker is None or end.winner is None:
        beats = [Beat(title, Stage(), _LOOK_MS), Beat(lead, Stage(turned=True, written=True))]
        return Story(title, beats, scores, (), unit)
    who, own = winner_text(names[end.winner], own=end.winner == me), end.winner == me
    if end.ending is Ending.GIN:
        beats = [Beat(title, Stage(), MOMENT_MS, moment=Moment(Occasion.GIN, title, who, own))]
    else:
        beats = list(_knock(end, end.knocker, names, me))
    last = Beat(lead, Stage(True, beats[-1].stage.laid, written=True), sound="card")
    if end.ending is Ending.UNDERCUT:
        last = last._replace(moment=Moment(Occasion.UNDERCUT, title, who, own))
    elif end.ending is Ending.KNOCK and own:
        last = last._replace(sound=Occasion.FINISH)
    return Story(title, [*beats, last], scores, (end.winner,), unit)


def _knock(end: Showdown, knocker: int, names: Sequence[str], me: int) -> list[Beat]:
    own, other = (
        tr("You knock with deadwood {deadwood}."),
        tr("{name} knocks with deadwood {deadwood}."),
    )
    text = (own if knocker == me else other).format(
        name=names[knocker], deadwood=end.deadwood(knocker)
    )
    stage = Stage(turned=True)
    beats = [Beat(text, Stage(), _LOOK_MS), Beat(text, stage, _LOOK_MS, "card")]
    for seat in ((knocker + step) % len(names) for step in range(1, len(names))):
        text = tr("You lay off the {card}.") if seat == me else tr("{name} lays off the {card}.")
        for lay_off in end.hands[seat].lay_offs:
            stage = stage._replace(laid=(*stage.laid, lay_off))
            said = text.format(name=names[seat], card=card_name(lay_off.card))
            beats.append(Beat(said, stage, _LAY_OFF_MS, "card"))
    return beats
