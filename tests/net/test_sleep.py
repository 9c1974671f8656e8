"""A link outlasts App Nap, and a game outlasts a computer's sleep."""

import ctypes
import sys
from types import SimpleNamespace

from cardak.net import app_nap, link
from cardak.net.wire import Cause
from cardak.session.waking_time import waking_seconds
from tests.net.wires import until
from tests.session.host.circle import plan_of


def test_app_nap_is_off_exactly_while_a_link_is_open(network, monkeypatch):
    held = []
    monkeypatch.setattr(link, "prevent_app_nap", lambda: held.append(True) or held.pop)
    guest = network(plan_of("gin")).call()
    assert len(held) == 2
    guest.close()
    until(lambda: not held)


def test_the_activity_is_retained_until_it_is_ended(monkeypatch):
    sent = []
    monkeypatch.setattr(app_nap, "_class", bytes.decode)
    monkeypatch.setattr(app_nap, "_send", lambda to, selector, *_: sent.append(selector) or to)
    monkeypatch.setattr(app_nap, "sys", SimpleNamespace(platform="darwin"))
    allow = app_nap.prevent_app_nap()
    assert sent[-2:] == [b"beginActivityWithOptions:reason:", b"retain"]
    allow()
    assert sent[-2:] == [b"endActivity:", b"release"]


def test_windows_is_asked_for_the_time_without_sleep(monkeypatch):
    def query(ticks):
        ticks._obj.value = 25_000_000

    kernel32 = SimpleNamespace(QueryUnbiasedInterruptTime=query)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", "win32")
        seconds = waking_seconds()
    assert seconds == 2.5


def test_a_guest_whose_link_died_in_its_sleep_returns_to_the_game(network):
    net = network(plan_of("gin"))
    net.start()
    [guest], [relay] = net.visits, net.relays
    relay.silent = True
    net.clock.now += 8 * 3600
    until(lambda: guest.trouble is Cause.LOST)
    relay.restore()
    until(lambda: guest.trouble is None)
    net.play_out()
    assert guest.client.match.totals == net.table.match.totals
