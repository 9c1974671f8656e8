"""What a watcher is shown, in the window and on a page: only what is public."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardak.present.display import points_left_text, total_text
from cardak.present.friends import person_at
from cardak.present.games import labels, presenter
from cardak.present.language import signed, tr
from cardak.present.page.scene import Line, Zone
from cardak.present.people import Person, place_name
from cardak.present.public_games import PUBLIC_GAMES
from cardak.session.client.watching_client import WatchingClient
from cardak.session.clock import Time
from cardak.session.finished_deals import deals_seen_by
from cardak.session.match import Match
from cardak.session.protocol.messages import State


class Watched(NamedTuple):
    """A deal or its showdown. `players` are those who sit in it, always in the same order."""

    #: "tile" or "card".
    piece: str
    facts: str
    players: Sequence[Line]
    piles: Sequence[Zone]
    status: str


def watched(client: WatchingClient) -> Watched:
    """The client must have a deal."""
    state, table, match = client.state, client.table, client.outline
    assert state is not None
    assert table is not None
    assert match is not None
    name = state.plan.game
    game = PUBLIC_GAMES[name]()
    people = [person_at(state.members, member) for member in table.members]
    if table.live:
        seating, end = table.live.seating, None
        shown = game.deal(client.public, match)
    else:
        seating, end = match.round.seating, deals_seen_by(match, 0)[-1]
        shown = game.showdown(end.view, [people[player].name for player in seating])
    lines, over = [], end is not None and match.over
    for player, seat in sorted(zip(seating, shown.seats, strict=True), key=lambda one: one[0]):
        facts, score, total = list(seat.facts), "", _total(match, player)
        if table.members[player] in state.away:
            facts.insert(0, tr("Not connected"))
        if end:
            score = signed(labels(name).entry(end.scores[player]))
            facts = facts or [presenter(name).words.explain(end, player)]
        if over:
            total = f"{place_name(match.places[player])} · {total}"
        lit = match.places[player] == 1 if over else seat.on_turn
        person, text = people[player], " · ".join(filter(None, facts))
        lines.append(Line(person.name, text, person.portrait, seat.zones, score, total, lit))
    status = _status(state, [line.title for line in lines if line.lit], over=over)
    return Watched(game.PIECE, " · ".join(filter(None, shown.facts)), lines, shown.piles, status)


def running_clock(state: State, since: float, first: int = 0) -> tuple[int, Person, Time] | None:
    """A player whose clock runs, `first` if theirs does, so many seconds after this state."""
    table = state.table
    if not (table and table.running):
        return None
    player = first if first in table.running else table.running[0]
    if (time := table.clocks[player]) is None:
        return None
    person = person_at(state.members, table.members[player])
    return player, person, replace(time, used=time.used + since)


def _total(match: Match, player: int) -> str:
    total = match.totals[player]
    return points_left_text(total) if labels(match.game.name).counts_down else total_text(total)


def _status(state: State, lit: Sequence[str], *, over: bool) -> str:
    if (tournament := state.tournament) and tournament.over:
        lit = [person_at(state.members, tournament.places.index(1)).name]
    if tournament.over if tournament else over:
        return tr("First place: {names}", names=", ".join(lit))
    if lit and not over:
        return tr("To move: {names}", names=", ".join(lit))
    names = ", ".join(person_at(state.members, member).name for member in state.awaited[:3])
    return tr("Waiting for: {names}", names=names) if names else ""
