"""Games with friends that are in progress: one at this computer, one hosted, and those joined."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.client.game_client import Notes
from cardak.session.host.game_host import HOST, GameHost, HostRecord
from cardak.session.protocol.plan import Hex, Name, Word
from cardak.storage import pending
from cardak.storage.files import MEGABYTE, Format
from cardak.storage.profile import ProfileFolder
from cardak.storage.records import SavedGame
from cardak.storage.slot import Slot

Port = Annotated[int, msgspec.Meta(ge=0, le=65535)]
_MOST_TICKETS = 20

_A_DAY = 24 * 60 * 60


class SavedParty(msgspec.Struct, frozen=True):
    """A saved game with friends. `notes` are those of this computer's people, by member."""

    party: HostRecord
    notes: dict[int, Notes] = {}
    code: Word = ""
    port: Port = 0
    #: The table's address on the internet, if its host has asked for one.
    key: Annotated[str, msgspec.Meta(pattern=r"\A(NET(-[0-9A-Z]{5}){3})?\Z")] = ""


class Ticket(msgspec.Struct, frozen=True):
    """What brings a guest back to their seat. `game` and `host` are for the button."""

    address: str
    port: Port
    code: Word
    token: Hex
    game: Word
    host: Name
    notes: Notes = Notes()


class Tickets(msgspec.Struct, frozen=True):
    """A guest's tickets, the latest first."""

    tickets: tuple[Ticket, ...] = ()

    @property
    def latest(self) -> Ticket | None:
        return self.tickets[0] if self.tickets else None

    def for_table(self, address: str, port: int, code: str) -> Ticket | None:
        """The ticket with this code, or else this address: a table can change one of them."""
        moved = (one for one in self.tickets if one.code == code)
        recoded = (one for one in self.tickets if (one.address, one.port) == (address, port))
        return next(moved, None) or next(recoded, None)

    def changed(self, token: str, ticket: Ticket | None) -> "Tickets":
        """These tickets with the one of this token replaced, or without it."""
        others = [one for one in self.tickets if one.token != token]
        return Tickets(tuple([ticket, *others] if ticket else others)[:_MOST_TICKETS])


PARTY = Format("cardak.party", 1, SavedParty)
TICKETS = Format("cardak.tickets", 1, Tickets, limit=MEGABYTE)


def checked(saved: SavedParty) -> SavedParty:
    """Returns the party after replaying every move. Raises `CardakError`."""
    GameHost.restored(saved.party, time.monotonic)
    return saved


def own_game(saved: SavedParty) -> SavedGame | None:
    """The game at the table of the profile's own player, if they sit at one."""
    table = GameHost.restored(saved.party, time.monotonic).schedule.table_of(HOST)
    if table is None or saved.party.plan.host_sits_out:
        return None
    hinted = saved.notes.get(HOST, Notes()).hinted_in(table.id)
    return SavedGame(table.match, table.id, owner=table.members.index(HOST), hinted=hinted)


def party_slot(folder: ProfileFolder, *, one_computer: bool) -> Slot[SavedParty]:
    def read(path: Path) -> SavedParty:
        saved = PARTY.read(path)
        if saved.party.one_computer != one_computer:
            raise CardakError("it belongs to the other way of playing with friends")
        return checked(saved)

    name = "here.json" if one_computer else "hosted.json"
    return Slot(folder.path / "friends" / name, read, PARTY.encode)


def tickets_slot(folder: ProfileFolder) -> Slot[Tickets]:
    return Slot(folder.path / "friends" / "tickets.json", TICKETS.read, TICKETS.encode)


def friends_slots(folder: ProfileFolder) -> list[Slot[Any]]:
    here, hosted = (party_slot(folder, one_computer=here) for here in (True, False))
    return [here, hosted, tickets_slot(folder)]


def has_unfinished(folder: ProfileFolder) -> bool:
    """Whether a game with friends seems to be in progress. It replays and changes nothing.

    A guest's seat counts for a day, since its host may never come back.
    """
    if any(party_slot(folder, one_computer=here).exists() for here in (True, False)):
        return True
    for path in tickets_slot(folder).paths:
        with suppress(FileNotFoundError, CardakError):
            fresh = bool(pending.find(path)) or time.time() - path.stat().st_mtime < _A_DAY
            return fresh and TICKETS.read(path).latest is not None
    return False


def place_for(folder: ProfileFolder, kept: SavedParty | Tickets) -> Slot[Any]:
    if isinstance(kept, Tickets):
        return tickets_slot(folder)
    return party_slot(folder, one_computer=kept.party.one_computer)
