"""A match as plain data: its rules, its shuffles and its moves."""

from dataclasses import fields
from typing import Any

import msgspec

from cardak.engine.core import Round, Seating, seating_from
from cardak.engine.errors import CardakError, quoted
from cardak.engine.notation import history_line, words
from cardak.session.match import Match, Player


class DealRecord(msgspec.Struct, frozen=True):
    """`moves` are led by seats. `scores` are by player, and None while the deal is on."""

    seating: tuple[int, ...]
    shuffles: tuple[str, ...]
    moves: tuple[str, ...]
    scores: tuple[int, ...] | None = None
    #: The players who left the table after it.
    left: tuple[int, ...] | msgspec.UnsetType = msgspec.UNSET
    #: The places in `moves`, from 0, of those that were made for a person who was out of time.
    automatic: tuple[int, ...] | msgspec.UnsetType = msgspec.UNSET


class Record(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, Any]
    players: tuple[Player, ...]
    seed: str
    deals: tuple[DealRecord, ...]


def record_of(match: Match) -> Record:
    """The record of a match."""
    deals = tuple(deal_record(played, len(match.players)) for played in match.rounds)
    return Record(match.game.name, changed_rules(match), match.players, match.seed, deals)


def changed_rules(match: Match) -> dict[str, Any]:
    """The rules that differ from the default."""
    default = match.game.rules({})
    values = ((field.name, getattr(match.rules, field.name)) for field in fields(match.rules))
    return {key: value for key, value in values if value != getattr(default, key)}


def deal_record(played: Round, players: int) -> DealRecord:
    return DealRecord(
        played.seating,
        tuple(" ".join(shuffle) for shuffle in played.shuffles),
        tuple(f"{seat} {move}" for seat, move in played.deal.moves),
        played.scores(players),
        played.left or msgspec.UNSET,
        played.automatic or msgspec.UNSET,
    )


def replay(record: Record) -> Match:
    """Plays a record through the rules. Raises `CardakError` at the first thing that is wrong."""
    match = Match.unstarted(record.game, record.players, record.rules, record.seed)
    if not record.deals:
        raise CardakError("the record has no deal")
    for count, deal in enumerate(record.deals, 1):
        try:
            match = replay_deal(match, deal)
        except CardakError as error:
            raise CardakError(f"deal {count}: {error}") from error
    return match


def replay_deal(match: Match, deal: DealRecord) -> Match:
    check_seating(match, deal.seating)
    if len(deal.shuffles) != match.game.shuffles_a_deal:
        raise CardakError(f"it has {len(deal.shuffles)} shuffles, not {match.game.shuffles_a_deal}")
    match = match.with_deal(deal.seating, [tuple(words(shuffle)) for shuffle in deal.shuffles])
    automatic = set(deal.automatic or ())
    if strays := automatic.difference(range(len(deal.moves))):
        raise CardakError(
            f"automatic names place {min(strays)}, but it has {len(deal.moves)} moves"
        )
    for count, line in enumerate(deal.moves, 1):
        try:
            seat, move = history_line(line)
            if seat >= len(deal.seating):
                raise CardakError(f"there is no seat {seat}")
            match = match.play(deal.seating[seat], move, automatic=count - 1 in automatic)
        except CardakError as error:
            raise CardakError(f"move {count}, {quoted(line)}: {error}") from error
    scores = match.written[-1]
    if deal.scores is not None and deal.scores != scores:
        played = "do not end it" if scores is None else f"give {list(scores)}"
        raise CardakError(f"the record says {list(deal.scores)}, but its moves {played}")
    return match.without(deal.left) if deal.left else match


def check_seating(match: Match, seating: Seating) -> None:
    """Raises unless the next deal can have this seating."""
    players = len(match.players)
    if not match.rounds:
        allowed = [seating_from(first, players) for first in range(players)]
    elif not match.deal_over:
        raise CardakError("the deal before it is not over")
    elif following := match.next_seating:
        allowed = [following]
    else:
        raise CardakError("the game was over before it")
    if seating not in allowed:
        raise CardakError(f"the seating {quoted(list(seating))} is out of turn order")
