"""A client's requests and the host's news. docs/network.md describes them.

*Members* are numbered by their seats in the lobby, and *players* within one game.
"""

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

import msgspec

from cardak.engine.core import Snapshot
from cardak.session.clock import Time
from cardak.session.match import Match
from cardak.session.protocol.plan import GamePlan, Hex, Id, Index, Member, Word
from cardak.session.record import DealRecord, Record
from cardak.session.series import Count, Series
from cardak.session.tournament import Tournament

LONGEST_CHAT = 200
#: So many lines of chat are kept for a guest who returns.
CHAT_KEPT = 100
#: Watchers are numbered apart from the members. The first is the host's own window.
WATCHERS = range(1000, 1017)
ChatText = Annotated[str, msgspec.Meta(max_length=LONGEST_CHAT)]
MoveText = Annotated[str, msgspec.Meta(max_length=400)]


class Message(msgspec.Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Move(Message, frozen=True):
    """`count` is how many moves this player has made in this deal before, so none counts twice."""

    game: Id
    deal: Index
    player: Index
    count: Index
    move: MoveText


class Unconfirmed(Message, frozen=True):
    """The part of their next move that a player has laid out, which a time-out keeps.

    It gets no answer, and goes only to a host whose table `keeps_unconfirmed`.
    """

    game: Id
    deal: Index
    player: Index
    count: Index
    move: MoveText


class Ready(Message, frozen=True):
    """`gate` comes from the state, so that a late Ready is not taken for the next."""

    gate: Word
    ready: bool = True


class Pledge(Message, frozen=True):
    """The hash of this person's secret for the next shuffle."""

    hash: Hex


class Share(Message, frozen=True):
    """That secret, once everybody's pledge is fixed."""

    secret: Hex


class Say(Message, frozen=True):
    text: ChatText


Request = Move | Unconfirmed | Ready | Pledge | Share | Say


class Stage(StrEnum):
    LOBBY = "lobby"
    #: A saved game is hosted again, and stands still until its people are back.
    RECALL = "recall"
    PLAYING = "playing"


class Live(msgspec.Struct, frozen=True):
    """The deal that is on. `step` counts everybody's moves, and `made` the receiver's own."""

    seating: tuple[Index, ...]
    #: None only within a `LocalState`.
    sight: Snapshot | None
    step: Index
    made: Index
    #: The player who moved last.
    mover: Index | None


class TableState(msgspec.Struct, frozen=True):
    """One game. `members` and `clocks` are by player; `running` and `held` list players."""

    id: Id
    #: Which game of the series, or which round of the tournament.
    number: Count
    members: tuple[Index, ...]
    rules: dict[str, Any]
    series: Series | None
    #: How many deals are over.
    deals: Index
    live: Live | None
    #: While a shuffle is being made: the host's pledge, and then the others'.
    pledges: tuple[Hex, ...]
    clocks: tuple[Time | None, ...]
    running: tuple[Index, ...]
    #: The people for whom the computer is moving.
    held: tuple[Index, ...]
    #: The people whose latest move was automatic.
    timed_out: tuple[Index, ...] = ()
    #: Whether the host knows `Unconfirmed`. One that does not would end the link on it.
    keeps_unconfirmed: bool = False


class State(Message, frozen=True):
    """All that one member may know now. It is complete, so a lost one does no harm."""

    plan: GamePlan
    stage: Stage
    #: A member, or one of `WATCHERS`.
    you: Index
    #: None for an open seat.
    members: tuple[Member | None, ...]
    away: tuple[Index, ...]
    ready: tuple[Index, ...]
    #: What the receiver can say Ready to, if anything.
    gate: Word | None
    #: The members whose Ready that gate still waits for.
    awaited: tuple[Index, ...]
    #: Whether all that was planned has been played.
    closed: bool
    tournament: Tournament | None
    table: TableState | None


class Finished(Message, frozen=True):
    """A deal that is over, with the secrets behind its shuffle in the order of their pledges."""

    game: Id
    number: Annotated[int, msgspec.Meta(ge=0, le=1000)]
    deal: DealRecord
    secrets: tuple[Hex | None, ...]


class Past(Message, frozen=True):
    """A whole game whose end the receiver may have missed, for their past games."""

    game: Id
    player: Index
    record: Record


class RefusalReason(StrEnum):
    ILLEGAL = "illegal"
    REPEATED = "repeated"
    LATE = "late"
    OTHER_SEAT = "other_seat"
    CHATTER = "chatter"


class Refused(Message, frozen=True):
    why: RefusalReason


class Said(Message, frozen=True):
    member: Index
    text: ChatText


class Remark(msgspec.Struct, frozen=True):
    """A line of chat. It names its speaker, who may since have changed seats or left."""

    who: Member
    text: ChatText


class Earlier(Message, frozen=True):
    """The chat since a returning guest first sat down. The first release does not know it."""

    lines: Annotated[tuple[Remark, ...], msgspec.Meta(max_length=CHAT_KEPT)]


News = State | Finished | Past | Refused | Said | Earlier


class LocalState(NamedTuple):
    """A `State` for a seat in the host's own process. It is never written or sent."""

    state: State
    #: The finished deals, and the seat's view of the current one. Its seed is the game's id.
    match: Match | None = None
    #: The secrets behind each finished deal's shuffle, if it was a joint one.
    secrets: tuple[tuple[str | None, ...], ...] = ()
    #: Seeds the seat's hints, and tells nothing of the shuffle.
    hint_seed: int = 0
    #: A computer player who is taking long.
    thinking: int | None = None
