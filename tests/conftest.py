import gc
import os
import socket

import pytest

from tests.chance import seed_chance

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["CARDAK_NO_PREPARE"] = "1"
# No test, and no program that one starts, may send multicast to this computer's network.
os.environ["CARDAK_NO_DISCOVERY"] = "1"

# No test, and no program that one starts, may call the public servers. These variables come before
# the settings and the default, and name a port that is held here and takes no calls.
_DEAF = socket.socket()
_DEAF.bind(("127.0.0.1", 0))
os.environ["CARDAK_MAILBOX"] = f"ws://127.0.0.1:{_DEAF.getsockname()[1]}/v1"
os.environ["CARDAK_RELAY"] = f"tcp:127.0.0.1:{_DEAF.getsockname()[1]}"


@pytest.fixture(autouse=True)
def same_shuffles(monkeypatch, request):
    seed_chance(monkeypatch, test=request.node.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture that several tests share is set up outside them, and has a seed of its own."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        if fixturedef.scope != "function":
            seed_chance(monkeypatch, fixturedef.argname)
        return (yield)


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """No test may touch the files of whoever runs it, or depend on their language."""
    monkeypatch.setenv("CARDAK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("CARDAK_NO_RATING", "1")


@pytest.fixture(autouse=True)
def collector_kept_off_other_threads(request):
    """As in `GarbageCollector`: the test runner has threads of its own, which allocate too."""
    if "qapp" not in request.fixturenames:
        yield
        return
    gc.disable()
    yield
    gc.collect(1)
    gc.enable()
