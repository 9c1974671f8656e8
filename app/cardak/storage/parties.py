"""Games with friends that are in progress: one at this computer, one hosted, and one joined."""

import time
from pathlib import Path
from typing import Annotated

import msgspec

from cardak.engine.errors import CardakError
from cardak.session.party.mirror import Notes
from cardak.session.party.party import Party, PartyRecord
from cardak.session.party.plan import Hex, Name, Word
from cardak.storage.files import MEGABYTE, Format
from cardak.storage.profile import ProfileFolder
from cardak.storage.slot import Slot

Port = Annotated[int, msgspec.Meta(ge=0, le=65535)]


class SavedParty(msgspec.Struct, frozen=True):
    """`notes` are those of the people at this computer, by member."""

    party: PartyRecord
    notes: dict[int, Notes] = {}
    code: Word = ""
    port: Port = 0


class Ticket(msgspec.Struct, frozen=True):
    """What brings a guest back to their seat. `game` and `host` are for the button."""

    address: str
    port: Port
    code: Word
    token: Hex
    game: Word
    host: Name
    notes: Notes = Notes()


PARTY = Format("cardak.party", 1, SavedParty)
TICKET = Format("cardak.ticket", 1, Ticket, limit=MEGABYTE)


def checked(saved: SavedParty) -> SavedParty:
    """Replays every move. Raises `CardakError`."""
    Party.restored(saved.party, time.monotonic)
    return saved


def party_slot(folder: ProfileFolder, *, one_computer: bool) -> Slot[SavedParty]:
    def read(path: Path) -> SavedParty:
        saved = PARTY.read(path)
        if saved.party.one_computer != one_computer:
            raise CardakError("it belongs to the other way of playing with friends")
        return checked(saved)

    name = "here.json" if one_computer else "hosted.json"
    return Slot(folder.path / "friends" / name, read, PARTY.encode)


def ticket_slot(folder: ProfileFolder) -> Slot[Ticket]:
    return Slot(folder.path / "friends" / "ticket.json", TICKET.read, TICKET.encode)
