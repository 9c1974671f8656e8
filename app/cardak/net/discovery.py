"""Announces a table on the home network, and lists those of others, by multicast DNS.

`zeroconf` blocks while it opens, probes and says goodbye, so each use has a thread, which never
calls Qt. An announcement holds no code.
"""

import logging
import os
import secrets
from collections.abc import Callable, Sequence
from ipaddress import ip_address
from threading import Event, Thread
from typing import TYPE_CHECKING, NamedTuple

from cardak.net.invitation import Invitation
from cardak.session.names import tidied

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_cardak._tcp.local."
#: So many tables are remembered.
MOST_TABLES = 32
_log = logging.getLogger(__name__)


class NearbyTable(NamedTuple):
    """What a table says of itself. Anybody on the network can say anything."""

    host: str
    game: str
    #: Its address and port, as an invitation has them.
    place: str


class _Multicast:
    """Runs `begin` with a `Zeroconf` on the home networks among these addresses, until `close`."""

    def __init__(self, addresses: Sequence[str], begin: Callable[["Zeroconf"], object]) -> None:
        self._addresses = [address for address in addresses if is_at_home(address)]
        self._closed = Event()
        self.active = bool(self._addresses) and not os.environ.get("CARDAK_NO_DISCOVERY")
        if self.active:
            Thread(target=self._run, args=(begin,), daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self, begin: Callable[["Zeroconf"], object]) -> None:
        import zeroconf

        try:
            with zeroconf.Zeroconf(self._addresses) as multicast:
                begin(multicast)
                self._closed.wait()
        except (OSError, RuntimeError, zeroconf.Error) as error:
            _log.warning("tables cannot be announced or listed on this network: %s", error)


class Announcement(_Multicast):
    def __init__(self, invitations: Sequence[Invitation], host: str, game: str) -> None:
        self._port, self._facts = invitations[0].port, {"host": host, "game": game}
        super().__init__([one.address for one in invitations], self._register)

    def _register(self, multicast: "Zeroconf") -> None:
        from zeroconf import ServiceInfo

        name = f"cardak-{secrets.token_hex(4)}"
        multicast.register_service(
            ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                self._port,
                properties=self._facts,
                server=f"{name}.local.",
                parsed_addresses=self._addresses,
            )
        )


class TableFinder(_Multicast):
    def __init__(self, addresses: Sequence[str]) -> None:
        #: By the service's name. It is replaced and never changed, so any thread may read it.
        self._found: dict[str, NearbyTable] = {}
        super().__init__(addresses, self._browse)

    @property
    def tables(self) -> list[NearbyTable]:
        return sorted(set(self._found.values()))

    def _browse(self, multicast: "Zeroconf") -> None:
        multicast.add_service_listener(SERVICE, self)  # type: ignore[arg-type]

    def add_service(self, multicast: "Zeroconf", kind: str, name: str) -> None:
        info = multicast.get_service_info(kind, name)
        room = name in self._found or len(self._found) < MOST_TABLES
        if room and info and (table := table_of(info, self._addresses)):
            self._found = self._found | {name: table}

    update_service = add_service

    def remove_service(self, multicast: "Zeroconf", kind: str, name: str) -> None:
        self._found = {key: table for key, table in self._found.items() if key != name}


def is_at_home(address: str) -> bool:
    ip = ip_address(address)
    return (
        ip.version == 4
        and ip.is_private
        and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    )


def table_of(info: "ServiceInfo", own: Sequence[str]) -> NearbyTable | None:
    """Reads an announcement. Of several addresses, it takes the nearest to one of `own`."""
    addresses = [address for address in info.parsed_addresses() if is_at_home(address)]
    if not (addresses and info.port):
        return None
    nearest = min(
        addresses, key=lambda a: min(int(ip_address(a)) ^ int(ip_address(b)) for b in own)
    )
    host, game = (
        (info.properties.get(key) or b"").decode(errors="replace") for key in (b"host", b"game")
    )
    return NearbyTable(tidied(host), game, Invitation(nearest, info.port, "").place)
