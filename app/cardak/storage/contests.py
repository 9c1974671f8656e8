"""A profile's tries at the deal of the day and at challenges.

They need no file of their own. A try's id follows from its deal, so there can be only one: it is a
saved game while it is on, and a past game afterwards.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from hashlib import sha256

from msgspec.json import encode

from cardak.engine.core import Round
from cardak.engine.errors import CardakError
from cardak.engine.notation import history_line
from cardak.session.contest.challenge import Challenge
from cardak.session.contest.daily import daily_match
from cardak.session.contest.entry import Contest
from cardak.session.record import record_of
from cardak.storage import pending
from cardak.storage.places import CHALLENGE, CONTEST, DAILY, daily_id
from cardak.storage.profile import ProfileFolder, SentDeal
from cardak.storage.records import SavedGame

_MOST_SENT = 30


def daily_game(game: str, day: date, name: str) -> SavedGame:
    return SavedGame(daily_match(game, day, name), daily_id(game, day), contest=Contest(day))


def challenge_game(challenge: Challenge, name: str) -> SavedGame:
    """A first try at a challenge. Its id is the same whoever has sent the deal."""
    match, contest = challenge.match(name), challenge.contest
    if contest.day:
        return SavedGame(match, daily_id(match.game.name, contest.day), contest=contest)
    record = record_of(match)
    deal = record.game, record.rules, [one.bot for one in record.players], record.deals
    return SavedGame(match, CHALLENGE + sha256(encode(deal)).hexdigest()[:24], contest=contest)


def with_sent(
    sent: Mapping[str, SentDeal], challenge: Challenge, played: Round
) -> dict[str, SentDeal]:
    """Adds the sender's own play of a challenge, unless an earlier one is there."""
    moves = tuple(f"{seat} {move}" for seat, move in played.deal.moves)
    id, own = challenge_game(challenge, "").id, SentDeal(moves, challenge.rival.hints)
    return dict([*{**sent, id: sent.get(id, own)}.items()][-_MOST_SENT:])


def as_sent(game: SavedGame, sent: Mapping[str, SentDeal]) -> SavedGame | None:
    """A challenge as the player played it before sending it. None if they did not send it."""
    if game.id not in sent:
        return None
    match, own = game.match, sent[game.id]
    try:
        for seat, move in map(history_line, own.moves):
            match = match.play(match.round.seating[seat], move)
    except (CardakError, IndexError):
        return None
    return replace(game, match=match, hints_used=own.hints) if match.deal_over else None


def tried(folder: ProfileFolder) -> set[str]:
    """The ids of all tries, finished or not, going by the names of files alone."""
    ids = {place.removeprefix(CONTEST) for place in folder.contest_places()}
    for pattern in (DAILY + "?" * 16, CHALLENGE + "?" * 24):
        ids.update(path.stem for path in pending.glob(folder.games, f"{pattern}.json"))
    return ids
