"""The order of the host's addresses, on a mocked computer."""

from unittest.mock import MagicMock, Mock

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkInterface

from cardak.net import server

VIRTUAL, WIFI = "192.168.56.1", "10.0.0.20"


def adapter(address, kind):
    entry = Mock(ip=lambda: QHostAddress(address))
    running = QNetworkInterface.InterfaceFlag.IsRunning
    return Mock(flags=lambda: running, type=lambda: kind, addressEntries=lambda: [entry])


@pytest.mark.parametrize(
    ("route", "order"),
    [(WIFI, [WIFI, VIRTUAL]), ("10.9.9.9", [VIRTUAL, WIFI]), (None, [VIRTUAL, WIFI])],
)
def test_the_default_route_comes_first_and_nothing_is_sent(monkeypatch, route, order):
    kind, probe = QNetworkInterface.InterfaceType, MagicMock()
    adapters = [adapter(VIRTUAL, kind.Ethernet), adapter(WIFI, kind.Wifi)]
    probe.__enter__.return_value = used = Mock(spec=["connect", "getsockname"])
    used.getsockname.return_value = route, 50000
    used.connect.side_effect = None if route else OSError("Network is unreachable")
    opened = Mock(return_value=probe)
    monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda: adapters)
    monkeypatch.setattr(server, "system_socket", opened)
    assert server.own_addresses() == order
    opened.assert_called_once_with(server.AF_INET, server.SOCK_DGRAM)
