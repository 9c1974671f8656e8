"""A finished deal as a challenge: all that another computer needs to deal it again."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from itertools import pairwise
from math import factorial
from typing import Any

import msgspec

from cardak.bots.levels import read_bot
from cardak.engine.core import Round, Shuffle
from cardak.engine.errors import CardakError
from cardak.engine.notation import history_line
from cardak.session.campaign import neighbours
from cardak.session.contest.daily import daily_match
from cardak.session.contest.entry import Contest, Rival
from cardak.session.match import Match, Player, skipping
from cardak.session.names import tidied
from cardak.session.practice import STAND_IN
from cardak.session.record import changed_rules

_SECRET_BYTES = 32


class ChallengeDeal(msgspec.Struct, frozen=True, array_like=True):
    #: The number of each shuffle among all permutations. Empty if they follow from the seed.
    shuffles: tuple[bytes, ...]
    #: For a deal that only leads up to the challenge: its moves, and who left after it.
    moves: tuple[str, ...] = ()
    left: tuple[int, ...] = ()


class Setting(msgspec.Struct, frozen=True, array_like=True):
    """The table and the deals. The last deal is the one to play."""

    rules: dict[str, Any]
    #: By seat, each one's bot, and a name unless that says it. The challenger's seat is None.
    seats: tuple[tuple[str, str] | None, ...]
    #: The match's seed, as bytes if it is a random one, and the deals of it that came before.
    secret: bytes
    named_seed: str
    skipped: int
    deals: tuple[ChallengeDeal, ...]


class Challenge(msgspec.Struct, frozen=True, array_like=True):
    game: str
    #: The ordinal of a day, for its deal of the day.
    setting: int | Setting
    rival: Rival

    @property
    def contest(self) -> Contest:
        if isinstance(self.setting, int):
            return Contest(_day(self.setting), rival=self.rival)
        return Contest(deal=len(self.setting.deals) - 1, rival=self.rival)

    def match(self, name: str) -> Match:
        """The deal before its first move, with `name` in the seat. Raises `CardakError`."""
        if isinstance(self.setting, int):
            return daily_match(self.game, _day(self.setting), name)
        return _dealt(self.game, self.setting, name)


def challenge_of(match: Match, deal: int, me: int, rival: Rival) -> Challenge:
    """The challenge to play a finished round from the seat of `me`. Raises `CardakError`.

    It holds as few of the earlier rounds as make the deal come out the same.
    """
    played = match.rounds[deal]
    for first in reversed(range(deal + 1)):
        challenge = Challenge(match.game.name, _setting(match, first, deal, me), rival)
        try:
            again = challenge.match("").round.deal
            for seat, move in played.deal.moves:
                again = again.play(seat, move)
        except CardakError:
            continue
        if again.result and played.deal.result and again.result.scores == played.deal.result.scores:
            return challenge
    raise CardakError("this deal cannot be dealt apart from its game")


def _setting(match: Match, first: int, last: int, me: int) -> Setting:
    rounds, seating = match.rounds[first : last + 1], match.rounds[first].seating
    changed = changed_rules(match).items()
    rules = {key: value for key, value in changed if key not in match.game.match_options}
    seats = tuple(None if one == me else _seat(match.players[one]) for one in seating)
    seeded = all(one.shuffles == match.shuffles_of(n) for n, one in enumerate(rounds, first))
    deals = [
        ChallengeDeal(
            () if seeded else _numbered(match, one),
            tuple(f"{seat} {move}" for seat, move in one.deal.moves),
            tuple(seating.index(player) for player in one.seating if player not in after.seating),
        )
        for one, after in pairwise(rounds)
    ]
    deals.append(ChallengeDeal(() if seeded else _numbered(match, rounds[-1])))
    seed, skipped = match.origin if seeded else ("", -first)
    is_secret = len(seed) == 2 * _SECRET_BYTES and not seed.strip("0123456789abcdef")
    secret, named = (bytes.fromhex(seed), "") if is_secret else (b"", seed)
    return Setting(msgspec.to_builtins(rules), seats, secret, named, skipped + first, tuple(deals))


def _dealt(game: str, setting: Setting, name: str) -> Match:
    if setting.seats.count(None) != 1 or not setting.deals or setting.skipped < 0:
        raise CardakError("it has no deal, or no seat to play")
    players = [_player(*seat) if seat else Player(name) for seat in setting.seats]
    given = b"".join(setting.deals[-1].shuffles)
    seed = setting.secret.hex() or setting.named_seed or sha256(given).hexdigest()
    options = {**setting.rules, "deals": 1}
    match = Match.unstarted(game, players, options, skipping(seed, setting.skipped))
    for deal in setting.deals:
        if match.rounds and not match.deal_over:
            raise CardakError("an earlier deal is not over")
        seating = match.next_seating if match.rounds else tuple(range(len(players)))
        if seating is None or len(deal.shuffles) not in (0, match.game.shuffles_a_deal):
            raise CardakError("its deals do not follow each other")
        shuffles = [_permutation(match.game.pieces, number) for number in deal.shuffles]
        match = match.with_deal(seating, shuffles or None)
        for seat, move in map(history_line, deal.moves):
            if seat >= len(seating):
                raise CardakError(f"there is no seat {seat}")
            match = match.play(seating[seat], move)
        match = match.without(deal.left) if deal.left else match
    if match.round.deal.moves or setting.seats.index(None) not in match.round.seating:
        raise CardakError("its deal is not there to be played")
    return match


def _seat(player: Player) -> tuple[str, str]:
    bot = read_bot(player.bot or STAND_IN)
    return str(bot), "" if bot.neighbour else tidied(player.name)


def _player(bot: str, name: str) -> Player:
    key = read_bot(bot).neighbour
    return Player(neighbours()[key].name if key else tidied(name), bot)


def _day(ordinal: int) -> date:
    if not date(2000, 1, 1).toordinal() <= ordinal < date(9999, 1, 1).toordinal():
        raise CardakError("there is no such day")
    return date.fromordinal(ordinal)


def _numbered(match: Match, played: Round) -> tuple[bytes, ...]:
    """Each shuffle's Lehmer code."""
    found = []
    for shuffle in played.shuffles:
        left, number = list(match.game.pieces), 0
        for piece in shuffle:
            number = number * len(left) + left.index(piece)
            left.remove(piece)
        found.append(number.to_bytes(-(-number.bit_length() // 8)))
    return tuple(found)


def _permutation(pieces: Sequence[str], code: bytes) -> Shuffle:
    left, number, order = list(pieces), int.from_bytes(code) % factorial(len(pieces)), []
    while left:
        place, number = divmod(number, factorial(len(left) - 1))
        order.append(left.pop(place))
    return tuple(order)
