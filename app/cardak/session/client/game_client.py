"""One seat's client: what the host has told it, and its moves that are not yet confirmed."""

import dataclasses
from collections import deque
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from cardak.engine.errors import CardakError
from cardak.engine.games import find_game
from cardak.session.match import Match, seed_text
from cardak.session.protocol.fairness import Secrets, Verdict, pledge_of, verdict_on
from cardak.session.protocol.messages import (
    CHAT_KEPT,
    Earlier,
    Finished,
    Live,
    LocalState,
    Move,
    News,
    Past,
    Pledge,
    Ready,
    RefusalReason,
    Refused,
    Remark,
    Request,
    Said,
    Say,
    Share,
    Stage,
    State,
    TableState,
    Unconfirmed,
)
from cardak.session.protocol.plan import Hex, Index, Member
from cardak.session.protocol.seen_deal import agrees, with_seen_deal
from cardak.session.record import replay, replay_deal


class NotYetError(CardakError):
    """A move that must wait for the host's answer to the one before."""


class Notes(msgspec.Struct, frozen=True):
    """A seat's private data that is saved: its arrangement, its hints and its last pledge."""

    #: The game's id and the deal's number, to which `table` and `hints_used` belong.
    game: str = ""
    deal: Index = 0
    table: dict[str, Any] = {}
    hints_used: Index = 0
    #: The shuffle to which this person last gave a secret, and the pledges that it then had.
    shuffle: str = ""
    pledges: tuple[Hex, ...] = ()
    #: For each hint, the deal's number and how many moves this person had made in it.
    hinted: tuple[tuple[Index, Index], ...] | msgspec.UnsetType = msgspec.UNSET

    def hinted_in(self, game: str) -> tuple[tuple[int, int], ...]:
        return (self.hinted or ()) if self.game == game else ()


class ChangeKind(Enum):
    #: Nothing that lies on the table has changed.
    NONE = auto()
    NEW_GAME = auto()
    DEALT = auto()
    MOVED = auto()
    #: The view is another, and not by one move that is yet to be shown.
    REVISED = auto()


@dataclasses.dataclass(frozen=True, slots=True)
class Change:
    kind: ChangeKind = ChangeKind.NONE
    mover: int = 0
    refused: RefusalReason | None = None
    #: The lines of chat that are new to this client.
    said: tuple[Remark, ...] = ()
    #: A game that has ended, and the person's number in it.
    ended: tuple[Match, int] | None = None


class _Sent(NamedTuple):
    move: Move
    shows: bool
    whole: bool


class GameClient:
    """With `predicts`, the person's own moves are in `match` before the host has heard of them."""

    def __init__(self, notes: Notes | None = None, *, predicts: bool) -> None:
        self.notes = notes or Notes()
        self.state: State | None = None
        #: The game as this person sees it; None until it has a deal.
        self.match: Match | None = None
        #: The same game with only its finished deals.
        self.settled: Match | None = None
        self.me = 0
        self.outbox: list[Request] = []
        #: How each finished deal's shuffle stood the check, by the deal's number.
        self.verdicts: dict[int, Verdict] = {}
        #: A computer player who is taking long.
        self.thinking: int | None = None
        self.hint_seed = 0
        self._predicts = predicts
        self._records: dict[int, Finished] = {}
        self._confirmed: Match | None = None
        self._step = 0
        self._sent: list[_Sent] = []
        self._unconfirmed: Unconfirmed | None = None
        self._secret = seed_text(None)
        self._given: tuple[tuple[str, ...], str] = (), ""
        self._ready_at: str | None = None
        self._linked_anew = False
        self._ended = ""
        self._chat: deque[Remark] = deque(maxlen=CHAT_KEPT)

    @property
    def table(self) -> TableState | None:
        return self.state.table if self.state else None

    @property
    def deal(self) -> int:
        """The number of the last deal in which this person has sat."""
        rounds = self.match.rounds if self.match else ()
        return max((n for n, one in enumerate(rounds) if self.me in one.seating), default=0)

    @property
    def awaiting(self) -> bool:
        """Whether the last own move uncovers something that has not been heard of yet."""
        return any(not (sent.whole and self._predicts) for sent in self._sent)

    @property
    def on_turn(self) -> bool:
        return self.match is not None and not self.awaiting and self.me in self.match.to_move

    @property
    def timed_out(self) -> bool:
        """Whether this person's latest move was made for them."""
        return self.table is not None and self.me in self.table.timed_out and not self._sent

    @property
    def due(self) -> bool:
        """Whether the host waits for this person's Ready."""
        return self.state is not None and self.state.you in self.state.awaited

    def link(self) -> None:
        """Starts over on a new link. What was sent on the old one may have been lost."""
        self.outbox, self._linked_anew = [Pledge(pledge_of(self._secret))], True

    def play(self, move: str) -> bool:
        """Sends a move, and says whether it shows already. Raises `CardakError` as a deal would."""
        match, table = self.match, self.table
        if self.awaiting:
            raise NotYetError("the host has not answered the last move")
        if match is None or table is None or self.me not in match.round.seating:
            raise NotYetError("there is no deal")
        _, shows, whole = match.game.view_ops.predict(match.view(self.me), move)
        count = (table.live.made if table.live else 0) + len(self._sent)
        request = Move(table.id, table.deals, self.me, count, move)
        self._sent.append(_Sent(request, shows and self._predicts, whole))
        self.outbox.append(request)
        if self._sent[-1].shows:
            self.match = match.play(self.me, move)
        return self._sent[-1].shows

    def set_unconfirmed(self, move: str) -> None:
        """Tells the host what this person has laid out of their next move, for a time-out."""
        table = self.table
        if table and table.live and self.on_turn:
            request = Unconfirmed(table.id, table.deals, self.me, table.live.made, move)
            if request != self._unconfirmed:
                self._unconfirmed = request
                self._send_unconfirmed()

    def ready(self, ready: bool = True) -> None:
        if self.state and self.state.gate:
            self._ready_at = self.state.gate if self.state.stage is Stage.PLAYING else None
            self.outbox.append(Ready(self.state.gate, ready))

    def say(self, text: str) -> None:
        self.outbox.append(Say(text))

    def take(self, news: News | LocalState) -> Change:
        """Takes in news, and says what has changed. Raises `CardakError` if it cannot be true."""
        match news:
            case LocalState():
                return self._take_state(news.state, news)
            case State():
                _check(news)
                self._check_own_place(news)
                return self._take_state(news, None)
            case Finished():
                if any(one.game != news.game for one in self._records.values()):
                    self._records = {}
                self._records[news.number] = news
            case Past(game, player, record):
                match = replay(record)
                for one in match.players:
                    Member(one.name, bot=one.bot).check()
                if not match.over or match.seed != game or player >= len(match.players):
                    raise CardakError("the past game does not add up")
                return Change(ended=(match, player))
            case Refused(why):
                undone = why is not RefusalReason.CHATTER and bool(self._sent)
                if undone:
                    self._sent, self.match = [], self._confirmed
                return Change(ChangeKind.REVISED if undone else ChangeKind.NONE, refused=why)
            case Said(member, text):
                members = self.state.members if self.state else ()
                if member >= len(members) or not (who := members[member]):
                    raise CardakError(f"there is no member {member}")
                return self._hear((Remark(who, text),))
            case Earlier(lines):
                known, told = ([(r.who.name, r.text) for r in one] for one in (self._chat, lines))
                ends = (n for n in range(len(told), 0, -1) if known[-n:] == told[:n])
                return self._hear(lines[next(ends, 0) :])
        return Change()

    def _hear(self, lines: tuple[Remark, ...]) -> Change:
        self._chat += lines
        return Change(said=lines)

    def _check_own_place(self, state: State) -> None:
        seated = state.you < len(state.members) and state.members[state.you]
        if not (seated and state.members[0]) or (
            state.table and state.you not in state.table.members
        ):
            raise CardakError("the party's people do not add up")

    def _take_state(self, state: State, local: LocalState | None) -> Change:
        table, anew = state.table, self._linked_anew
        if table is None:
            self.match = self.settled = self._confirmed = None
            self._sent, change = [], Change()
        else:
            change = self._take_table(state, table, local)
            self._give_secret(table)
            if self.match and self.match.over and self._ended != table.id:
                self._ended = table.id
                change = dataclasses.replace(change, ended=(self.match, self.me))
        self.state, self._linked_anew = state, False
        if anew:
            self._send_unconfirmed()
            self.outbox += [sent.move for sent in self._sent]
        if state.gate and state.gate == self._ready_at and self.due:
            self.ready()
        return change

    def _send_unconfirmed(self) -> None:
        if self._unconfirmed and self.table and self.table.keeps_unconfirmed:
            self.outbox.append(self._unconfirmed)

    def _take_table(self, state: State, table: TableState, local: LocalState | None) -> Change:
        me, live = table.members.index(state.you), table.live
        same = self.settled is not None and self.settled.seed == table.id
        if local and local.match:
            settled = confirmed = local.match
            verdicts = dict(self.verdicts) if same else {}
            for number in range(len(verdicts), len(local.secrets)):
                verdicts[number] = self._verdict(settled, number, local.secrets[number])
            self.thinking, self.hint_seed = local.thinking, local.hint_seed
        else:
            settled, verdicts = self._settle(state, table, same)
            confirmed = with_seen_deal(settled, me, live) if live else settled
            self.hint_seed = confirmed.bot_seed(me) if live else 0
        was, deal, step = self._fingerprint(local) if same else None, self.deal, self._step
        self.me, self.settled, self.verdicts = me, settled, verdicts
        self.match = self._confirmed = confirmed if confirmed.rounds else None
        if self.match is None:
            self._sent = []
            return Change()
        played = confirmed.rounds[self.deal]
        if live:
            self._step, mover = live.step, live.mover
        else:
            self._step, mover = len(played.deal.moves), played.seating[played.deal.moves[-1][0]]
        if was is None or deal != self.deal:
            self._sent = []
            return Change(ChangeKind.NEW_GAME if was is None else ChangeKind.DEALT)
        shown_before = mover == me and any(sent.shows for sent in self._sent[:1])
        self._catch_up(live.made if live and state.stage is Stage.PLAYING else None)
        if self._fingerprint(local) == was:
            started = _awaits_start(self.table) and not _awaits_start(table)
            return Change(ChangeKind.DEALT if started else ChangeKind.NONE)
        if self._step == step + 1 and mover is not None and not shown_before:
            return Change(ChangeKind.MOVED, mover)
        return Change(ChangeKind.REVISED)

    def _fingerprint(self, local: LocalState | None) -> object:
        """A value that changes when the seat's view does. Views themselves are slow to compare."""
        if self.match is None:
            return None
        if local:
            return self._step
        played = self.match.rounds[self.deal]
        view = played.deal.view(played.seat_of(self.me))
        return self.match.game.view_ops.write(view), played.deal.result

    def _settle(
        self, state: State, table: TableState, same: bool
    ) -> tuple[Match, dict[int, Verdict]]:
        """The match of the deals that are over, each replayed and its shuffle checked."""
        settled, verdicts = self.settled, dict(self.verdicts) if same else {}
        if settled is None or not same or len(settled.rounds) > table.deals:
            players = [one.player for n in table.members if (one := state.members[n])]
            settled = Match.unstarted(state.plan.game, players, table.rules, table.id)
        if len(settled.players) != len(table.members):
            raise CardakError("the game's players have changed")
        if table.series:
            table.series.check(settled)
        for number in range(len(settled.rounds), table.deals):
            finished = self._records.get(number)
            if finished is None or finished.game != table.id:
                raise CardakError(f"the record of deal {number + 1} is missing")
            settled = replay_deal(settled, finished.deal)
            if not settled.deal_over:
                raise CardakError(f"deal {number + 1} is not over")
            verdicts[number] = self._verdict(settled, number, finished.secrets)
            last = self.table if same else None
            if last and last.live and last.deals == number and not self._agrees(settled, last.live):
                verdicts[number] = Verdict.BROKEN
        return settled, verdicts

    def _agrees(self, settled: Match, live: Live) -> bool:
        return agrees(settled, self.me, live)

    def _verdict(self, match: Match, deal: int, secrets: Secrets) -> Verdict:
        pledges = self.notes.pledges if self.notes.shuffle == f"{match.seed}/{deal}" else ()
        return verdict_on(match.game, match.rounds[deal].shuffles, secrets, pledges)

    def _catch_up(self, made: int | None) -> None:
        """Forgets the own moves that the host has made, and lays the others on its view again."""
        self._sent = [one for one in self._sent if made is not None and one.move.count >= made]
        try:
            for sent in self._sent:
                if sent.shows and self.match:
                    self.match = self.match.play(self.me, sent.move.move)
        except CardakError:
            self._sent, self.match = [], self._confirmed

    def _give_secret(self, table: TableState) -> None:
        """Reveals the secret to one set of pledges. A second try at a shuffle is not trusted."""
        if pledge_of(self._secret) in table.pledges[1:]:
            shuffle = f"{table.id}/{table.deals}"
            pledges = () if shuffle == self.notes.shuffle else table.pledges
            self.notes = replace(self.notes, shuffle=shuffle, pledges=pledges)
            self._given, self._secret = (table.pledges, self._secret), seed_text(None)
            self.outbox += [Share(self._given[1]), Pledge(pledge_of(self._secret))]
        elif self._linked_anew and table.pledges and table.pledges == self._given[0]:
            self.outbox.append(Share(self._given[1]))


def _awaits_start(table: TableState | None) -> bool:
    return bool(table and table.series and not table.series.ready)


def _check(state: State) -> None:
    state.plan.check()
    seated = {number for number, member in enumerate(state.members) if member}
    for member in filter(None, state.members):
        member.check()
    table, tournament = state.table, state.tournament
    sound = len(state.members) == state.plan.seats and seated >= {
        *state.away,
        *state.ready,
        *state.awaited,
    }
    if table:
        players = set(range(len(table.members)))
        sound &= seated >= set(table.members)
        sound &= len(table.clocks) == len(players) and players >= {*table.running, *table.held}
    if tournament:
        sound &= len(tournament.entrants) == len(seated) == state.plan.seats
        tournament.check_for(find_game(state.plan.game))
    if not sound:
        raise CardakError("the party's people do not add up")
