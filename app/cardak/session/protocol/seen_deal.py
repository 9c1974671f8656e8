"""A deal of which only one seat's view is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardak.engine.core import Round, Seating, View, ViewOps
from cardak.engine.errors import CardakError
from cardak.engine.notation import history_line
from cardak.session.match import Match
from cardak.session.practice import redealt
from cardak.session.protocol.messages import Live
from cardak.session.record import check_seating


@dataclass(frozen=True, slots=True, eq=False)
class SeenDeal:
    """Stands in for a `Deal` in a client's match, until the host sends the finished one."""

    view_ops: ViewOps
    seen: View

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.view_ops.to_move(self.seen) or (self.seen.seat,)

    @property
    def moves(self) -> tuple[tuple[int, str], ...]:
        return tuple(map(history_line, self.view_ops.write(self.seen).moves))

    @property
    def result(self) -> None:
        return None

    @property
    def showdown(self) -> None:
        return None

    def view(self, seat: int) -> View:
        if seat != self.seen.seat:
            raise CardakError(f"seat {seat} cannot be seen from here")
        return self.seen

    def play(self, seat: int, move: str) -> "SeenDeal":
        return replace(self, seen=self.view_ops.predict(self.view(seat), move).view)

    def other_luck(self, seat: int, earlier: "SeenDeal") -> Sequence[View]:
        return ()


def with_seen_deal(settled: Match, player: int, live: Live) -> Match:
    """Adds the deal that a remote host has described. Raises `CardakError`."""
    check_seating(settled, live.seating)
    if player not in live.seating or live.mover not in (None, *live.seating) or not live.sight:
        raise CardakError("the deal's players do not add up")
    game, view_ops = settled.game, settled.game.view_ops
    blank = settled.with_deal(live.seating, [game.pieces] * game.shuffles_a_deal).view(player)
    view = view_ops.read(blank, live.sight)
    if not view_ops.to_move(view):
        raise CardakError("the deal is over, but has no record")
    return with_view(settled, live.seating, view)


def public_state(settled: Match, live: Live) -> tuple[Match, Any]:
    """Reads the deal that a host has described to a watcher. Raises `CardakError`.

    Returns the match with an unshuffled deal in that one's place, and the true public state.
    """
    check_seating(settled, live.seating)
    if live.mover not in (None, *live.seating) or not live.sight:
        raise CardakError("the deal's players do not add up")
    game = settled.game
    blank = settled.with_deal(live.seating, [game.pieces] * game.shuffles_a_deal)
    public = game.view_ops.read_public(blank.round.deal.view(0), live.sight)
    if public.over:
        raise CardakError("the deal is over, but has no record")
    return blank, public


def with_view(settled: Match, seating: Seating, view: View) -> Match:
    """Adds to a match of finished deals one of which only this view is known."""
    seen = Round(seating, (), SeenDeal(settled.game.view_ops, view))
    return replace(settled, rounds=(*settled.rounds, seen))


def agrees(match: Match, player: int, live: Live) -> bool:
    """Whether the deal that has just ended is the one that this player was shown in play."""
    played = match.round
    if played.seating != live.seating:
        return False
    deal = redealt(match, len(match.rounds) - 1).round.deal
    for seat, move in played.deal.moves[: live.step]:
        deal = deal.play(seat, move)
    return match.game.view_ops.write(deal.view(played.seat_of(player))) == live.sight
