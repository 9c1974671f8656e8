"""A match as plain data: its rules, its shuffles and its moves."""

from dataclasses import fields
from typing import Any

import msgspec

from cardak.engine.core import seating_from
from cardak.engine.errors import CardakError, quoted
from cardak.engine.notation import history_line, words
from cardak.session.match import Match, Player


class DealRecord(msgspec.Struct, frozen=True):
    """`moves` are led by seats. `scores` are by player, and None while the deal is on."""

    seating: tuple[int, ...]
    shuffles: tuple[str, ...]
    moves: tuple[str, ...]
    scores: tuple[int, ...] | None = None


class Record(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, Any]
    players: tuple[Player, ...]
    seed: str
    deals: tuple[DealRecord, ...]


def record_of(match: Match) -> Record:
    """The record of a match. It names only the rules that differ from the default."""
    default = match.game.rules({})
    values = ((field.name, getattr(match.rules, field.name)) for field in fields(match.rules))
    rules = {key: value for key, value in values if value != getattr(default, key)}
    deals = tuple(
        DealRecord(
            played.seating,
            tuple(" ".join(shuffle) for shuffle in played.shuffles),
            tuple(f"{seat} {move}" for seat, move in played.deal.moves),
            played.scores(len(match.players)),
        )
        for played in match.rounds
    )
    return Record(match.game.name, rules, match.players, match.seed, deals)


def replay(record: Record) -> Match:
    """Plays a record through the rules. Raises `CardakError` at the first thing that is wrong."""
    match = Match.unstarted(record.game, record.players, record.rules, record.seed)
    if not record.deals:
        raise CardakError("the record has no deal")
    for count, deal in enumerate(record.deals, 1):
        try:
            match = _replay_deal(match, deal)
        except CardakError as error:
            raise CardakError(f"deal {count}: {error}") from error
    return match


def _replay_deal(match: Match, deal: DealRecord) -> Match:
    _check_seating(match, deal)
    if len(deal.shuffles) != match.game.shuffles_a_deal:
        raise CardakError(f"it has {len(deal.shuffles)} shuffles, not {match.game.shuffles_a_deal}")
    match = match.with_deal(deal.seating, [tuple(words(shuffle)) for shuffle in deal.shuffles])
    for count, line in enumerate(deal.moves, 1):
        try:
            seat, move = history_line(line)
            if seat >= len(deal.seating):
                raise CardakError(f"there is no seat {seat}")
            match = match.play(deal.seating[seat], move)
        except CardakError as error:
            raise CardakError(f"move {count}, {quoted(line)}: {error}") from error
    scores = match.written[-1]
    if deal.scores is not None and deal.scores != scores:
        played = "do not end it" if scores is None else f"give {list(scores)}"
        raise CardakError(f"the record says {list(deal.scores)}, but its moves {played}")
    return match


def _check_seating(match: Match, deal: DealRecord) -> None:
    players = len(match.players)
    if not match.rounds:
        allowed = [seating_from(first, players) for first in range(players)]
    elif not match.deal_over:
        raise CardakError("the deal before it is not over")
    elif seating := match.next_seating:
        allowed = [seating]
    else:
        raise CardakError("the game was over before it")
    if deal.seating not in allowed:
        raise CardakError(f"the seating {quoted(list(deal.seating))} is out of turn order")
