"""The tables of `cardak serve`: one file for each game, set of rules and line-up."""

import time
from hashlib import sha256
from pathlib import Path

import msgspec

from cardak.session.client.game_client import Notes
from cardak.session.host.game_host import GameHost, HostRecord
from cardak.session.protocol.plan import GamePlan, Word
from cardak.storage.files import Format
from cardak.storage.parties import Port
from cardak.storage.slot import Slot


class ServedTable(msgspec.Struct, frozen=True):
    """`party` is None until a game has begun. `notes` are those of the pages, by member."""

    code: Word
    port: Port
    page_port: Port
    party: HostRecord | None = None
    notes: dict[int, Notes] = {}


SERVED = Format("cardak.served", 1, ServedTable)


def served_slot(data: Path, plan: GamePlan, players: list[str]) -> Slot[ServedTable]:
    def read(path: Path) -> ServedTable:
        saved = SERVED.read(path)
        if saved.party:
            GameHost.restored(saved.party, time.monotonic, has_owner=False)
        return saved

    name = sha256(msgspec.json.encode([plan.options, players], order="sorted")).hexdigest()[:8]
    return Slot(data / "served" / f"{plan.game}-{name}.json", read, SERVED.encode)
