import gc
import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["CARDAK_NO_PREPARE"] = "1"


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
